package deadofwinter

import (
	"slices"
	"testing"
)

// stepCase is a card with some steps, played by survivor 8 at the school. Survivors
// 3 and 5 are there too, with two zombies and a barricade.
type stepCase struct {
	steps   string
	before  func(r *rig)
	answers []uint8
	got     func(r *rig) int
	want    int
}

func harm(survivors ...Survivor) func(*rig) int {
	return func(r *rig) (digits int) {
		for _, who := range survivors {
			digits = 10*digits + r.Figures[who].Harm()
		}
		return digits
	}
}

func zombies(at Place) func(*rig) int { return func(r *rig) int { return r.zombiesAt(at) } }
func tokens(r *rig) int               { return int(r.tokens) }
func hand(r *rig) int                 { return int(r.HandSizes[0]) }
func pips(r *rig) (digits int) {
	for _, face := range r.Dice[0].list() {
		digits = 10*digits + face
	}
	return digits
}

const oneOrTwo = "options: [{name: one, steps: [{do: tokens, amount: 1}]}, {name: two, steps: [{do: tokens, amount: 2}]}]"

var stepCases = []stepCase{
	{steps: "{do: morale, amount: -3}, {do: morale, amount: 1}", got: func(r *rig) int { return int(r.Morale) }, want: 6},
	{steps: "{do: food, amount: 1 + 2*players}", got: func(r *rig) int { return int(r.Food) }, want: 59},
	{steps: "{do: starvation, amount: 2}, {do: starvation, amount: -1}", got: func(r *rig) int { return int(r.Starvation) }, want: 1},
	{steps: "{do: helpless, amount: 3}", got: func(r *rig) int { return int(r.Helpless) }, want: 3},
	{steps: "{do: noise, amount: 9}, {do: noise, amount: -1}", got: func(r *rig) int { return int(r.Noise[school]) }, want: 3},
	{steps: "{do: add_zombies}", got: zombies(school), want: 3},
	{steps: "{do: add_zombies, amount: 7, where: colony}", got: zombies(Colony), want: 7},
	{steps: "{do: add_zombies, where: each_outside}", got: func(r *rig) int { return r.g.countAt(r.Public, CountZombies, outsidePlaces) }, want: 8},
	{steps: "{do: add_zombies, where: random}", before: func(r *rig) { r.load(luckCard, 5) }, got: zombies(gas), want: 1},
	{steps: "{do: add_zombies, where: chosen}", answers: []uint8{uint8(library)}, got: zombies(library), want: 1},
	{steps: "{do: kill_zombies, amount: 5}", got: func(r *rig) int { return r.zombiesAt(school) + r.told("exposure") }, want: 0},
	{steps: "{do: move_zombies, amount: 3, where: here, to: hospital}", got: zombies(hospital), want: 2},
	{steps: "{do: add_barricades, amount: 3}", got: func(r *rig) int { return int(r.Barricades[door(school)]) }, want: 2},
	{steps: "{do: remove_barricades, amount: 3}", got: func(r *rig) int { return int(r.Barricades[door(school)]) }, want: 0},
	{steps: "{do: wound, amount: 2}", got: harm(8, 5), want: 20},
	{steps: "{do: wound, who: all, where: here}", got: harm(8, 7, 5, 3), want: 1011},
	{steps: "{do: wound, who: all, whose: others, where: outside}", got: harm(5, 8, 1), want: 100},
	{steps: "{do: wound, who: lowest, count: 2}", got: harm(1, 2, 3), want: 110},
	{steps: "{do: wound, who: highest, where: colony}", got: harm(7, 8, 6), want: 100},
	{steps: "{do: wound, who: chosen}", answers: []uint8{4}, got: harm(4, 8), want: 10},
	{steps: "{do: wound, who: leader, each_player: true}", got: harm(8, 7, 6, 4, 2), want: 10111},
	{steps: "{do: wound, who: chosen, whose: mine, each_player: true}, {do: wound, who: leader}", answers: []uint8{7, 5, 3, 1}, got: harm(7, 5, 3, 1, 8, 2), want: 111110},
	{steps: "{do: frostbite}", got: func(r *rig) int { return int(r.Figures[8].Frostbite) }, want: 1},
	{steps: "{do: wound, amount: 2}, {do: heal}", got: harm(8), want: 1},
	{steps: "{do: kill, who: lowest, count: 2, where: here}", got: func(r *rig) int { return int(r.At[school]) }, want: 1 << 8},
	{steps: "{do: expose}", before: func(r *rig) { r.load(luckExposure, rollWound) }, got: harm(8), want: 1},
	{steps: "{do: move, to: chosen}, {do: add_zombies}", answers: []uint8{uint8(gas)}, got: func(r *rig) int { return r.zombiesAt(gas) + r.At[gas].Len() }, want: 2},
	{steps: "{do: move, who: all, where: colony}", got: func(r *rig) int { return r.At[school].Len() }, want: 4},
	{steps: "{do: recruit, amount: 2}", got: func(r *rig) int { return r.Groups[0].Len() }, want: 4},
	{steps: "{do: pass_survivor}", answers: []uint8{2}, got: func(r *rig) int { return int(r.Groups[2]) }, want: 1<<8 | 1<<4 | 1<<3},
	{steps: "{do: draw, amount: 2, where: library}", got: func(r *rig) int { return 10*r.DeckSize(library) + hand(r) }, want: 182},
	{steps: "{do: peek, amount: 2}", got: func(r *rig) int {
		return flag(r.secrets[0].memory[r.slot(deck(school), 1)] != 0) + flag(r.secrets[0].memory[r.slot(deck(school), 2)] != 0)
	}, want: 1},
	{steps: "{do: steal}", before: func(r *rig) { r.give(2, "jerrycan") }, got: hand, want: 1},
	{steps: "{do: discard, symbols: [food]}", before: func(r *rig) { r.give(0, "jerrycan"); r.give(0, "pantry crate") }, answers: []uint8{0},
		got: func(r *rig) int { return 10*int(r.Waste) + hand(r) }, want: 21},
	{steps: "{do: bank}", before: func(r *rig) { r.give(0, "pantry crate") }, answers: []uint8{0}, got: func(r *rig) int { return r.banked.size() }, want: 1},
	{steps: "{do: clean, amount: 2}", before: func(r *rig) { r.Waste = 4 }, got: func(r *rig) int { return int(r.Waste) }, want: 3},
	{steps: "{do: raise_die, amount: 3}", answers: []uint8{4}, got: pips, want: 16},
	{steps: "{do: set_die, amount: 5}", answers: []uint8{1}, got: pips, want: 45},
	{steps: "{do: reroll_die, amount: 2}", before: func(r *rig) { r.load(luckExtraDie, 1, 2) }, answers: []uint8{1, 4}, got: pips, want: 23},
	{steps: "{do: add_die}", before: func(r *rig) { r.load(luckExtraDie, 5) }, got: pips, want: 146},
	{steps: "{do: boost, modifiers: {extra_kills: 1}}", got: func(r *rig) int {
		r.do(Action{Verb: Attack, Who: 8, Die: 4})
		return r.zombiesAt(school) + int(r.g.TraitsOf(r.Public, 8).Kills)
	}, want: 0},
	{steps: "{do: forbid, action: move, amount: 2}", got: func(r *rig) (rounds int) {
		for r.put(Colony, 3, 5, 8); !r.allows(walk(r.leaders[r.Active], gas)); rounds++ {
			r.finishRound()
		}
		return rounds
	}, want: 2},
	{steps: "{do: roll, at_least: 4, then: [{do: tokens, amount: 1}], else: [{do: tokens, amount: 2}]}", before: func(r *rig) { r.load(luckCard, 3) }, got: tokens, want: 1},
	{steps: "{do: roll, at_least: 4, then: [{do: tokens, amount: 1}], else: [{do: tokens, amount: 2}]}", before: func(r *rig) { r.load(luckCard, 2) }, got: tokens, want: 2},
	{steps: "{do: if, if: {count: food, at_most: 3}, then: [{do: tokens, amount: 1}], else: [{do: tokens, amount: 2}]}", got: tokens, want: 2},
	{steps: "{do: tokens, amount: 1, if: {count: food, at_most: 3}}, {do: tokens, amount: 4, if: {count: food, at_least: 3}}", got: tokens, want: 4},
	{steps: "{do: choose, " + oneOrTwo + "}, {do: tokens, amount: 5}", answers: []uint8{0}, got: tokens, want: 6},
	{steps: "{do: choose, each_player: true, " + oneOrTwo + "}", answers: []uint8{0, 1, 1, 1}, got: tokens, want: 7},
	{steps: "{do: vote, " + oneOrTwo + "}", answers: []uint8{0, 1, 1, 0, 1}, got: tokens, want: 2},
	{steps: "{do: choose, options: [{name: a, if: {count: food, at_most: 3}, steps: [{do: tokens, amount: 1}]}]}, {do: tokens, amount: 2}", got: tokens, want: 2},
}

