# How often does a card that nobody has seen win the two-player game?
# greedy and casual only walk out heirs that they know for their own. expert also
# gambles on an heir that it is sure nobody has seen, which is its own half the time.
game: deadend
games: 20000
metric: unseen_card_wins
set: {mansion: mansion.yaml, heirs: heirs.yaml, dice: dice.yaml, deck: deck.yaml, players: 2}
vary:
  detective_steps: [13, 10]
  bot: [greedy, casual, expert]
