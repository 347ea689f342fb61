# Is $500 right for a base? Seat 1 buys whenever it can, or never, against three
# greedy rivals. Bail is priced out of reach, so that only buying tells the two
# styles apart. See also bases_bought and final_cash.
game: skully
games: 200000
metric: win_rate
set:
  track: track.yaml
  dice: dice.yaml
  decks: decks.yaml
  prices: prices.yaml
  prices.bail: 1000000
vary:
  bot: [saver+greedy+greedy+greedy, spender+greedy+greedy+greedy]
  prices.base: [100, 300, 500, 700, 900]
