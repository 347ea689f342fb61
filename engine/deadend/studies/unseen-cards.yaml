# How often does a card that nobody has seen win the two-player game?
# The variant deals all six cards face up to their owner.
game: deadend
games: 20000
metric: unseen_card_wins
set: {mansion: mansion.yaml, heirs: heirs.yaml, dice: dice.yaml, deck: deck.yaml, players: 2}
vary: {bot: [greedy, expert]}
variants:
  all-seen: {heirs.deals.two.seen: 6, heirs.deals.two.unseen: 0}
