package deathmaydie

import "testing"

const check2 = "{do: check, n: 2, pass: [" + mark + "], fail: [{do: add_token, token: coin, at: you}]}"

func TestDM20_ThreeStandardDiceWithAllBonusDice(t *testing.T) {
	r := newRig(t, trying(check2), skilled("{when: passive, modify: {bonus_dice: 2}}"))
	r.ann.sanityDice = 1
	is(r, "dice", r.try().pool(), [2]int{3, 3})
}

func TestDM21_EnemiesRollTheirCardsDice(t *testing.T) {
	r := newRig(t).stand(inA, hound1).pass(1)
	is(r, "a hound's dice", r.pool(), [2]int{2, 1})
	r = newRig(t).showdown(inA)
	r.Stage = 3
	is(r, "the dice of stages 2 and 3", r.pass(1).pool(), [2]int{3, 3})
}

func TestDM22_StressBuysRerollsUntilItIsFull(t *testing.T) {
	r := newRig(t, trying(check2))
	r.ann.Stress, r.manual = 3, true
	r.load("s--" + "-s").try().do("reroll blank")
	is(r, "stress after one", r.ann.Stress, 4)
	r.do("reroll blank")
	is(r, "a reroll at full stress", r.can("reroll"), false)
	is(r, "passed", r.marksLeft(), 1)
	is(r, "stress spent", r.metric("stress_spent", "successes").Sum, 2)
	is(r, "successes before and after", [2]int64{r.metric("successes_before_rerolls", "check").Sum, r.metric("successes_after_rerolls", "check").Sum}, [2]int64{1, 2})
}

func TestDM23_EnemyAndFireDiceCanBeRerolled(t *testing.T) {
	r := newRig(t).stand(inA, cultist1)
	r.ann.Fire, r.manual = 1, true
	r.load("s-"+"-"+"s"+"-").pass(1).do("reroll bonus success", "keep", "reroll success", "keep")
	is(r, "wounds and stress", [2]uint8{r.ann.Wounds, r.ann.Stress}, [2]uint8{0, 2})
	is(r, "rerolls in defence", r.metric("rerolls", "defence").Sum, 2)
}

func TestDM24_ACheckPassesAtOrAboveItsTarget(t *testing.T) {
	for dice, want := range map[string]int{"s--": 0, "ss-": 1, "sss": 1} {
		r := newRig(t, trying(check2)).load(dice).try()
		is(r, dice+" passes", r.marksLeft(), want)
		is(r, dice+" fails", int(r.Tokens.carried[1][0]), 1-want)
	}
}

func TestDM25_BlanksAndElderSignsDoNothingUnlessUsed(t *testing.T) {
	r := newRig(t).stand(inA, imp).load("ee-").do("attack")
	is(r, "wounds and sanity", r.Figures[imp].Wounds+r.ann.Sanity, 0)
	r = newRig(t, skilled("{when: passive, modify: {convert: {from: elder_sign, to: success, up_to: 1}}}"))
	is(r, "wounds with a skill", r.stand(inA, imp).load("ee-").do("attack").Figures[imp].Wounds, 1)
}

func TestDM26_EveryTentacleCostsSanity(t *testing.T) {
	r := newRig(t).stand(inA, imp).load("tx-" + "t--").do("attack")
	is(r, "after an attack", r.ann.Sanity, 2)
	is(r, "after being attacked", r.pass(1).ann.Sanity, 3)
}

func TestDM27_SuccessesThenEffectsThenTentacles(t *testing.T) {
	r := newRig(t, extra("{when: enemy_attacks, steps: ["+mark+"]}")).stand(inA, imp).load("x--").pass(1)
	is(r, "order", r.story("wounds", "tokens", "sanity"), "wounds tokens sanity")
	r = newRig(t, extra("{when: enemy_survives, steps: ["+mark+"]}")).stand(inA, imp).load("x--").do("attack")
	is(r, "order", r.story("enemy_wounds", "tokens", "sanity"), "enemy_wounds tokens sanity")
}

func TestARollInsideARollLeavesTheOuterOneIntact(t *testing.T) {
	r := newRig(t, extra("{when: enemy_survives, steps: [{do: check}, {do: add_token, token: coin, at: g, per: {of: tentacles}}]}"))
	r.stand(inA, imp).load("tt-" + "sss").do("attack")
	is(r, "tentacles counted after the inner roll", r.marksLeft(), 2)
	is(r, "sanity", r.ann.Sanity, 2)
}

func TestDM28_SanityLossStopsAtAThreshold(t *testing.T) {
	r := newRig(t).stand(inA, imp)
	r.ann.Sanity = 3
	r.load("ttt").do("attack", "raise x")
	is(r, "sanity", r.ann.Sanity, 4)
	is(r, "ignored", r.state.records[0].ignored, 2)
	is(r, "the next loss", r.load("ttt").do("attack").ann.Sanity, 7)
}

func TestDM29_InsanityThenALevel(t *testing.T) {
	r := newRig(t, trying("{do: lose_sanity, n: 4}"), "roster.insanities.one.steps=[{do: stress, n: 2}]").try()
	is(r, "stress before the choice", r.ann.Stress, 2)
	r.offers("raise x to level 2", "raise y to level 2", "raise z to level 2")
	is(r, "level", r.do("raise y").ann.Levels[1], 2)
	r.ann.Levels = [16]uint8{2, 2, 2}
	is(r, "levels when all are at the top", r.try().ann.Levels, [16]uint8{2, 2, 2})
	is(r, "question", r.Question, Run)
}

func TestDM30_SomeThresholdsAddABonusDie(t *testing.T) {
	r := newRig(t, trying("{do: lose_sanity, n: 9}, {do: check}"), "components.actions=9")
	r.ann.Levels = [16]uint8{2, 2, 2}
	for _, want := range [][2]int{{4, 0}, {8, 1}, {12, 1}, {15, 2}, {18, 3}, {19, 4}} {
		r.try()
		is(r, "sanity lost and bonus dice", [2]int{int(r.ann.Sanity), r.pool()[1]}, want)
	}
}

func TestDM31_TheEndOfEitherTrackKills(t *testing.T) {
	r := newRig(t, trying("{do: wound, n: 5}")).try()
	is(r, "dead at 5 wounds", r.ann.Dead, false)
	is(r, "cause", newRig(t, trying("{do: wound, n: 6}")).try().ending, earlyWounds)
	r = newRig(t, trying("{do: lose_sanity}"))
	r.ann.Sanity, r.ann.Thresholds = 19, 6
	is(r, "cause", r.try().ending, earlyMadness)
}

func TestDiceAreTalliedAsRolledAndAsKept(t *testing.T) {
	r := newRig(t, trying(check2))
	r.manual = true
	r.load("st-"+"s").try().do("reroll tentacle", "keep")
	for i, m := range r.Describe().Metrics {
		if m.Name == "standard_die" {
			_, from := r.Describe().Metrics[:i].Size()
			is(r, "faces", [5]string(m.Keys), [5]string{"success", "success + tentacle", "tentacle", "elder sign", "blank"})
			is(r, "rolled, then kept", [10]int64(r.tally.Bins[from:]), [10]int64{2, 0, 1, 0, 1, 2, 0, 0, 0, 1})
		}
	}
	is(r, "stress on tentacles", r.metric("stress_spent", "avoiding tentacles").Sum, 1)
}
