# Does a funded account buy wins? Only seat 1 has money in its account. See also
# withdrawals and attacks_suffered. Spenders run short of cash more often.
game: skully
games: 300000
metric: win_rate
set:
  track: track.yaml
  dice: dice.yaml
  decks: decks.yaml
  prices: prices.yaml
vary:
  account: [0+0+0+0, 200+0+0+0, 1000+0+0+0]
  bot: [greedy, spender]
