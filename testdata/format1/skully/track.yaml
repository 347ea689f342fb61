# Skully's track, as one line of cells that is used in both directions.
# The app's board is not public, so this one is a stand-in. To use another, count
# the cells along its route from Base 1, which is cell 0, and set source to custom.
source: stand-in

# The cell of each base, from Base 1 upwards. The track ends on the last one.
bases: [0, 5, 10, 15, 20, 25, 30, 35, 40, 45, 50, 55]

# A player may buy a base once they have reached this one, in either direction.
buy_from_base: 6

# Pieces share these cells, and nobody is attacked on them.
safe_zones: [3, 13, 23, 38, 48]
travel_zone: [26, 27, 28, 29, 31, 32, 33, 34]

# Special spaces. Every cell that is not listed in this file is a plain space.
jail_spaces: [8, 19, 42, 52]
draw_spaces: [11, 17, 36, 46]
