# Does bluffing beat rushing, against rivals who read nothing into a move and against rivals who do?
# Seat 1 changes its style. A fair share is 1/4. See also own_heirs_on_traps.
game: deadend
games: 10000
metric: win_rate
set: {mansion: mansion.yaml, heirs: heirs.yaml, dice: dice.yaml, deck: deck.yaml}
vary:
  bot:
    - rusher+greedy+greedy+greedy
    - bluffer+greedy+greedy+greedy
    - rusher+expert+expert+expert
    - bluffer+expert+expert+expert
