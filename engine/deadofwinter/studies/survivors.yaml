# Which survivors raise the win rate? See success_by_survivor. The draft is blind, since
# players who choose would suit their survivors to the objective, and never keep some.
game: deadofwinter
games: 100000
set: {board: board.yaml, cards: cards.yaml, blind_draft: on}
