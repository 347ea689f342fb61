# A stand-in, not the printed board. Copy this file to type in your own.
# It follows a fan's version (github.com/ChamalJaliya/13-Dead-End-Drive) that has not been
# checked against a box. The places of the secret passages are our own.
source: stand-in
name: The mansion

# Each trap's mark on the floor, and its name in the trap deck. A trap has one cell.
traps: {1: stairs, 2: fireplace, 3: chandelier, 4: statue, 5: bookcase}

# Up to 32 columns and 20 rows. Cells are named as in a spreadsheet: the exit is K1.
# Marks: "." is floor or rug, "#" furniture, "c" a red chair, "P" a secret passage, "X" the exit.
floor: |
  . . . . # . . . . . X . . . . . # # # . P
  # # . . . . . . . . . . . . . . . . . . .
  # # . 4 . . . . . . . . . . . . . . . . #
  . . . . . . . . . . . . . . . . . 5 . . #
  P . . . . . # . . c c c . . # . . . . . #
  . . . . . # # . . c # c . . # # . . . . #
  . . . . . . . . . c # c . . . . . . . . .
  . . . . . . . . . c # c . . . . . . . . .
  . . # # # . . . . c c c . . . . . . . # #
  . . # # # . . . . . . . . . . . . . . # #
  . . # # # . . . . . . . . . . . . 3 . # #
  P . . . . . . P . . 2 . . . . . . . . # #
  . . . . . . . # # # # # # # . . . . . # #
  . . # # # # # # # # # # # # . . . . . . .
  . 1 # # # # # # # # # # # # . . . . . . P

# A wall runs along one side (above, below, left or right) of a cell or a straight run of cells.
walls:
  - {cells: H2-N2, side: below}
  - {cells: A6-B6, side: below}
  - {cells: F6-G6, side: below}
  - {cells: O6-P6, side: below}
  - {cells: T6-U6, side: below}
  - {cells: G5-G9, side: right}
  - {cells: G12-G15, side: right}
  - {cells: N5-N9, side: right}
  - {cells: N12-N15, side: right}