func atSchool(t *testing.T, settings ...string) *rig {
	r := newRig(t, settings...)
	r.put(school, 8, 5, 3)
	r.Zombies[door(school)], r.Barricades[door(school)] = 2, 1
	r.dice(1, 4)
	return r
}

func TestEveryStep(t *testing.T) {
	var seen Mask[Op]
	for _, c := range stepCases {
		t.Run(c.steps, func(t *testing.T) {
			r := atSchool(t, "cards.items.planks.steps=["+c.steps+"]")
			if c.before != nil {
				c.before(r)
			}
			card := r.cast("planks", 8)
			for _, what := range c.answers {
				if r.Question.Ask == AskCard {
					what = uint8(r.secrets[0].Hand.Next(0))
				}
				r.pick(what)
			}
			r.asks(AskAction, 0)
			equal(t, "the result", c.got(r), c.want)
			for pc := r.g.items[card].script.start; r.g.program[pc].op != opEnd; pc++ {
				seen |= only(r.g.program[pc].op)
			}
		})
	}
	for op, word := range opWords {
		equal(t, word+" is tested", seen.Has(Op(op)), true)
	}
}

func TestEveryCondition(t *testing.T) {
	for condition, want := range map[string]bool{
		"{count: morale, at_least: 8, at_most: 8}":                      true,
		"{count: morale, at_least: 1 + 2*players}":                      false,
		"{count: rounds_left, at_most: 5}":                              false,
		"{count: food, at_least: 50}":                                   true,
		"{count: waste, at_least: 2, at_most: 2}":                       true,
		"{count: helpless, at_least: 3, at_most: 3}":                    true,
		"{count: starvation, at_least: 4, at_most: 4}":                  true,
		"{count: deaths, at_least: 1, at_most: 1}":                      true,
		"{count: tokens, at_least: 1}":                                  false,
		"{count: zombies, where: here, at_least: 2}":                    true,
		"{count: zombies, where: colony, at_least: 1}":                  false,
		"{count: zombies, where: each_outside, at_least: 1}":            false,
		"{count: zombies, where: outside, at_least: 2, at_most: 2}":     true,
		"{count: barricades, at_least: 1, at_most: 1}":                  true,
		"{count: noise, where: school, at_least: 1}":                    true,
		"{count: deck_size, where: school, at_most: 19}":                false,
		"{count: survivors, where: here, whose: others, at_least: 2}":   true,
		"{count: survivors, where: here, whose: mine, at_least: 2}":     false,
		"{count: group_size, versus: no_fewer}":                         true,
		"{count: group_size, versus: more}":                             false,
		"{count: wounds, at_least: 2, at_most: 2}":                      true,
		"{count: wounds, survivor: this, at_least: 1}":                  false,
		"{count: wounds, versus: more}":                                 true,
		"{count: hand, symbols: [fuel, food], at_least: 1, at_most: 1}": true,
		"{count: hand, versus: fewer}":                                  false,
		"{count: equipped, symbols: [tool], at_least: 1}":               true,
		"{count: equipped, symbols: [weapon], versus: no_more}":         true,
		"{count: banked, symbols: [medicine], at_least: 1}":             true,
		"{survivor: s5, where: school}":                                 true,
		"{survivor: s5, whose: mine}":                                   false,
		"{survivor: s1}":                                                false,
		"{survivor: this, where: outside}":                              true,
		"{main_objective: met}":                                         false,
		"{not: {main_objective: met}}":                                  true,
		"{all: [{survivor: s2}, {survivor: s1}]}":                       false,
		"{any: [{survivor: s1}, {survivor: s2}]}":                       true,
		"{not: {any: [{survivor: s1}, {count: food, at_most: 49}]}}":    true,
		"{not: {count: food, at_least: 50, at_most: 50}}":               false,
	} {
		r := atSchool(t, "cards.items.planks.steps=[{do: heal}]", "cards.items.planks.if="+condition)
		r.kill(1, byWounds)
		r.equip(r.fetch("headlamp"), 7)
		r.banked.add(r.fetch("dressings"))
		r.give(0, "jerrycan")
		r.Morale, r.Waste, r.Helpless, r.Starvation, r.Noise[school] = 8, 2, 3, 4, 1
		r.Figures[7].Wounds, r.Figures[7].Frostbite = 1, 1
		equal(t, condition, r.allows(Action{Verb: Play, Who: 8, What: r.give(0, "planks")}), want)
	}
}

