# Which skill should each investigator raise first?
# Seat 1's specialist:N raises the Nth skill on its board for as long as it can.
game: deathmaydie
games: 5000
set:
  episode: episode-seals.yaml
  elder_one: elder_one-brood.yaml
  roster: roster.yaml
  components: components.yaml
vary:
  bot: [greedy, specialist:1+greedy, specialist:2+greedy, specialist:3+greedy]
  investigator: 1..6
