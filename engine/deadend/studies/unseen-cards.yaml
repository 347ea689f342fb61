# How often does a card that nobody has seen win the two-player game?
# Players hardly ever walk out an heir that may be the rival's, so compare the
# answer with how often the detective ends the game.
game: deadend
games: 20000
metric: unseen_card_wins
set: {mansion: mansion.yaml, heirs: heirs.yaml, dice: dice.yaml, deck: deck.yaml, players: 2}
vary:
  detective_steps: [13, 10]
  bot: [greedy, casual, expert]