func TestHandsAreComparedAtTheEnd(t *testing.T) {
	r := newRig(t, "cards.secret_objectives.pack rat.goal={count: hand, symbols: [fuel], versus: more}")
	r.assign(0, "pack rat")
	r.ending = objectiveMet
	r.give(0, "jerrycan")
	r.give(1, "planks")
	equal(t, "with the only fuel", r.g.Outcome(r.State).Winners&1, 1)
	r.give(1, "jerrycan")
	equal(t, "with a tie", r.g.Outcome(r.State).Winners&1, 0)
}

// busyRound has survivor 8 do one of everything, survivor 7 clean, and the next player move.
func busyRound(r *rig) {
	r.dice(1, 1, 1, 3, 6)
	r.Zombies[0] = 1
	r.do(Action{Verb: Clean, Who: 7, Die: 1})
	r.do(Action{Verb: Clean, Who: 8, Die: 1})
	r.do(Action{Verb: Attack, Who: 8, Die: 6})
	r.do(walk(8, school))
	r.do(Action{Verb: Barricade, Who: 8, Die: 1})
	r.do(Action{Verb: SpendFood, Die: 3})
	r.do(Action{Verb: Search, Who: 8, Die: 4})
	r.keepFirst()
	r.cast("pantry crate", 0)
	r.pass()
	r.do(walk(6, gas))
	r.finishRound()
}

