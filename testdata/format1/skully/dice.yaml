# Skully's dice. The faces are from the rules, but their odds are not public:
# one side for each face is a stand-in.
source: stand-in

# The sides of the two special dice: a number from 1 to 12, base or card.
# Repeat a face to make it more likely.
first: [1, 2, 3, 4, base, card]
second: [1, 2, 3, 4, base, card]

# The sides of each of the two normal dice that decide the turn order.
order_sides: 6

# A jailed player goes free after this many turns without a matching pair.
jail_rolls: 3
