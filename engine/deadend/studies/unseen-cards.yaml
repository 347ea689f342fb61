# How often does a card that nobody has seen win the two-player game?
# No bot walks an heir out unless it knows that heir for its own, so such a card
# wins only through the detective or as the last heir alive.
game: deadend
games: 20000
metric: unseen_card_wins
set: {mansion: mansion.yaml, heirs: heirs.yaml, dice: dice.yaml, deck: deck.yaml, players: 2}
vary:
  detective_steps: [13, 10]
  bot: [greedy, casual, expert]
