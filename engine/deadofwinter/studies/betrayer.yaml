# How much does a betrayer cost the colony, and when does exile pay? See also
# success_by_betrayer, win_rate_by_role, and exile_hit_rate beside exile_chance_rate.
game: deadofwinter
games: 20000
set: {board: board.yaml, cards: cards.yaml}
vary:
  betrayer: [never, always]
  exile: [on, off]
  players: 3..5
