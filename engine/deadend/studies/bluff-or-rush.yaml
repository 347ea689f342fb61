# Does bluffing beat rushing, against rivals who read nothing into a move?
# Seat 1 changes its style; both are variations on greedy, which comes last.
# A fair share is 1/4. See also own_heirs_on_traps.
game: deadend
games: 20000
metric: win_rate
set: {mansion: mansion.yaml, heirs: heirs.yaml, dice: dice.yaml, deck: deck.yaml}
vary:
  bot:
    - rusher+greedy+greedy+greedy
    - bluffer+greedy+greedy+greedy
    - greedy+greedy+greedy+greedy
