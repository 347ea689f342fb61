# A stand-in episode: break four seals. It is no printed episode.
# To type in your own, copy this file and set source: printed.
source: stand-in
episode: The Four Seals
tokens: [seal]

# x and y only place a space in the picture. Two spaces are adjacent if each has
# an arrow to the other, or if a passage joins them.
spaces:
  - {name: belfry, x: 1, y: 1, arrows: [gallery], tokens: [seal], enemies: [cultist]}
  - {name: gallery, x: 2, y: 1, arrows: [belfry, library, cloister]}
  - {name: library, x: 3, y: 1, arrows: [gallery, scriptorium, nave], enemies: [cultist]}
  - {name: scriptorium, x: 4, y: 1, arrows: [library, observatory]}
  - {name: observatory, x: 5, y: 1, arrows: [scriptorium, chapel], tokens: [seal], enemies: [cultist]}
  - {name: garden, x: 1, y: 2, arrows: [cloister, well], enemies: [cultist]}
  - {name: cloister, x: 2, y: 2, arrows: [garden, gallery, nave]}
  - {name: nave, x: 3, y: 2, arrows: [cloister, library, vestry, porch]}
  - {name: vestry, x: 4, y: 2, arrows: [nave, chapel, cellar]}
  - {name: chapel, x: 5, y: 2, arrows: [vestry, observatory], enemies: [ash hound]}
  - {name: well, x: 1, y: 3, arrows: [garden, kitchen], tokens: [seal], enemies: [cultist]}
  - {name: kitchen, x: 2, y: 3, arrows: [well, porch]}
  - {name: porch, x: 3, y: 3, arrows: [kitchen, nave, cellar]}
  - {name: cellar, x: 4, y: 3, arrows: [porch, vestry, crypt]}
  - {name: crypt, x: 5, y: 3, arrows: [cellar], tokens: [seal], enemies: [cultist]}
passages:
  - {kind: staircase, from: belfry, to: cloister}
  - {kind: tunnel, from: crypt, to: vestry}
start: porch
gates: {red: library, yellow: garden, blue: chapel}

monsters:
  - name: ash hound
    health: 3
    dice: {standard: 2}
    figures: 4
    effects:
      - {when: enemy_attacks, if: {count: {of: elder_signs}, at_least: 1}, steps: [{do: add_fire}]}
  - name: bell warden
    health: 6
    dice: {standard: 2, bonus: 2}
    figures: 2
    effects:
      - {when: enemy_survives, steps: [{do: stress}]}

ritual: {count: {of: seal}, at_most: 0}

effects:
  - name: Break a seal
    when: action
    if: {safe: yes, token: seal}
    steps: [{do: check, n: 2, pass: [{do: remove_token, token: seal}]}]
  - name: Pray
    when: action
    if: {at: nave}
    once: per_turn
    steps: [{do: relieve, n: 2}, {do: heal}]
  - name: The bell tolls
    when: advance
    steps: [{do: move, n: 2, enemy: monster}]

mythos:
  - name: Embers on the Wind
    symbol: yes
    steps: [{do: add_fire, at: red}, {do: add_fire}]
  - name: The Pack Is Loose
    symbol: yes
    summons: [{enemy: ash hound, at: yellow}]
  - name: A Scent of Fear
    symbol: yes
    steps: [{do: move, n: 2, enemy: ash hound}]
    summons: [{enemy: ash hound, at: red}]
  - name: Heavy Footfalls
    symbol: yes
    steps: [{do: move, enemy: bell warden, if: {count: {of: bell warden}, at_least: 1}, else: [{do: summon, enemy: bell warden, at: blue}]}]
  - name: The Seals Hum
    symbol: yes
    steps: [{do: stress, if: {token: seal, within: 1}}]
  - name: Vespers
    symbol: yes
    steps: [{do: stress}]
    summons: [{enemy: cultist, at: red}]
  - name: Falling Masonry
    symbol: no
    steps: [{do: check, n: 2, fail: [{do: wound}]}]
  - name: Procession
    symbol: no
    steps: [{do: move, enemy: cultist, pick: nearest}]
    summons: [{enemy: cultist, at: blue}]

