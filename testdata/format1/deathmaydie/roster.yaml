# Stand-in investigators, skills and insanities. None is a printed card: the six
# common skills only follow the themes of the printed ones.
# To type in your own, copy this file and set source: printed.
source: stand-in

# Each has one unique skill and two common ones. wounds, stress and sanity may
# give an investigator tracks of their own.
investigators:
  - {name: Ada Quill, skills: [archivist, occult, stealth]}
  - {name: Bruno Tack, skills: [butcher, melee, defence]}
  - {name: Cora Vane, skills: [deadeye, ranged, speed]}
  - {name: Dov Lantern, skills: [surgeon, occult, defence]}
  - {name: Edda Marsh, skills: [zealot, melee, speed]}
  - {name: Finn Harrow, skills: [survivor, ranged, stealth]}

# A level adds to those below it, unless it says that it replaces them.
skills:
  - name: occult
    levels:
      - effects: [{when: passive, modify: {convert: {from: elder_sign, to: success, up_to: 1}}}]
      - replaces: yes
        effects: [{when: passive, modify: {convert: {from: elder_sign, to: success}}}]
      - effects:
          - when: roll
            if: {count: {of: elder_signs}, at_least: 1}
            steps: [{do: relieve, per: {of: elder_signs}}]
      - effects: [{when: passive, modify: {convert: {from: elder_sign, to: success, worth: 2}}}]
  - name: melee
    levels:
      - effects: [{when: passive, during: [melee], modify: {bonus_dice: 1}}]
      - effects: [{when: passive, during: [melee], modify: {split_targets: 99}}]
      - effects: [{when: passive, during: [melee], modify: {free_rerolls: 2}}]
      - effects: [{when: passive, during: [melee], modify: {full_targets: 99}}]
  - name: ranged
    levels:
      - effects: [{when: passive, modify: {range: 1}}]
      - effects: [{when: passive, during: [ranged], modify: {bonus_dice: 2}}]
      - effects: [{when: passive, modify: {range: 1}}]
      - effects: [{when: passive, modify: {free_attacks: 1}}]
  - name: stealth
    levels:
      - effects: [{when: passive, modify: {shake_off: 1}}]
      - effects: [{when: passive, modify: {shake_off: 2}}]
      - effects: [{when: passive, modify: {shake_wounds: 1}}]
      - effects: [{when: passive, modify: {shake_off: 99}}]
  - name: speed
    levels:
      - effects: [{when: passive, modify: {extra_move: 1}}]
      - effects: [{when: passive, modify: {bring_allies: 1}}]
      - effects: [{when: passive, modify: {free_runs: 1}}]
      - effects: [{when: passive, modify: {extra_actions: 1}}]
  - name: defence
    levels:
      - effects: [{when: passive, during: [defence, fire], modify: {free_rerolls: 1}}]
      - effects: [{when: passive, during: [defence, fire], modify: {less_wounds: 1, less_sanity: 1}}]
      - effects: [{when: passive, during: [melee, ranged, check, cards], modify: {less_wounds: 1, less_sanity: 1}}]
      - effects: [{when: passive, modify: {less_wounds: 1}}]

  - name: archivist
    levels:
      - effects: [{when: passive, during: [check], modify: {bonus_dice: 1}}]
      - effects: [{when: passive, modify: {free_rerolls: 1}}]
      - effects: [{when: passive, enemy: elder_one, during: [melee, ranged], modify: {bonus_dice: 1}}]
      - effects: [{when: passive, modify: {convert: {from: blank, to: success, up_to: 1}}}]
  - name: butcher
    levels:
      - effects: [{when: enemy_dies, steps: [{do: relieve}]}]
      - effects: [{when: enemy_survives, once: per_turn, steps: [{do: wound, enemy: this}]}]
      - effects: [{when: enemy_attacks, steps: [{do: wound, enemy: this}]}]
      - effects: [{when: passive, during: [melee], modify: {bonus_dice: 1}}]
  - name: deadeye
    levels:
      - effects: [{when: passive, during: [melee, ranged], modify: {free_rerolls: 1}}]
      - effects: [{when: passive, if: {alone: yes}, during: [melee, ranged], modify: {bonus_dice: 1}}]
      - effects:
          - when: action
            name: Snap shot
            free: yes
            once: per_turn
            if: {enemy: any, within: 2}
            steps: [{do: wound, enemy: any, within: 2, pick: one}]
      - effects: [{when: passive, modify: {convert: {from: tentacle, to: success, up_to: 1}}}]
  - name: surgeon
    levels:
      - effects: [{when: rest, steps: [{do: heal, who: everyone_here}]}]
      - effects: [{when: end_of_turn, if: {count: {of: wounds}, at_least: 1}, steps: [{do: heal}]}]
      - effects: [{when: turn_start, steps: [{do: relieve, who: everyone}]}]
      - effects: [{when: passive, modify: {free_rests: 1, bonus_dice: 1}}]
  - name: zealot
    levels:
      - effects: [{when: threshold, steps: [{do: relieve, n: 3}]}]
      - effects: [{when: passive, modify: {convert: {from: tentacle, to: success, up_to: 1}}}]
      - effects: [{when: wounded, steps: [{do: relieve, n: 2}]}]
      - effects: [{when: passive, if: {count: {of: sanity}, at_least: 12}, modify: {bonus_dice: 1}}]
  - name: survivor
    levels:
      - effects: [{when: would_die, once: per_game, steps: [{do: survive}, {do: heal, n: 2}]}]
      - effects: [{when: turn_start, steps: [{do: relieve}]}]
      - effects: [{when: passive, modify: {enemy_standard_dice: -1}}]
      - effects: [{when: passive, modify: {extra_actions: 1}}]

# The steps happen at each threshold, before the skill is raised.
insanities:
  - name: tremors
    steps: [{do: stress, n: 2}]
  - name: screaming fits
    steps: [{do: move, enemy: any, within: 2}]
  - name: love of flames
    steps: [{do: add_fire}]
  - name: blind rage
    steps: [{do: wound, enemy: any, within: 0}, {do: wound, who: everyone_here}]
  - name: butterfingers
    steps: [{do: discard}]
  - name: sleepwalking
    steps: [{do: move, n: 2, to: gate}]
