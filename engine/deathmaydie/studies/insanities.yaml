# Which insanities move the win rate most?
# Seat 1 gets each insanity card of the roster in turn.
game: deathmaydie
games: 15000
set:
  episode: episode-seals.yaml
  elder_one: elder_one-brood.yaml
  roster: roster.yaml
  components: components.yaml
vary: {insanity: 1..6}
