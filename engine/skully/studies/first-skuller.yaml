# Does the first Skuller usually win? first_skuller and first_skuller_turn say who
# is promoted first and when, and demotions how often a Skuller is turned back.
game: skully
games: 200000
metric: first_skuller_wins
set:
  track: track.yaml
  dice: dice.yaml
  decks: decks.yaml
  prices: prices.yaml
vary:
  players: 2..4
  bot: [greedy, casual]
