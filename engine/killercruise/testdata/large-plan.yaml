# The largest plan: 32 by 16, with walls and twelve symbols.
name: Ozeanriese
source: custom

symbols: {K: Koffer, S: Schraube, B: Bullauge, A: Anker, R: Rettungsring, Ü: Schlüssel, G: Glocke, O: Kompass, F: Fernglas, M: Möwe, T: Steuerrad, Z: Mütze}

fields: |
  ~ ~ Ü F . F @ . S B M O T . @ O F . . Z . M @ @ . O . T ~ ~ ~ ~
  ~ . . . @ T T . B O . . . . . . Ü R F . . @ G . . 2 # ^ . ~ ~ ~
  . Ü . ^ @ F . . . . Z . @ Z Ü ^ Ü . # @ A S S S . S 5 . . F ~ ~
  B . A . 3 . . @ . ^ @ . . . S Z Ü M . A M . . F . M A . Ü . B ~
  @ . ^ . . O . . . . . B . . @ . . Ü T . 1 . B K @ . B O A . . .
  . . . . . @ . Ü T . S G . . . # . . . . . . . K . . . G B . K @
  . K . . @ . ^ M . . . Ü B M . F A O . . A G . . . T R . . . . .
  . F Ü ^ . . . ^ @ @ R . K G . . . Z . . G K K M . K . . . . A .
  G K . T R K . . Z A . R B . . T . . T Z . @ . Z Z @ . T . . K M
  . K O . . . . . T O . . . @ . G @ . . Ü . R . # G G . . . . . M
  . R . B @ . . . . F # . S . . B . . . . M . R G . R . ^ . . . .
  . . . . T R . . . A . . K O . . @ Ü . . . @ . . . . @ . S @ . .
  . R . ^ Z . . S G O . . . . . . R M @ . . O @ . Z @ Z . . . Z ~
  . . . . . 4 . . @ M R S . . . A B @ . . . Ü . . . . . . Z . ~ ~
  ~ . G @ A . . . A S @ . . @ F . . A M @ . # B . F S T . . ~ ~ ~
  ~ ~ . . F O @ . . # . . K ^ S F . @ . # O . . @ . R . G ~ ~ ~ ~

room_map: |
  ~ ~ . . . . . . . . . . . . . . . . . . . . . . . . . . ~ ~ ~ ~
  ~ . a a a . . . . . . c c c . . . . . . e e e e . . . . . ~ ~ ~
  . . a a a . . . . . . c c c . . . . . . e e e e . . . . . . ~ ~
  . . . . . . . . . . . c c c . . . . . . e e e e . . . . . . . ~
  . . . . . . . b b b . . . . . . d d d d . . . . f f f . . . . .
  . . . . . . . b b b . . . . . . d d d d . . . . f f f . . . . .
  . . . . . . . b b b . . . . . . d d d d . . . . . . . . . . . .
  . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
  . . g g g . . . . . . i i i i . . . . . k k k . . . . . . . . .
  . . g g g . . . . . . i i i i . . . . . k k k . . . . . . . . .
  . . g g g . . . . . . i i i i . . . . . . . . . . . . . . . . .
  . . . . . . . h h h h . . . . . j j j . . . . . l l l . . . . ~
  . . . . . . . h h h h . . . . . j j j . . . . . l l l . . . ~ ~
  ~ . . . . . . h h h h . . . . . . . . . . . . . l l l . . ~ ~ ~
  ~ ~ . . . . . . . . . . . . . . . . . . . . . . . . . . ~ ~ ~ ~

rooms:
  a: {name: Schwimmbad, color: red, section: stern, deck: upper}
  b: {name: Sauna, color: blue, section: stern, deck: upper}
  c: {name: Speisesaal, color: red, section: middle, deck: upper}
  d: {name: Laden, color: blue, section: middle, deck: upper}
  e: {name: Brücke, color: red, section: bow, deck: upper}
  f: {name: Kino, color: blue, section: bow, deck: upper}
  g: {name: Maschinenraum, color: red, section: stern, deck: lower}
  h: {name: Kabine, color: blue, section: stern, deck: lower}
  i: {name: Krankenstation, color: red, section: middle, deck: lower}
  j: {name: Küche, color: blue, section: middle, deck: lower}
  k: {name: Kasino, color: red, section: bow, deck: lower}
  l: {name: Wäscherei, color: blue, section: bow, deck: lower}

walls: [
  [A9, A10], [AC12, AC13], [AD3, AD4], [AD7, AE7], [AE10, AF10], [AE7, AE8], [B5, B6], [C5, D5], [D10, D11],
  [D2, D3], [F7, F8], [G1, G2], [G1, H1], [G3, G4], [G8, H8], [H8, I8], [I13, I14], [J13, K13],
  [L11, L12], [M5, N5], [N1, O1], [O5, O6], [P15, P16], [P7, Q7], [P9, Q9], [Q10, R10], [Q11, Q12],
  [R4, S4], [T3, U3], [U14, V14], [V7, V8], [W13, X13], [W6, W7], [X14, Y14], [X2, Y2], [Z10, AA10],
  ]
