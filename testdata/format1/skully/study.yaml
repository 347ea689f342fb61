game: skully
games: 40
seed: 7
metric: win_rate
set:
  players: 3
  track: track.yaml
  dice: dice.yaml
  decks: decks.yaml
  prices: prices.yaml
vary: {bot: [casual, greedy]}
variants:
  "order_by_seat=on": {order_by_seat: "on"}
checks:
  - {name: in range, metric: win_rate, where: {variant: base}, between: [0, 0.99]}
  - {metric: win_rate, increasing: bot}
  - {metric: unfinished_rate, at_most: 0.5}
  - {metric: win_rate, drift: 0.02}
