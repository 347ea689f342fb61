# An episode in which nothing happens unless a test adds it.
#
#   a - b - c - d - e = g     (= is a tunnel)
#    \_ f _/
source: custom
episode: Bare
tokens: [seal, coin]
spaces:
  - {name: a, x: 1, y: 1, arrows: [b, f, g]}
  - {name: b, x: 2, y: 1, arrows: [a, c]}
  - {name: c, x: 3, y: 1, arrows: [b, d, f]}
  - {name: d, x: 4, y: 1, arrows: [c, e], tags: [far]}
  - {name: e, x: 5, y: 1, arrows: [d], tags: [far], tokens: [seal]}
  - {name: f, x: 2, y: 2, arrows: [a, c]}
  - {name: g, x: 6, y: 1}
passages: [{kind: tunnel, from: e, to: g}]
start: a
gates: {red: e, yellow: d, blue: g}
monsters:
  - {name: hound, health: 3, dice: {standard: 2, bonus: 1}, figures: 2}
ritual: {count: {of: seal}, at_most: 0}
effects:
  - {name: break, when: action, steps: [{do: remove_token, token: seal, at: map}]}
  - {name: try, when: action, steps: [{do: group}]}
  - {name: extra, when: setup, steps: [{do: group}]}
mythos:
  - {name: calm, copies: 8, symbol: no}
