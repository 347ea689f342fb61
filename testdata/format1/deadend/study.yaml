game: deadend
games: 40
seed: 7
metric: win_rate
set:
  players: 3
  mansion: mansion.yaml
  heirs: heirs.yaml
  dice: dice.yaml
  deck: deck.yaml
vary: {bot: [casual, greedy]}
variants:
  "detective_steps=10": {detective_steps: "10"}
checks:
  - {name: in range, metric: win_rate, where: {variant: base}, between: [0, 0.99]}
  - {metric: win_rate, increasing: bot}
  - {metric: unfinished_rate, at_most: 0.5}
  - {metric: win_rate, drift: 0.02}
