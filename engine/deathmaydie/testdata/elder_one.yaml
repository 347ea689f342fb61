# An Elder One that does nothing unless a test adds it.
source: custom
tokens: [seal, coin]
elder_one: Boss
cultist: {name: cultist, health: 2, dice: {bonus: 2}, figures: 3}
minion: {name: imp, health: 5, dice: {standard: 3}, figures: 1}
arrives_at: red
stages:
  - {}
  - {health: 2, dice: {standard: 2, bonus: 1}}
  - {health: 2, dice: {standard: 1, bonus: 2}}
  - {health: 2, dice: {bonus: 2}}
mythos:
  - {name: quiet, copies: 8, symbol: no}
