package deathmaydie

import "testing"

func TestEveryTriggerFiresAtItsMoment(t *testing.T) {
	idle := func(*rig) {}
	attack := func(dice string) func(*rig) { return func(r *rig) { r.stand(inA, cultist1).load(dice).do("attack") } }
	for _, c := range []struct {
		when, tried string
		scene       func(r *rig)
		want        int
	}{
		{"setup", "", idle, 2},
		{"turn_start", "", func(r *rig) { r.pass(2) }, 3},
		{"end_of_turn", "", func(r *rig) { r.pass(2) }, 2},
		{"action", "", func(r *rig) { r.do("use: x 1") }, 1},
		{"advance", "{do: advance}", idle, 2},
		{"stage_revealed", "", func(r *rig) { r.do("use: break").pass(1) }, 2},
		{"threshold", "{do: lose_sanity, n: 3}, {do: lose_sanity}", idle, 1},
		{"disrupted", "{do: disrupt}, {do: disrupt}", idle, 2},
		{"enemy_attacks", "", func(r *rig) { r.stand(inA, cultist1, cultist2).pass(1) }, 2},
		{"enemy_survives", "", attack("s--"), 1},
		{"enemy_survives", "", attack("ss-"), 0},
		{"enemy_dies", "", attack("ss-"), 1},
		{"enemy_dies", "", attack("s--"), 0},
		{"enemy_dies, enemy: monster", "", attack("ss-"), 0},
		{"wounded", "{do: wound, n: 2}, {do: wound, n: 0}", idle, 1},
		{"enter, if: {not: {at: start}}", "", func(r *rig) { r.do("run to b") }, 1},
		{"leave, if: {not: {at: start}}", "", func(r *rig) { r.do("run to b") }, 0},
		{"leave, if: {at: start}", "", func(r *rig) { r.do("run to b") }, 1},
		{"rest", "", func(r *rig) { r.do("rest") }, 1},
		{"would_die", "{do: wound, n: 5}", idle, 0},
		{"would_die", fatal, idle, 1},
		{"roll", "{do: check}", attack("---"), 2},
		{"rest, once: per_turn", "", func(r *rig) { r.do("rest", "rest", "rest", "rest").pass(1).do("rest") }, 3},
		{"rest, once: per_game", "", func(r *rig) { r.do("rest", "rest", "rest", "rest").pass(1).do("rest") }, 2},
		{"rest, may: yes", "", func(r *rig) { r.do("rest", "decline", "rest", "use: x 1") }, 1},
	} {
		r := newRig(t, skilled("{when: "+c.when+", steps: ["+mark+"]}"), trying("{do: group, steps: ["+c.tried+"]}"))
		if c.tried != "" {
			r.try()
		}
		c.scene(r)
		is(r, c.when, r.marksLeft(), c.want)
	}
}

func TestDrawnEffectsFireWhenALevelOrCardIsGained(t *testing.T) {
	drawn := "effects=[{when: drawn, steps: [" + mark + "]}]"
	r := newRig(t, kit, "episode.discoveries.one.left."+drawn, "roster.skills.x.levels.2."+drawn,
		trying("{do: gain_skill, skill: y}, {do: claim, card: rope}, {do: gain_skill, skill: x}, {do: claim, card: axe}")).try()
	is(r, "effects", r.marksLeft(), 2)
}

func TestAnEnemysCardFiresForEachOfItsFigures(t *testing.T) {
	r := newRig(t, "episode.monsters.hound.effects=[{when: end_of_turn, if: {at: this, within: 3}, steps: [{do: add_fire, at: this}]}]")
	r.stand(inD, hound1).stand(inB, hound2).pass(1)
	is(r, "fire", [2]uint8{r.Fire[inD], r.Fire[inB]}, [2]uint8{1, 1})
	r.stand(inE, hound1).pass(1)
	is(r, "fire with one too far away", [2]uint8{r.Fire[inE], r.Fire[inB]}, [2]uint8{0, 2})
}

func TestALevelAddsToThoseBelowOrReplacesThem(t *testing.T) {
	for replaces, want := range map[string]int{"no": 3, "yes": 2} {
		r := newRig(t, skilled("{when: passive, modify: {bonus_dice: 1}}"), trying("{do: gain_skill, skill: x}, {do: check}"),
			"roster.skills.x.levels.2={replaces: "+replaces+", effects: [{when: passive, modify: {bonus_dice: 2}}]}")
		is(r, "bonus dice", r.try().pool()[1], want)
	}
}

