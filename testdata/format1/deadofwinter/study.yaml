game: deadofwinter
games: 40
seed: 7
metric: win_rate
set:
  players: 3
  board: board.yaml
  cards: cards.yaml
vary: {bot: [casual, greedy]}
variants:
  "crisis_need=survivors": {crisis_need: "survivors"}
checks:
  - {name: in range, metric: win_rate, where: {variant: base}, between: [0, 0.99]}
  - {metric: win_rate, increasing: bot}
  - {metric: unfinished_rate, at_most: 0.5}
  - {metric: win_rate, drift: 0.02}
