# How much does the one bite face decide? The variants turn it into a wound or a blank, or
# add a second.
game: deadofwinter
games: 40000
set: {board: board.yaml, cards: cards.yaml}
variants:
  bite-is-wound: {board.exposure_die.bite: 0, board.exposure_die.wound: 4}
  bite-is-blank: {board.exposure_die.bite: 0, board.exposure_die.blank: 7}
  two-bites: {board.exposure_die.bite: 2, board.exposure_die.blank: 5}
