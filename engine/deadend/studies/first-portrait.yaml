# Is it good or bad to own the first portrait, and does the starting chair matter?
# A fair share is 1/2, 1/3 and 1/4. See also chair_inherits and portrait_changes.
game: deadend
games: 20000
metric: first_portrait_owner_wins
set: {mansion: mansion.yaml, heirs: heirs.yaml, dice: dice.yaml, deck: deck.yaml}
vary:
  bot: [greedy, expert]
  players: 2..4
