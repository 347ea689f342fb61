# How much does the number of summoning symbols matter? The base has 12 on 16 cards.
game: deathmaydie
games: 15000
set:
  episode: episode-seals.yaml
  elder_one: elder_one-brood.yaml
  roster: roster.yaml
  components: components.yaml
variants:
  symbols-8: {episode.mythos.1.symbol: no, episode.mythos.2.symbol: no, elder_one.mythos.1.symbol: no, elder_one.mythos.2.symbol: no}
  symbols-10: {episode.mythos.1.symbol: no, elder_one.mythos.1.symbol: no}
  symbols-14: {episode.mythos.7.symbol: yes, elder_one.mythos.7.symbol: yes}
  symbols-16: {episode.mythos.*.symbol: yes, elder_one.mythos.*.symbol: yes}
