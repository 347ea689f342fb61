# The printed deck has 29 cards. Their mix comes from a fan's version
# (github.com/ChamalJaliya/13-Dead-End-Drive), not from a box.
source: stand-in

# Each moves the detective one step.
detective_cards: 10

# A card is wild, or lists the traps of the mansion that it springs. It has one copy unless it says more.
trap_cards:
  - {name: wild, wild: true, copies: 4}
  - {name: stairs, traps: [stairs]}
  - {name: fireplace, traps: [fireplace]}
  - {name: chandelier, traps: [chandelier]}
  - {name: statue, traps: [statue]}
  - {name: bookcase, traps: [bookcase]}
  - {name: stairs-fireplace, traps: [stairs, fireplace]}
  - {name: stairs-chandelier, traps: [stairs, chandelier]}
  - {name: stairs-statue, traps: [stairs, statue]}
  - {name: stairs-bookcase, traps: [stairs, bookcase]}
  - {name: fireplace-chandelier, traps: [fireplace, chandelier]}
  - {name: fireplace-statue, traps: [fireplace, statue]}
  - {name: fireplace-bookcase, traps: [fireplace, bookcase]}
  - {name: chandelier-statue, traps: [chandelier, statue]}
  - {name: chandelier-bookcase, traps: [chandelier, bookcase]}
  - {name: statue-bookcase, traps: [statue, bookcase]}
