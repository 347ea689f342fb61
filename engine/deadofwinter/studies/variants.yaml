# What do the publisher's variants do to the colony's chances?
game: deadofwinter
games: 40000
set: {board: board.yaml, cards: cards.yaml}
variants:
  co-op: {coop: on}
  betrayer-variant: {betrayer: variant}
  hardcore: {hardcore: on}
  elimination: {elimination: on}
