# How much is luck? Seat 1 climbs the ladder against greedy rivals. A fair share is 1/4.
game: deadend
games: 10000
metric: win_rate
set: {mansion: mansion.yaml, heirs: heirs.yaml, dice: dice.yaml, deck: deck.yaml}
vary:
  bot:
    - greedy+greedy+greedy+greedy
    - random+greedy+greedy+greedy
    - casual+greedy+greedy+greedy
    - expert+greedy+greedy+greedy
