# Is $500 right for bail? Seat 1 pays whenever it can, or never, against three
# greedy rivals. Bases are priced out of reach, so that only bail tells the two
# styles apart. See also bails_paid, jail_turns and final_cash.
game: skully
games: 200000
metric: win_rate
set:
  track: track.yaml
  dice: dice.yaml
  decks: decks.yaml
  prices: prices.yaml
  prices.base: 1000000
vary:
  bot: [saver+greedy+greedy+greedy, spender+greedy+greedy+greedy]
  prices.bail: [100, 300, 500, 700, 900]
