# Is it too strong a shortcut that a Baserunner becomes a Skuller by attacking one
# (SK-17)? See how many winners came by way of Base 12, promotions for how
# Skullers are made, and the map of shortcuts for where.
game: skully
games: 200000
metric: winner_reached_last_base
set:
  track: track.yaml
  dice: dice.yaml
  decks: decks.yaml
  prices: prices.yaml
vary: {players: 2..4}
variants:
  defender-demoted: {shortcut_demotes: on}
  counts-empty-bases: {shortcut_counts_empty: on}
  attack-can-win: {attack_reaches_end: on}
