game: pig
games: 40
seed: 7
metric: win_rate
set:
  players: 3
vary: {bot: [casual, greedy]}
variants:
  "max_decisions=40": {max_decisions: "40"}
checks:
  - {name: in range, metric: win_rate, where: {variant: base}, between: [0, 0.99]}
  - {metric: win_rate, increasing: bot}
  - {metric: unfinished_rate, at_most: 0.5}
  - {metric: win_rate, drift: 0.02}
