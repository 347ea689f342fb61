# Skully's money, in SkullyBucks. Every figure is from the rules.
source: printed

start: 1200  # each player's cash at the start
attack: 200  # what a defender pays the attacker
base: 500    # buying a base
bail: 500    # leaving jail
prize: 200   # paid into the winner's account

# These two only change how a Skuller looks, and have no effect on play.
goldolar: 1000       # one Goldolar
avatar_goldolars: 2  # one avatar, in Goldolars