func TestEveryTrigger(t *testing.T) {
	// How often each fires for survivor 8, for its equipment, and for the main objective.
	counts := map[string][3]int16{
		"setup": {1, 0, 1}, "round_start": {2, 1, 2}, "colony_phase": {1, 1, 1}, "turn_start": {1, 0, 5}, "zombie_killed": {1, 1, 1},
		"after_move": {1, 1, 2}, "after_search": {1, 1, 1}, "after_attack": {1, 1, 1}, "after_barricade": {1, 1, 1}, "after_clean": {1, 1, 2},
		"after_card_play": {1, 1, 1}, "after_food_spend": {1, 1, 1}, "after_any_action": {8, 8, 9},
	}
	for _, when := range triggerWords[onSetup:] {
		for i, owner := range []string{"survivors.s8", "items.headlamp", "main_objectives.plain.normal"} {
			r := newRig(t, "cards."+owner+".effects=[{when: "+when+", steps: [{do: starvation, amount: 1}]}]")
			r.equip(r.fetch("headlamp"), 8)
			busyRound(r)
			equal(t, when+" on "+owner, r.Starvation, counts[when][i])
		}
		if slices.Index(triggerWords, when) >= int(onTurnStart) {
			r := newRig(t, "cards.crossroads=[{name: x, when: "+when+", options: [{name: a, steps: [{do: starvation, amount: 1}]}]}]")
			busyRound(r)
			equal(t, when+" on a crossroads card", r.Starvation, 1)
		}
	}
}

