# Does bluffing beat rushing, against rivals who infer owners from the moves?
# Seat 1 changes its style; both are variations on greedy, which comes last.
# A fair share is 1/4. See also own_heirs_on_traps.
game: deadend
games: 20000
metric: win_rate
set: {mansion: mansion.yaml, heirs: heirs.yaml, dice: dice.yaml, deck: deck.yaml}
vary:
  bot:
    - rusher+expert+expert+expert
    - bluffer+expert+expert+expert
    - greedy+expert+expert+expert
