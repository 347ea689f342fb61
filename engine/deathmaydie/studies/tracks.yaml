# How much do the lengths of the tracks matter?
game: deathmaydie
games: 10000
set:
  episode: episode-seals.yaml
  elder_one: elder_one-brood.yaml
  roster: roster.yaml
  components: components.yaml
variants:
  one-wound-less: {components.wounds: {add: -1}}
  one-wound-more: {components.wounds: {add: 1}}
  one-stress-less: {components.stress: {add: -1}}
  one-stress-more: {components.stress: {add: 1}}
  two-sanity-more: {components.sanity: {add: 2}}
  shorter-clock: {components.track: {add: -1}}
  longer-clock: {components.track: {add: 1}}
  earlier-red: {components.first_red: {add: -1}}
  later-red: {components.first_red: {add: 1}}
