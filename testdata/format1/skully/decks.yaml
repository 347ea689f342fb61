# Skully's two decks. Only the jail and jail-free cards are known from the rules,
# so the other cards and all the counts are stand-ins.
#
# Effects:
#   forward, back              move `by` cells
#   forward_bases, back_bases  move `by` bases
#   jail                       go to jail
#   jail_free                  keep the card until it is used
source: stand-in

# The steady deck.
a:
  - {name: forward-1, copies: 3, effect: forward, by: 1}
  - {name: forward-2, copies: 3, effect: forward, by: 2}
  - {name: forward-3, copies: 3, effect: forward, by: 3}
  - {name: forward-4, copies: 3, effect: forward, by: 4}
  - {name: next-base, copies: 3, effect: forward_bases, by: 1}
  - {name: back-2, copies: 2, effect: back, by: 2}
  - {name: go-to-jail, copies: 1, effect: jail}
  - {name: jail-free, copies: 2, effect: jail_free}

# The risky deck.
b:
  - {name: forward-3, copies: 2, effect: forward, by: 3}
  - {name: forward-4, copies: 2, effect: forward, by: 4}
  - {name: next-base, copies: 5, effect: forward_bases, by: 1}
  - {name: forward-two-bases, copies: 3, effect: forward_bases, by: 2}
  - {name: back-2, copies: 2, effect: back, by: 2}
  - {name: previous-base, copies: 2, effect: back_bases, by: 1}
  - {name: go-to-jail, copies: 3, effect: jail}
  - {name: jail-free, copies: 1, effect: jail_free}
