# A small, odd plan: two symbols, touching staircases and rooms, staircases and a
# start inside rooms, and rooms of one field.
name: dinghy
source: custom
symbols: {x: star, ö: öl}
fields: |
  x . @ . ö . ^ . x
  . 1 ö x . 2 ^ @ ö
  ^ . # . @ x . . .
  ö 3 x . ~ ö 4 x .
  . @ . ö . . . # ö
  x ^ . 5 x @ ö . ^
  ~ . ö . . x . . ~
room_map: |
  a a . b . c c . d
  a a . . . c c . .
  . . . e . . . f f
  g . . e ~ . . . .
  . . h . i i . . j
  k k . . . . l . j
  ~ . . . . . . . ~
rooms:
  a: {name: a, colour: red, section: stern, deck: upper}
  b: {name: b, colour: blue, section: stern, deck: upper}
  c: {name: c, colour: red, section: middle, deck: upper, size: 9}
  d: {name: d, colour: red, section: bow, deck: upper}
  e: {name: e, colour: blue, section: middle, deck: upper}
  f: {name: f, colour: blue, section: bow, deck: upper, size: 3}
  g: {name: g, colour: red, section: stern, deck: lower}
  h: {name: h, colour: red, section: middle, deck: lower, size: 5}
  i: {name: i, colour: blue, section: middle, deck: lower}
  j: {name: j, colour: red, section: bow, deck: lower}
  k: {name: k, colour: blue, section: stern, deck: lower, size: 7}
  l: {name: l, colour: blue, section: bow, deck: lower}
walls: [[D2, E2], [F4, F5]]
