# A stand-in episode: carry four kegs of powder to the idol. It is no printed episode.
# To type in your own, copy this file and set source: printed.
source: stand-in
episode: Powder for the Idol
tokens: [keg, charge]

# x and y only place a space in the picture. Two spaces are adjacent if each has
# an arrow to the other, or if a passage joins them.
spaces:
  - {name: lighthouse, x: 1, y: 1, arrows: [cliff path], tokens: [keg], enemies: [cultist]}
  - {name: cliff path, x: 2, y: 1, arrows: [lighthouse, chandlery, market]}
  - {name: chandlery, x: 3, y: 1, arrows: [cliff path, ropewalk], tokens: [keg], enemies: [cultist]}
  - {name: ropewalk, x: 4, y: 1, arrows: [chandlery, cannery, customs house]}
  - {name: cannery, x: 5, y: 1, arrows: [ropewalk, slipway], enemies: [cultist]}
  - {name: inn, x: 1, y: 2, arrows: [market, boathouse]}
  - {name: market, x: 2, y: 2, arrows: [inn, cliff path, square, quay]}
  - {name: square, x: 3, y: 2, arrows: [market, customs house, jetty]}
  - {name: customs house, x: 4, y: 2, arrows: [square, ropewalk, slipway], enemies: [cultist]}
  - {name: slipway, x: 5, y: 2, arrows: [customs house, cannery, grotto], tags: [shore]}
  - {name: boathouse, x: 1, y: 3, arrows: [inn, quay], tags: [shore], tokens: [keg], enemies: [cultist]}
  - {name: quay, x: 2, y: 3, arrows: [boathouse, market, jetty], tags: [shore]}
  - {name: jetty, x: 3, y: 3, arrows: [quay, square, wreck], tags: [shore]}
  - {name: wreck, x: 4, y: 3, arrows: [jetty], tags: [shore], tokens: [keg], enemies: [brine crawler]}
  - {name: grotto, x: 5, y: 3, arrows: [slipway], tags: [idol], enemies: [cultist]}
passages:
  - {kind: staircase, from: lighthouse, to: market}
  - {kind: tunnel, from: wreck, to: slipway}
start: inn
gates: {red: cannery, yellow: jetty, blue: cliff path}

monsters:
  - name: brine crawler
    health: 3
    dice: {standard: 2}
    figures: 4
    effects:
      - {when: passive, if: {at: shore}, modify: {enemy_bonus_dice: 1}}
  - name: drowned giant
    health: 6
    dice: {standard: 2, bonus: 2}
    figures: 2
    effects:
      - {when: end_of_turn, if: {enemy: this, within: 1, safe: yes}, steps: [{do: stress}]}

ritual: {count: {of: charge}, at_least: 4}

effects:
  - name: Shoulder a keg
    when: action
    if: {safe: yes, token: keg}
    steps: [{do: move_token, token: keg, to: you}]
  - name: Set a charge
    when: action
    if: {safe: yes, at: idol, count: {of: keg, at: you}, at_least: 1}
    steps:
      - {do: check, n: 2, pass: [{do: remove_token, token: keg, at: you}, {do: add_token, token: charge}]}
  - name: The tide rises
    when: advance
    steps: [{do: stress, who: everyone, if: {at: shore}}, {do: move, enemy: monster}]
  - name: The idol bursts
    when: disrupted
    steps: [{do: add_fire, n: 2, at: idol}, {do: wound, who: everyone_here}]

mythos:
  - name: Something in the Nets
    symbol: yes
    summons: [{enemy: brine crawler, at: yellow}]
  - name: Wet Footprints
    symbol: yes
    steps: [{do: move, n: 2, enemy: brine crawler}]
    summons: [{enemy: brine crawler, at: blue}]
  - name: A Stray Spark
    symbol: yes
    steps: [{do: add_fire, at: you, if: {count: {of: keg, at: you}, at_least: 1}}]
  - name: It Wades Ashore
    symbol: yes
    steps: [{do: move, n: 2, enemy: drowned giant}]
    summons: [{enemy: drowned giant, at: red}]
  - name: Sea Fog
    symbol: yes
    steps: [{do: lose_sanity, if: {alone: yes}, else: [{do: stress, who: everyone_here}]}]
  - name: The Night Shift
    symbol: yes
    summons: [{enemy: cultist, at: blue}]
  - name: Undertow
    symbol: no
    steps: [{do: move, to: shore}]
  - name: Guard the Idol
    symbol: no
    steps: [{do: move, n: 2, enemy: cultist, pick: nearest, to: idol}, {do: attack, enemy: cultist, within: 0, pick: one}]

