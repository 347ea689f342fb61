# What is stress best spent on? miser spends none. Each of the next four spends it on
# one thing: successes, its own tentacles, defence, or discoveries. greedy mixes them.
game: deathmaydie
games: 15000
set:
  episode: episode-seals.yaml
  elder_one: elder_one-brood.yaml
  roster: roster.yaml
  components: components.yaml
vary:
  bot: [miser, striker, stoic, defender, collector, greedy]
