# Does going first help, at each player count? See the win rate by place in the
# turn order, and the length of a game in turns.
game: skully
games: 500000
metric: first_player_win_rate
set:
  track: track.yaml
  dice: dice.yaml
  decks: decks.yaml
  prices: prices.yaml
vary: {players: 2..4}
