# How are games lost: by an early death, a wipe-out or the clock, and by wounds or
# by madness? Read the causes in the report, and death_by_wounds and death_by_madness.
game: deathmaydie
games: 10000
set: {roster: roster.yaml, components: components.yaml}
vary:
  bot: [greedy, casual]
  episode: [episode-seals.yaml, episode-kegs.yaml]
  elder_one: [elder_one-brood.yaml, elder_one-whisper.yaml]
