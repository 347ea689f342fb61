# Which investigators, and so which skills, move the win rate most?
# Seat 1 gets each investigator of the roster in turn, with a random partner.
game: deathmaydie
games: 15000
set:
  episode: episode-seals.yaml
  elder_one: elder_one-brood.yaml
  roster: roster.yaml
  components: components.yaml
vary: {investigator: 1..6}
