# Does exile pay? Every game has a betrayer, and the arms differ only in whether a vote may
# be called.
game: deadofwinter
games: 20000
set: {board: board.yaml, cards: cards.yaml, betrayer: always}
vary:
  exile: [off, on]
  objective: [specimens, dispensary, shelter, palisade, sweep]
