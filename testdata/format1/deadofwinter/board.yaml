# The colony, the six locations and the exposure die.
# The numbers come from fans' notes and were not checked against a box. If you
# own the game, correct them and write "source: printed".
source: stand-in

colony: {survivor_spaces: 24, entrances: 6, entrance_spaces: 3}

# Each outside location has one entrance.
locations:
  police_station: {survivor_spaces: 3, entrance_spaces: 4, noise_spaces: 4}
  grocery_store:  {survivor_spaces: 3, entrance_spaces: 4, noise_spaces: 4}
  school:         {survivor_spaces: 4, entrance_spaces: 4, noise_spaces: 4}
  library:        {survivor_spaces: 3, entrance_spaces: 3, noise_spaces: 4}
  hospital:       {survivor_spaces: 4, entrance_spaces: 4, noise_spaces: 4}
  gas_station:    {survivor_spaces: 2, entrance_spaces: 3, noise_spaces: 4}

# How many sides show each result.
exposure_die: {blank: 6, wound: 3, frostbite: 2, bite: 1}

top_morale: 10
