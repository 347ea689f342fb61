# How long do ousted players sit out?
# See also ousted, ousted_on_turn and percent_sat_out. With two players nobody goes out.
game: deadend
games: 20000
metric: turns_sat_out
set: {mansion: mansion.yaml, heirs: heirs.yaml, dice: dice.yaml, deck: deck.yaml}
vary:
  bot: [greedy, casual, expert]
  players: [3, 4]