func TestCostsArePaidInFullOrNotAtAll(t *testing.T) {
	r := newRig(t, "episode.effects.try.cost={stress: 2, wounds: 1, sanity: 3, token: coin}")
	is(r, "without the token", r.can("use: try"), false)
	r.Tokens.carried[1][0] = 2
	r.try()
	is(r, "paid", [4]uint8{r.ann.Stress, r.ann.Wounds, r.ann.Sanity, r.Tokens.carried[1][0]}, [4]uint8{2, 1, 3, 1})
	for track, level := range map[*uint8]uint8{&r.ann.Stress: 4, &r.ann.Wounds: 5, &r.ann.Sanity: 17} {
		*track = level - 1
		is(r, "with just enough room", r.can("use: try"), true)
		*track = level
		is(r, "with too little", r.can("use: try"), false)
		*track = 0
	}
}

func TestAFreeActionCanDiscardItsCard(t *testing.T) {
	r := newRig(t, kit, "episode.discoveries.one.left.effects=[{when: action, free: yes, cost: {discard: yes}, steps: ["+mark+"]}]")
	r.give(0, axe).do("rest", "rest", "rest").offers("end the actions", "use: axe")
	is(r, "marks and cards", [2]int{r.do("use: axe").marksLeft(), int(r.ann.sides)}, [2]int{1, 0})
}

func TestEveryConditionAndCounter(t *testing.T) {
	for condition, want := range map[string]bool{
		"safe: no": true, "safe: yes": false, "alone: yes": true, "summoned: yes": true, "disrupted: yes": false,
		"token: seal": false, "token: seal, within: 1": false, "token: seal, within: 2": true,
		"enemy: cultist": true, "enemy: monster": false, "enemy: hound, within: 1": true, "enemy: elder_one, within: 2": false,
		"at: c": true, "at: far": false, "at: far, within: 1": true, "at: gate, within: 1": true, "at: start, within: 1": false,
		"at: elder_one, within: 3": true, "has: curse": true, "has: axe": false, "has: condition": true, "has: companion": false,
		"all: [{at: c}, {safe: yes}]": false, "any: [{safe: yes}, {at: c}]": true, "any: [{safe: yes}]": false, "not: {at: c}": false,
		"count: {of: stress}, at_least: 1, at_most: 1": true, "count: {of: stress}, at_least: 2": false,
		"count: {of: wounds}, at_least: players, at_most: 2": true, "count: {of: sanity}, at_least: 1 + investigators, at_most: 3": true,
		"count: {of: track}, at_least: 4, at_most: 4": true, "count: {of: any}, at_least: 4, at_most: 4": true,
		"count: {of: cultist, at: here}, at_least: 2": true, "count: {of: hound, at: here}, at_least: 1": false,
		"count: {of: coin, at: here}, at_least: 1, at_most: 1": true, "count: {of: coin, at: you}, at_least: 2, at_most: 2": true,
		"count: {of: coin, at: carried}, at_least: 6, at_most: 6": true, "count: {of: coin, at: map}, at_least: 9, at_most: 9": true,
		"count: {of: coin}, at_least: 15, at_most: 15": true, "count: {of: fire}, at_least: 3, at_most: 3": true,
		"count: {of: successes}, at_least: 1": false,
	} {
		r := newRig(t, kit, "episode.effects.try.if={"+condition+"}").give(0, curse).showdown(inG).stand(inC, cultist1, cultist2).stand(inD, hound1)
		r.ann.Space, r.ann.Stress, r.ann.Wounds, r.ann.Sanity, r.Track, r.Disrupted = inC, 1, 2, 3, 4, false
		r.Tokens.lying[1][inC], r.Tokens.carried[1][0], r.Tokens.carried[1][1], r.Tokens.lying[1][inA] = 1, 2, 4, 8
		r.Fire[inA], r.ann.Fire = 1, 2
		is(r, condition, r.can("use: try"), want)
	}
}

func TestTheSymbolsOfARollAreCounters(t *testing.T) {
	for symbol, want := range map[string]int{"successes": 3, "tentacles": 1, "elder_signs": 2, "blanks": 4} {
		r := newRig(t, "components.base_dice=9", trying("{do: check, pass: [{do: add_token, token: coin, at: g, per: {of: "+symbol+"}}]}"))
		is(r, symbol, r.load("ssxee").try().marksLeft(), want)
	}
}

func TestEffectsThatLoopLeaveTheGameUnfinished(t *testing.T) {
	for _, edits := range [][]string{
		{extra("{when: wounded, steps: [{do: heal}, {do: wound}]}"), trying("{do: wound}")},
		{mythos("{do: store_mythos}, {do: repeat_mythos}"), trying("{do: draw_mythos}")},
		{extra("{when: enemy_attacks, steps: [{do: wound, n: 9, enemy: this}, {do: summon, enemy: cultist}]}"), trying("{do: summon, enemy: cultist}")},
	} {
		r := newRig(t, edits...)
		r.tally.Listen = nil
		if r.try(); !r.over {
			r.pass(1)
		}
		is(r, "unfinished", r.Outcome(r.state).Unfinished, true)
	}
}
