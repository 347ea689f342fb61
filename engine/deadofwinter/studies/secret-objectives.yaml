# Are the secret objectives equally hard, and does seat order matter? See
# win_rate_by_loyal_objective, win_rate_by_betrayal_objective, and the win rates by seat and
# by turn order.
game: deadofwinter
games: 60000
metric: win_rate_by_role.loyal
set: {board: board.yaml, cards: cards.yaml}
vary: {players: 3..5}
