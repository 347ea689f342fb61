# Is recruiting worth the food? greedy seldom takes in a survivor who brings helpless ones,
# and recruiter gladly does. The amount is the helpless that the common survivor item brings.
# See also the metric recruits.
game: deadofwinter
games: 30000
set: {board: board.yaml, cards: cards.yaml}
vary:
  bot: [greedy, recruiter]
  cards.items.stranded pair.steps.2.amount: [1, 0, 2]
