# What drains morale: bites, wounds, overruns, hunger, waste or crises? See morale_lost and
# morale_by_round, and deaths for who died of what.
game: deadofwinter
games: 20000
metric: morale_lost.overruns
set: {board: board.yaml, cards: cards.yaml}
vary:
  objective: [specimens, dispensary, shelter, palisade, sweep]
