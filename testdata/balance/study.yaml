# The project's own guard on Killercruise. After a change that is meant to move
# these figures, run make baseline.
game: killercruise
games: 20000
set: {players: 2, bot: greedy}
vary: {plan: [A, B, C, D]}
checks:
  - {metric: win_rate, where: {plan: A}, between: [0.4, 0.9]}
  - {metric: win_rate, decreasing: plan}
  - {metric: unfinished_rate, at_most: 0.001}
  - {metric: win_rate, drift: 0.02}
