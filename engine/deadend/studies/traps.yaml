# Are the five traps equally deadly, and which cards do the killing?
# See trap_landings, trap_kills, trap_kill_rate and card_kills. The answer rests on the board.
game: deadend
games: 20000
metric: rounds
set: {mansion: mansion.yaml, heirs: heirs.yaml, dice: dice.yaml, deck: deck.yaml}
vary: {bot: [greedy, casual, expert]}