func TestATriggeredEffectWithACostMayBeDeclined(t *testing.T) {
	r := newRig(t, "cards.survivors.s8.effects=[{when: after_clean, die: 5, discard: [fuel], once_per_round: true, steps: [{do: tokens, amount: 1}]}]")
	r.dice(1, 1, 1, 1, 5, 5)
	clean := Action{Verb: Clean, Who: 8, Die: 1}
	r.do(clean) // no fuel, so no question
	fuel := r.give(0, "jerrycan")
	r.give(0, "jerrycan")
	r.do(clean)
	r.pick(1)
	r.do(clean)
	r.pick(0, fuel)
	r.do(clean)
	r.asks(AskAction, 0)
	equal(t, "tokens, hand, dice", [3]int{tokens(r), hand(r), pips(r)}, [3]int{1, 1, 5})
}

func TestKillsByAKillsEffectTriggerNothing(t *testing.T) {
	r := atSchool(t, "cards.survivors.s8.effects=[{when: zombie_killed, steps: [{do: kill_zombies}]}]")
	r.Zombies[door(school)] = 3
	r.do(Action{Verb: Attack, Who: 8, Die: 4})
	equal(t, "zombies", r.zombiesAt(school), 1)
}

func TestEveryModifier(t *testing.T) {
	with := func(effect string) *rig {
		return atSchool(t, "cards.survivors.s8.effects=[{when: passive, "+effect+"}]")
	}
	attack, search := Action{Verb: Attack, Who: 8, Die: 4}, Action{Verb: Search, Who: 8, Die: 4}

	r := with("once_per_round: true, modifiers: {skip_exposure: [attack]}")
	r.dice(4, 4)
	r.do(attack)
	equal(t, "rolls", r.told("exposure"), 0)
	r.do(attack)
	equal(t, "rolls once it is used", r.told("exposure"), 1)

	r = with("modifiers: {extra_kills: 1}")
	r.do(attack)
	equal(t, "zombies and rolls", [2]int{r.zombiesAt(school), r.told("exposure")}, [2]int{0, 1})

	r = with("at: school, modifiers: {extra_seen: 2, extra_kept: 1}")
	r.do(search)
	equal(t, "seen", r.Question.Seen, 3)
	r.keepFirst()
	r.refuses(Action{Verb: Noise})
	r.keepFirst()
	equal(t, "hand and deck", [2]int{hand(r), r.DeckSize(school)}, [2]int{2, 18})
	r.put(gas, 8)
	equal(t, "elsewhere", r.g.TraitsOf(r.Public, 8), Traits{})

	r = with("modifiers: {free_action: [barricade, search]}")
	r.do(Action{Verb: Barricade, Who: 8})
	r.refuses(Action{Verb: Search, Who: 8})
	equal(t, "dice", pips(r), 14)

	r = with("if: {count: food, at_least: 50}, modifiers: {any_die: [attack]}")
	r.refuses(Action{Verb: Search, Who: 8, Die: 1})
	equal(t, "a low attack", r.allows(Action{Verb: Attack, Who: 8, Die: 1}), true)
	r.Food--
	r.refuses(Action{Verb: Attack, Who: 8, Die: 1})

	r = with("modifiers: {convert: [{from: bite, to: frostbite}]}")
	r.load(luckExposure, rollBite)
	r.do(attack)
	equal(t, "frostbite", r.Figures[8].Frostbite, 1)

	r = atSchool(t, "cards.survivors.s3.effects=[{when: passive, modifiers: {immune_to_spread: true}}]")
	r.load(luckExposure, rollBite)
	r.do(attack)
	equal(t, "bitten next", r.Question.Who, 5)

	r = atSchool(t)
	parka := r.cast("padded parka", 8)
	r.hurt(8, 3, 0)
	equal(t, "alive with three wounds", r.alive(8), true)
	r.do(Action{Verb: HandOff, Who: 5, What: parka})
	equal(t, "alive without the parka", r.alive(8), false)
}

func TestACrisisForbidsTheFollowingRounds(t *testing.T) {
	r := newRig(t, "cards.crises.calm.penalty=[{do: forbid, action: spend_food}]")
	r.finishRound()
	equal(t, "in the next round", r.May(SpendFood), false)
	r.contribute("jerrycan", 4)
	r.finishRound()
	equal(t, "in the one after", r.May(SpendFood), true)
}
