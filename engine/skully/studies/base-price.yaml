# Is $500 right for a base? Seat 1 spends whenever it can, or never, against three
# greedy rivals. At a fair price neither style is far ahead. See also bases_bought
# and final_cash.
game: skully
games: 200000
metric: win_rate
set:
  track: track.yaml
  dice: dice.yaml
  decks: decks.yaml
  prices: prices.yaml
vary:
  bot: [saver+greedy+greedy+greedy, spender+greedy+greedy+greedy]
  prices.base: [100, 300, 500, 700, 900]