# A choice in which every option has a cost may be declined.
discoveries:
  - name: The Whaler's Locker
    options:
      - {name: Take the harpoon, cost: {stress: 2}, steps: [{do: claim, card: harpoon}]}
      - {name: Take the oilskin, cost: {stress: 1}, steps: [{do: claim, card: oilskin}]}
    left: {name: harpoon, kind: item, effects: [{when: passive, during: [melee, ranged], modify: {bonus_dice: 1}}]}
    right: {name: oilskin, kind: item, effects: [{when: passive, during: [defence, fire], modify: {free_rerolls: 1}}]}
  - name: A Stevedore
    options:
      - {name: Hire him, cost: {stress: 2}, steps: [{do: claim, card: stevedore}]}
      - {name: Buy his hook, cost: {stress: 1}, steps: [{do: claim, card: cargo hook}]}
    left: {name: stevedore, kind: companion, health: 2, effects: [{when: passive, during: [check], modify: {bonus_dice: 1}}]}
    right: {name: cargo hook, kind: item, effects: [{when: passive, enemy: monster, during: [melee], modify: {bonus_dice: 1}}]}
  - name: The Ship's Medicine Box
    options:
      - {name: Take the splints, steps: [{do: claim, card: splints}]}
      - {name: Take the laudanum, steps: [{do: claim, card: laudanum}]}
    left: {name: splints, kind: item, effects: [{when: action, free: yes, cost: {discard: yes}, steps: [{do: heal, n: 2}]}]}
    right: {name: laudanum, kind: item, effects: [{when: action, free: yes, cost: {discard: yes}, steps: [{do: relieve, n: 3}]}]}
  - name: A Waterlogged Log
    options:
      - {name: Read the last entry, cost: {sanity: 2}, steps: [{do: gain_skill}]}
      - {name: Keep the chart, cost: {stress: 1}, steps: [{do: claim, card: smuggler's chart}]}
    left: {name: smuggler's chart, kind: item, effects: [{when: passive, modify: {extra_move: 1, shake_off: 1}}]}
  - name: The Signal Cupboard
    options:
      - {name: Take the flare, cost: {stress: 1}, steps: [{do: claim, card: flare}]}
      - {name: Take the pistol, cost: {stress: 2}, steps: [{do: claim, card: signal pistol}]}
    left:
      name: flare
      kind: item
      effects:
        - {when: action, free: yes, if: {enemy: any, within: 1}, cost: {discard: yes}, steps: [{do: wound, n: 2, enemy: any, within: 1, pick: one}]}
    right: {name: signal pistol, kind: item, effects: [{when: passive, modify: {range: 1}}]}
  - name: A Bite in the Dark
    steps: [{do: check, fail: [{do: claim, card: brine fever}], pass: [{do: claim, card: crawler's fang}]}]
    left:
      name: brine fever
      kind: condition
      effects:
        - {when: end_of_turn, steps: [{do: stress}]}
        - {when: rest, steps: [{do: discard, card: brine fever}]}
    right: {name: crawler's fang, kind: item, effects: [{when: passive, enemy: monster, modify: {enemy_health: -1}}]}
  - name: The Widow's Shrine
    options:
      - {name: Take the caul, cost: {stress: 2}, steps: [{do: claim, card: caul}]}
      - {name: Comfort the widow, cost: {stress: 2}, steps: [{do: claim, card: widow}]}
    left: {name: caul, kind: item, effects: [{when: would_die, cost: {discard: yes}, steps: [{do: survive}, {do: heal, n: 2}]}]}
    right: {name: widow, kind: companion, health: 2, effects: [{when: passive, modify: {less_sanity: 1}, during: [melee, ranged]}]}
  - name: The Ship's Cat
    options:
      - {name: Coax it out, cost: {stress: 1}, steps: [{do: claim, card: cat}]}
    left: {name: cat, kind: companion, health: 1, effects: [{when: passive, modify: {free_rerolls: 1}}]}
  - name: A Diver's Kit
    options:
      - {name: Wear the helmet, cost: {stress: 2}, steps: [{do: claim, card: brass helmet}]}
      - {name: Take the knife, cost: {stress: 1}, steps: [{do: claim, card: diver's knife}]}
    left: {name: brass helmet, kind: item, effects: [{when: passive, during: [defence], modify: {less_wounds: 1}}]}
    right: {name: diver's knife, kind: item, effects: [{when: enemy_survives, once: per_turn, cost: {stress: 1}, steps: [{do: wound, enemy: this}]}]}
  - name: Scrimshaw
    steps: [{do: lose_sanity}]
    options:
      - {name: Trace the lines, cost: {stress: 2}, steps: [{do: gain_skill, skill: occult}]}
      - {name: Pocket it, steps: [{do: claim, card: carved tooth}]}
    left: {name: carved tooth, kind: item, effects: [{when: stage_revealed, steps: [{do: relieve, n: 2}]}]}
  - name: The Harbour Pilot
    options:
      - {name: Follow her, cost: {stress: 2}, steps: [{do: claim, card: pilot}]}
      - {name: Learn her short cuts, cost: {stress: 2}, steps: [{do: gain_skill, skill: speed}]}
    left: {name: pilot, kind: companion, health: 2, effects: [{when: passive, modify: {free_runs: 1}}]}
  - name: A Lookout
    steps: [{do: summon, enemy: cultist}, {do: claim, card: boat axe}]
    left: {name: boat axe, kind: item, effects: [{when: passive, during: [melee], modify: {split_targets: 1}}]}
  - name: Hot Chowder
    options:
      - {name: Eat, steps: [{do: heal, n: 2}]}
      - {name: Sit a while, steps: [{do: relieve, n: 2}]}
  - name: The Shooting Gallery
    options:
      - {name: Take a few shots, cost: {stress: 2}, steps: [{do: gain_skill, skill: ranged}]}
      - {name: Rob the till, cost: {wounds: 1}, steps: [{do: claim, card: lucky coin}]}
    left: {name: lucky coin, kind: item, effects: [{when: passive, modify: {convert: {from: blank, to: success, up_to: 1}}}]}
  - name: Voices Under the Pier
    options:
      - {name: Answer them, cost: {sanity: 2}, steps: [{do: claim, card: gills}]}
      - {name: Pull out the drunk, cost: {stress: 1}, steps: [{do: claim, card: old salt}]}
    left: {name: gills, kind: condition, effects: [{when: end_of_turn, if: {at: shore}, steps: [{do: heal}]}]}
    right: {name: old salt, kind: companion, health: 2, effects: [{when: advance, steps: [{do: relieve}]}]}