# A choice in which every option has a cost may be declined.
discoveries:
  - name: The Armoury Chest
    options:
      - {name: Take the halberd, cost: {stress: 2}, steps: [{do: claim, card: halberd}]}
      - {name: Take the mail shirt, cost: {stress: 2}, steps: [{do: claim, card: mail shirt}]}
    left: {name: halberd, kind: item, effects: [{when: passive, during: [melee], modify: {bonus_dice: 1}}]}
    right: {name: mail shirt, kind: item, effects: [{when: passive, during: [defence], modify: {less_wounds: 1}}]}
  - name: A Frightened Novice
    options:
      - {name: Calm her, cost: {stress: 1}, steps: [{do: claim, card: novice}]}
      - {name: Take her rosary, cost: {sanity: 1}, steps: [{do: claim, card: rosary}]}
    left: {name: novice, kind: companion, health: 2, effects: [{when: passive, during: [check], modify: {bonus_dice: 1}}]}
    right: {name: rosary, kind: item, effects: [{when: passive, during: [defence], modify: {free_rerolls: 1}}]}
  - name: The Infirmary Shelf
    options:
      - {name: Take the bandages, steps: [{do: claim, card: bandages}]}
      - {name: Take the brandy, steps: [{do: claim, card: brandy}]}
    left: {name: bandages, kind: item, effects: [{when: action, free: yes, cost: {discard: yes}, steps: [{do: heal, n: 2}]}]}
    right: {name: brandy, kind: item, effects: [{when: action, free: yes, cost: {discard: yes}, steps: [{do: relieve, n: 3}]}]}
  - name: A Chained Book
    options:
      - {name: Read it, cost: {sanity: 2}, steps: [{do: gain_skill, skill: occult}]}
      - {name: Tear out a page, cost: {stress: 1}, steps: [{do: claim, card: burning page}]}
    left:
      name: burning page
      kind: item
      effects:
        - {when: action, free: yes, if: {enemy: any}, cost: {discard: yes}, steps: [{do: wound, n: 2, enemy: any, within: 0}]}
  - name: The Gamekeeper
    options:
      - {name: Enlist him, cost: {stress: 2}, steps: [{do: claim, card: gamekeeper}]}
      - {name: Borrow his gun, cost: {stress: 1}, steps: [{do: claim, card: fowling piece}]}
    left: {name: gamekeeper, kind: companion, health: 1, effects: [{when: passive, during: [melee, ranged], modify: {bonus_dice: 1}}]}
    right: {name: fowling piece, kind: item, effects: [{when: passive, modify: {range: 1}}]}
  - name: A Rotten Stair
    steps: [{do: check, fail: [{do: claim, card: sprained ankle}], pass: [{do: claim, card: stair rod}]}]
    left:
      name: sprained ankle
      kind: condition
      effects:
        - {when: passive, modify: {extra_move: -1}}
        - {when: rest, steps: [{do: discard, card: sprained ankle}]}
    right: {name: stair rod, kind: item, effects: [{when: passive, during: [melee], modify: {free_rerolls: 1}}]}
  - name: The Reliquary
    options:
      - {name: Wear the saint's tooth, cost: {stress: 2}, steps: [{do: claim, card: saint's tooth}]}
      - {name: Lift the silver bell, cost: {stress: 2}, steps: [{do: claim, card: silver bell}]}
    left: {name: saint's tooth, kind: item, effects: [{when: would_die, cost: {discard: yes}, steps: [{do: survive}, {do: heal, n: 2}]}]}
    right: {name: silver bell, kind: item, effects: [{when: passive, modify: {convert: {from: tentacle, to: blank, up_to: 1}}}]}
  - name: An Old Mastiff
    options:
      - {name: Whistle, cost: {stress: 1}, steps: [{do: claim, card: mastiff}]}
    left: {name: mastiff, kind: companion, health: 2, effects: [{when: enemy_attacks, once: per_turn, steps: [{do: wound, enemy: this}]}]}
  - name: Fresco of the Deep
    steps: [{do: lose_sanity}]
    options:
      - {name: Study it, cost: {stress: 2}, steps: [{do: gain_skill}]}
      - {name: Look away, steps: [{do: relieve}]}
  - name: The Lamp Room
    options:
      - {name: Take the oil, cost: {stress: 1}, steps: [{do: claim, card: lamp oil}]}
      - {name: Take the lantern, cost: {stress: 1}, steps: [{do: claim, card: lantern}]}
    left:
      name: lamp oil
      kind: item
      effects:
        - {when: enemy_survives, cost: {discard: yes}, steps: [{do: wound, n: 2, enemy: this}, {do: add_fire, at: this}]}
    right: {name: lantern, kind: item, effects: [{when: passive, modify: {extra_move: 1}}]}
  - name: A Confession
    options:
      - {name: Hear it out, cost: {stress: 2}, steps: [{do: claim, card: penitent}]}
      - {name: Walk away, steps: [{do: claim, card: guilt}]}
    left: {name: penitent, kind: companion, health: 2, effects: [{when: turn_start, steps: [{do: relieve}]}]}
    right: {name: guilt, kind: condition, effects: [{when: threshold, steps: [{do: stress}]}]}
  - name: Someone Behind the Curtain
    steps: [{do: summon, enemy: cultist}, {do: claim, card: curved knife}]
    left: {name: curved knife, kind: item, effects: [{when: passive, enemy: cultist, during: [melee], modify: {bonus_dice: 1}}]}
  - name: The Font
    options:
      - {name: Drink, steps: [{do: heal, n: 2}]}
      - {name: Fill a flask, cost: {stress: 1}, steps: [{do: claim, card: holy water}]}
    left:
      name: holy water
      kind: item
      effects:
        - {when: enemy_survives, enemy: elder_one, cost: {discard: yes}, steps: [{do: wound, n: 2, enemy: this}]}
  - name: A Fencing Manual
    options:
      - {name: Practise the lunge, cost: {stress: 2}, steps: [{do: gain_skill, skill: melee}]}
      - {name: Practise the parry, cost: {stress: 2}, steps: [{do: gain_skill, skill: defence}]}
  - name: The Abbot's Cell
    options:
      - {name: Wake the abbot, cost: {stress: 2}, steps: [{do: claim, card: abbot}]}
      - {name: Share his dream, cost: {sanity: 2}, steps: [{do: claim, card: second sight}]}
    left: {name: abbot, kind: companion, health: 2, effects: [{when: passive, during: [defence], modify: {less_sanity: 1}}]}
    right: {name: second sight, kind: condition, effects: [{when: passive, modify: {convert: {from: blank, to: success, up_to: 1}}}]}
