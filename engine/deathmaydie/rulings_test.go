package deathmaydie

import "testing"

// ruled plays a scene under a ruling's default and under its option.
func ruled[T comparable](t *testing.T, option string, byDefault, byOption T, scene func(r *rig) T, edits ...string) {
	t.Helper()
	r := newRig(t, edits...)
	is(r, "by default", scene(r), byDefault)
	r = newRig(t, append(edits, option)...)
	is(r, "with "+option, scene(r), byOption)
}

func TestR1_AStageMayHaveToBeExceeded(t *testing.T) {
	ruled(t, "must_exceed_health=on", [2]uint8{3, 3}, [2]uint8{2, 3}, func(r *rig) [2]uint8 {
		return [2]uint8{r.showdown(inA).load("ss-s--").do("attack").stageNow(), r.do("attack").stageNow()}
	})
}

func TestR2_TracksMayBeShorter(t *testing.T) {
	ruled(t, "short_tracks=on", [2]int{5, 0}, [2]int{4, 1}, func(r *rig) [2]int {
		r.try()
		return [2]int{int(r.ann.Stress), r.told("death")}
	}, trying("{do: stress, n: 9}, {do: wound, n: 5}"))
}

func TestR3_CardsMayPassThresholds(t *testing.T) {
	ruled(t, "cards_stop_at_thresholds=off", [2]int{4, 1}, [2]int{9, 2}, func(r *rig) [2]int {
		for r.try(); r.Question == Raise; {
			r.do("raise")
		}
		return [2]int{int(r.ann.Sanity), r.told("level")}
	}, trying("{do: lose_sanity, n: 9}"))
	r := newRig(t, "cards_stop_at_thresholds=off", trying("{do: check}"))
	r.ann.Sanity = 3
	is(r, "a roll still stops", r.load("ttt").try().ann.Sanity, 4)
}

func TestR4_ActionsMayBeCompulsory(t *testing.T) {
	ruled(t, "must_use_actions=on", true, false, func(r *rig) bool { return r.can("end the actions") })
}

func TestR5_TheElderOneMayComeAtOnce(t *testing.T) {
	ruled(t, "summon_at_once=on", false, true, func(r *rig) bool { return r.do("use: break").can("attack Boss") }, "elder_one.arrives_at=here")
	r := newRig(t).showdown(inA)
	r.Disrupted = false
	is(r, "one that is already on the map", r.do("use: break").can("attack Boss"), true)
}

func TestR6_TheElderOneMayStayBehind(t *testing.T) {
	ruled(t, "elder_one_follows=off", inB, inA, func(r *rig) uint8 { return r.showdown(inA).do("run to b").Figures[ElderOne].Space })
}

func TestR7_SanityDiceMayJoinFire(t *testing.T) {
	ruled(t, "sanity_dice_in_fire=on", [2][2]int{{3, 0}, {1, 0}}, [2][2]int{{3, 0}, {1, 2}}, func(r *rig) [2][2]int {
		r.ann.sanityDice, r.ann.Fire, r.manual = 2, 1, true
		return [2][2]int{r.stand(inA, imp).pass(1).pool(), r.do("keep").pool()}
	})
}

func TestR8_DiscoveriesMayBeReshuffled(t *testing.T) {
	ruled(t, "reshuffle_discoveries=on", 2, 3, func(r *rig) int { return r.pass(3).told("discovery") }, kit)
}

func TestR9_SixSymbolsMayAdvanceTwice(t *testing.T) {
	ruled(t, "advance_per_set=on", 2, 3, func(r *rig) int { return int(r.try().pass(1).Track) }, symbols8, trying("{do: draw_mythos, n: 6}"))
}

func TestR10_ExcessStressMayWound(t *testing.T) {
	ruled(t, "excess_stress_wounds=on", 0, 2, func(r *rig) int { return int(r.try().ann.Wounds) }, trying("{do: stress, n: 7}"))
	r := newRig(t, trying("{do: stress, n: 7, overflow: yes}")).try()
	is(r, "where the card says so", r.ann.Wounds, 2)
}

func TestR11_ADeathAfterTheDisruptionMaySummonFirst(t *testing.T) {
	ruled(t, "summon_before_death=on", earlyWounds, undecided, func(r *rig) cause { return r.do("use: break").try().ending }, trying(fatal))
	r := newRig(t, "summon_before_death=on", trying(fatal)).try()
	is(r, "without a disruption", r.ending, earlyWounds)
}

func TestR12_EachFireTokenMayBeItsOwnRoll(t *testing.T) {
	ruled(t, "fire_roll_per_token=on", [2]int{1, 2}, [2]int{3, 0}, func(r *rig) [2]int {
		r.ann.Fire = 3
		r.load("sss").pass(1)
		return [2]int{r.told("roll"), int(r.ann.Wounds)}
	}, skilled("{when: passive, modify: {less_wounds: 1}}"))
}

func (r *rig) stageNow() uint8 { return r.Stage }
