game: deathmaydie
games: 40
seed: 7
metric: win_rate
set:
  players: 3
  episode: episode-seals.yaml
  elder_one: elder_one-brood.yaml
  roster: roster.yaml
  components: components.yaml
vary: {bot: [casual, greedy]}
variants:
  "must_exceed_health=on": {must_exceed_health: "on"}
checks:
  - {name: in range, metric: win_rate, where: {variant: base}, between: [0, 0.99]}
  - {metric: win_rate, increasing: bot}
  - {metric: unfinished_rate, at_most: 0.5}
  - {metric: win_rate, drift: 0.02}
