# How often and how early are players eliminated? See eliminations for the cause,
# elimination_turn for when, and the endings for wins as the last player left.
game: skully
games: 200000
metric: eliminations.skuller
set:
  track: track.yaml
  dice: dice.yaml
  decks: decks.yaml
  prices: prices.yaml
vary: {players: 2..4}
variants:
  half-the-cash: {prices.start: 600}
  double-attack-fee: {prices.attack: 400}
