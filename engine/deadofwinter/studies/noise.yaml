# Does noisy searching pay? With no noise spaces nobody can look at a second card. See also
# noise_tokens and noise_zombies.
game: deadofwinter
games: 40000
set: {board: board.yaml, cards: cards.yaml}
vary:
  board.locations.*.noise_spaces: [0, 1, 2, 4]
