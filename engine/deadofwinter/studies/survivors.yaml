# Which survivors raise the win rate, and is recruiting worth the food? See
# success_by_survivor. The variants make the common survivor item bring no helpless, two, or
# nobody at all.
game: deadofwinter
games: 50000
set: {board: board.yaml, cards: cards.yaml}
variants:
  no-helpless: {cards.items.stranded pair.steps: [{do: recruit}]}
  two-helpless: {cards.items.stranded pair.steps.2.amount: 2}
  no-recruits:
    cards.items.lone drifter.steps: [{do: recruit, amount: 0}]
    cards.items.stranded pair.steps: [{do: recruit, amount: 0}]
    cards.items.huddled family.steps: [{do: recruit, amount: 0}]
