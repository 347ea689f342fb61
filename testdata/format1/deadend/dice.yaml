# The faces come from a fan's version (github.com/ChamalJaliya/13-Dead-End-Drive), not from a box.
source: stand-in

# The steps on each side of a die, from 1 to 8. The two dice are alike.
pips: [1, 2, 3, 4, 5, 6]
