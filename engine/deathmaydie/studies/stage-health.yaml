# How much does the health of the Elder One's stages matter?
game: deathmaydie
games: 15000
set:
  episode: episode-seals.yaml
  elder_one: elder_one-brood.yaml
  roster: roster.yaml
  components: components.yaml
variants:
  health-8: {elder_one.stages.2.health: 8, elder_one.stages.3.health: 8, elder_one.stages.4.health: 8}
  health-10: {elder_one.stages.2.health: 10, elder_one.stages.3.health: 10, elder_one.stages.4.health: 10}
  health-14: {elder_one.stages.2.health: 14, elder_one.stages.3.health: 14, elder_one.stages.4.health: 14}
  health-16: {elder_one.stages.2.health: 16, elder_one.stages.3.health: 16, elder_one.stages.4.health: 16}
