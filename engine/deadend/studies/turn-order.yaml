# Does it matter who starts, with two, three and four players?
# A fair share is 1/2, 1/3 and 1/4. The report compares the places in the turn order.
game: deadend
games: 50000
metric: first_player_win_rate
set: {mansion: mansion.yaml, heirs: heirs.yaml, dice: dice.yaml, deck: deck.yaml}
vary: {players: 2..4}
