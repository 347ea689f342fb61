# How often does the colony succeed, by objective, side and player count? Two players always
# use the hardcore side.
game: deadofwinter
games: 5000
set: {board: board.yaml, cards: cards.yaml}
vary:
  hardcore: [off, on]
  objective: [specimens, dispensary, shelter, palisade, sweep]
  players: 2..5
