package deathmaydie

import (
	"testing"

	"github.com/playtest/playtest/engine"
)

const fatal = "{do: wound, n: 9}"

func TestDM50_TheEpisodeSaysWhatDisruptsTheRitual(t *testing.T) {
	r := newRig(t, trying(mark), "episode.ritual={count: {of: coin, at: g}, at_least: players}").do("use: break").try()
	is(r, "with one coin", r.Disrupted, false)
	is(r, "with two", r.try().Disrupted, true)
	r = newRig(t, "episode.spaces.a.enemies=[cultist]", "episode.ritual={count: {of: cultist}, at_most: 0}")
	is(r, "by a kill", r.load("ss-").do("attack").Disrupted, true)
}

func TestDM51_BeforeTheDisruptionTheElderOneIsImmuneButAttacks(t *testing.T) {
	r := newRig(t, trying("{do: wound, enemy: any}")).showdown(inA)
	r.Disrupted = false
	is(r, "attackable", r.can("attack"), false)
	is(r, "its wounds", r.try().Figures[ElderOne].Wounds, 0)
	is(r, "Ann's wounds", r.load("s--").pass(1).ann.Wounds, 1)
}

func TestDM52_AStageFallsAtItsHealth(t *testing.T) {
	r := newRig(t, staged("2", "{when: stage_revealed, steps: [{do: wound}]}"), staged("3", "{when: stage_revealed, steps: [{do: stress}]}"))
	is(r, "stage after one wound", r.showdown(inA).load("s--s--").do("attack").Stage, 2)
	is(r, "stage after two", r.do("attack").Stage, 3)
	is(r, "wounds and stress from reveals", [2]uint8{r.ann.Wounds, r.ann.Stress}, [2]uint8{0, 1})
	is(r, "the turn of its fall", r.metric("stage_2_turn", ""), engine.Ratio{Sum: 1, N: 1})
}

func TestDM53_ExcessWoundsDoNotCarryOver(t *testing.T) {
	for _, skill := range []string{"", "{when: passive, modify: {split_targets: 9}}"} {
		r := newRig(t, skilled(skill)).showdown(inA).load("sss").do("attack")
		is(r, "stage and wounds", [2]uint8{r.Stage, r.Figures[ElderOne].Wounds}, [2]uint8{3, 0})
		is(r, "excess", r.metric("excess_wounds", "Elder One").Sum, 1)
	}
}

func TestDM54_EarlierStagesKeepTheirEffectsAndDice(t *testing.T) {
	r := newRig(t, staged("1", "{when: end_of_turn, steps: [{do: stress}]}"), "elder_one.stages.1.dice.standard=1").showdown(inA)
	r.Stage = 4
	is(r, "dice", r.pass(1).pool(), [2]int{4, 5})
	is(r, "stress", r.ann.Stress, 1)
}

func TestDM55_ADeathBeforeTheSummoningLosesAtOnce(t *testing.T) {
	r := newRig(t, trying(fatal+", "+mark)).try()
	is(r, "actor", r.Actor(r.state), engine.Over)
	is(r, "won", r.Outcome(r.state).Won, false)
	is(r, "later steps", r.marksLeft(), 0)
}

func TestDM56_TheDeadDiscardAndAreSkipped(t *testing.T) {
	r := newRig(t, kit, trying("{do: add_token, token: coin, at: you}, {do: add_fire, at: you}, "+fatal)).showdown(inE).give(0, axe).try()
	is(r, "cards, coins and fire", int(r.ann.sides)+int(r.Tokens.carried[1][0])+int(r.ann.Fire), 0)
	is(r, "discards", r.discoveries.discards, 1)
	is(r, "active after two more turns", r.pass(2).Active, 1)
	is(r, "mythos cards", r.told("mythos_draw"), 2)
}

func TestDM57_DyingOnYourTurnLeavesOnlyTheAdvance(t *testing.T) {
	r := newRig(t, kit, symbols8, mythos("{do: wound, n: 9, if: {at: c}}"), extra("{when: advance, steps: [{do: summon, enemy: hound}]}"),
		staged("1", "{when: end_of_turn, steps: ["+mark+"]}")).showdown(inE).pass(2)
	r.discoveries.deck, r.discoveries.discards = 3, 0
	r.do("run to b", "run on to c", "stop").pass(1)
	is(r, "track", r.Track, 2)
	is(r, "enemies where Ann died", r.Crowd[inC], bit(hound1))
	is(r, "the stage's effects, and discoveries left", [2]int{r.marksLeft(), int(r.discoveries.deck)}, [2]int{2, 3})
}

func TestDM58_TheLastStageWinsForEverySeat(t *testing.T) {
	r := newRig(t, "players=3").showdown(inA).load("ss-ss-ss-").do("attack", "attack", "attack")
	o := r.Outcome(r.state)
	is(r, "won", o.Won, true)
	is(r, "winners", o.Winners, 0b111)
	is(r, "reward", o.Reward[2], engine.MaxReward)
	is(r, "Ann's team won", r.metric("win_by_investigator", "ann"), engine.Ratio{Sum: 1, N: 1})
	is(r, "a skill that all share counts once", r.metric("win_by_skill", "x"), engine.Ratio{Sum: 1, N: 1})
	is(r, "Ann's wounds dealt", r.metric("wounds_dealt", "ann").Sum, 6)
}

func TestDM59_AllDeadIsALoss(t *testing.T) {
	r := newRig(t, trying(fatal)).showdown(inA).load("s--").do("attack").try()
	is(r, "with one left", r.ending, undecided)
	is(r, "with none", r.try().ending, wipedOutWounds)
	is(r, "health left", r.metric("elder_one_health_left", "").Sum, 5)
	is(r, "reward", r.Outcome(r.state).Reward[0], ritualReward+damageReward/6+2)
	is(r, "Bob's turn of death", r.metric("death_turn", "bob").Sum, 2)
}

func TestDM60_TheLastSpaceOfTheTrackLoses(t *testing.T) {
	r := newRig(t, symbols8)
	is(r, "after 20 turns", r.pass(20).ending, undecided)
	is(r, "after 21", r.pass(1).ending, clockRanOut)
}

func TestDM61_AWinBeatsALossThatComesWithIt(t *testing.T) {
	lastStand := func(edit string) *rig {
		r := newRig(t, edit).showdown(inA)
		r.Stage, r.bob.Dead, r.ann.Sanity, r.ann.Thresholds = 4, true, 19, 6
		return r
	}
	for _, r := range []*rig{
		lastStand(symbols8).load("xs-").do("attack"),
		lastStand(extra("{when: enemy_attacks, steps: [{do: wound, n: 2, enemy: this}]}")).load("ssssssss").pass(1),
		lastStand(trying(fatal + ", {do: wound, n: 2, enemy: any}")).try(),
	} {
		is(r, "dead", r.ann.Dead, true)
		is(r, "won", r.Outcome(r.state).Won, true)
	}
}
