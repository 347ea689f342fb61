game: pig
games: 20000
checks:
  - {metric: win_rate, between: [0.5, 0.6]}
  - {metric: win_rate, at_most: 0.5}
