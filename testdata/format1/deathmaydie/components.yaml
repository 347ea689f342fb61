# The dice and tracks of Cthulhu: Death May Die.
# The numbers follow fan transcripts that were not checked against a box, so they
# are marked as a stand-in. Check them against yours, then set source: printed.
source: stand-in

standard_die:
  - {shows: [success], sides: 2}
  - {shows: [success, tentacle], sides: 1}
  - {shows: [tentacle], sides: 1}
  - {shows: [elder_sign], sides: 1}
  - {shows: [blank], sides: 1}
bonus_die:
  - {shows: [success], sides: 2}
  - {shows: [success, elder_sign], sides: 1}
  - {shows: [elder_sign], sides: 1}
  - {shows: [blank], sides: 2}

base_dice: 3   # standard dice in an investigator's roll
actions: 3
run: 3
rest: 3

wounds: 6      # the 6th wound kills
stress: 5      # the track holds 5
sanity: 20     # losing 20 kills
thresholds:
  - {lost: 4}
  - {lost: 8, bonus_die: yes}
  - {lost: 12}
  - {lost: 15, bonus_die: yes}
  - {lost: 18, bonus_die: yes}
  - {lost: 19, bonus_die: yes}

track: 8       # spaces of the summoning track
first_red: 5
symbols: 3     # summoning symbols in the discards that advance it
fire_tokens: 8
