package deathmaydie

import "testing"

func TestStepsOnTracks(t *testing.T) {
	r := newRig(t, trying(`{do: wound, n: 2*players}, {do: heal}, {do: stress, per: {of: wounds}}, {do: relieve},
		{do: lose_sanity, if: {safe: no}, else: [{do: lose_sanity, n: 3}]}`)).try()
	is(r, "wounds, stress and sanity", [3]uint8{r.ann.Wounds, r.ann.Stress, r.ann.Sanity}, [3]uint8{3, 2, 3})
}

func TestStepsOnGroupsOfInvestigators(t *testing.T) {
	for who, want := range map[string][3]uint8{"you": {1, 0, 0}, "everyone": {1, 1, 1}, "everyone_here": {1, 1, 0}, "others_here": {0, 1, 0}} {
		r := newRig(t, "players=3", trying("{do: wound, who: "+who+"}"))
		r.Investigators[2].Space = inB
		r.try()
		is(r, who, [3]uint8{r.ann.Wounds, r.bob.Wounds, r.Investigators[2].Wounds}, want)
	}
	r := newRig(t, trying("{do: check, who: others_here}"))
	r.manual = true
	is(r, "the seat that decides on Bob's rerolls", r.try().Actor(r.state), 1)
}

func TestStepsOnGroupsOfEnemies(t *testing.T) {
	for target, want := range map[string][4]uint8{
		"any": {1, 1, 1, 1}, "cultist": {1, 1, 0, 0}, "any, within: 0": {1, 0, 0, 0}, "any, within: 2": {1, 1, 1, 0},
		"monster": {0, 0, 1, 0}, "elder_one": {0, 0, 0, 1}, "cultist, pick: nearest": {1, 0, 0, 0},
	} {
		r := newRig(t, trying("{do: wound, enemy: "+target+"}")).showdown(inE).stand(inA, cultist1).stand(inC, cultist2, hound1).try()
		f := &r.Figures
		is(r, target, [4]uint8{f[cultist1].Wounds, f[cultist2].Wounds, f[hound1].Wounds, f[ElderOne].Wounds}, want)
	}
}

func TestThePlayerPicksAnEnemyOrBreaksATie(t *testing.T) {
	table := func(pick string) *rig {
		return newRig(t, trying("{do: wound, enemy: any, pick: "+pick+"}")).stand(inB, cultist1, cultist2).stand(inF, imp).stand(inE, hound1).try()
	}
	table("nearest").offers("pick cultist 1 in b", "pick imp 1 in f")
	r := table("one").do("pick hound")
	is(r, "wounds", [2]uint8{r.Figures[hound1].Wounds, r.Figures[imp].Wounds}, [2]uint8{1, 0})
}

func TestEnemiesHealAndAttackAtOnce(t *testing.T) {
	r := newRig(t, trying("{do: wound, n: 4, enemy: minion}, {do: heal, enemy: any}, {do: attack, enemy: minion}")).stand(inE, imp).load("ss-").try()
	is(r, "the imp's wounds and Ann's", [2]uint8{r.Figures[imp].Wounds, r.ann.Wounds}, [2]uint8{3, 2})
}

func TestMovingDragsEnemiesAndPlacingDoesNot(t *testing.T) {
	r := newRig(t, "episode.spaces.a.fire=1", trying("{do: move, n: 9, to: far}")).stand(inA, imp).try()
	r.offers("send Ann to b", "send Ann to f")
	r.do("send Ann to f")
	is(r, "Ann's space, the imp's, and fire", [3]uint8{r.ann.Space, r.Figures[imp].Space, r.ann.Fire}, [3]uint8{inD, inD, 1})
	r = newRig(t, "episode.spaces.a.fire=1", trying("{do: place, to: gate}")).stand(inA, imp).try().do("send Ann to g")
	is(r, "Ann's space, the imp's, and fire", [3]uint8{r.ann.Space, r.Figures[imp].Space, r.ann.Fire}, [3]uint8{inG, inA, 0})
}

func TestTokensAreAddedMovedAndRemoved(t *testing.T) {
	r := newRig(t, trying(`{do: add_token, token: coin, n: 3, at: far}, {do: move_token, token: coin, n: 2, from: far, to: you},
		{do: move_token, token: coin, from: you}, {do: remove_token, token: coin, n: 9, at: d}`)).try()
	coins := &r.Tokens.lying[1]
	is(r, "coins in a, d, e and on Ann", [4]uint8{coins[inA], coins[inD], coins[inE], r.Tokens.carried[1][0]}, [4]uint8{1, 0, 1, 3})
}

func TestFireRunsOutForTheMapButNotForInvestigators(t *testing.T) {
	r := newRig(t, trying("{do: add_fire, n: 5, at: far}, {do: add_fire, n: 2, at: you}")).try()
	is(r, "fire in d, e and on Ann", [3]uint8{r.Fire[inD], r.Fire[inE], r.ann.Fire}, [3]uint8{5, 3, 2})
}

func TestAChoiceOffersWhatIsOpenAndNeverForcesACost(t *testing.T) {
	const paid = "{name: pay, cost: {stress: 2}, steps: [" + mark + "]}, {name: shut, if: {safe: no}}"
	newRig(t, trying("{do: choose, options: ["+paid+", {name: suffer}]}")).try().offers("choose: pay", "choose: suffer")
	r := newRig(t, "episode.discoveries=[{name: stall, options: ["+paid+"]}]").pass(1)
	r.offers("decline", "choose: pay")
	is(r, "marks", r.do("choose: pay").marksLeft(), 1)
	is(r, "stress on discoveries", r.metric("stress_spent", "discoveries").Sum, 2)
}

func TestCardsAreClaimedOnceAndDiscarded(t *testing.T) {
	r := newRig(t, kit, trying("{do: claim, card: axe}, {do: claim, card: curse}, {do: claim, card: rope}, {do: discard, card: item}")).try()
	r.offers("discard axe", "discard rope")
	is(r, "cards", r.do("discard axe").ann.sides, rope)
	is(r, "the discovery pile", r.discoveries, pile{discards: 1, shuffles: 1})
}

func TestASkillOfOnesChoiceIsGained(t *testing.T) {
	r := newRig(t, trying("{do: gain_skill}")).try().do("raise z")
	is(r, "level", r.ann.Levels[2], 2)
}

func TestTheFirstStoredMythosCardIsRepeated(t *testing.T) {
	r := newRig(t, "episode.mythos=[{name: first, symbol: yes, steps: [{do: stress}]}, {name: second, symbol: no, steps: [{do: wound}]}]",
		trying("{do: repeat_mythos}, {do: draw_mythos}, {do: store_mythos}, {do: draw_mythos}, {do: store_mythos}, {do: repeat_mythos}")).try()
	is(r, "stress and wounds", [2]uint8{r.ann.Stress, r.ann.Wounds}, [2]uint8{2, 1})
	is(r, "symbols", r.symbolsShowing(r.View), 1)
}

func TestStepsThatDecideTheGame(t *testing.T) {
	r := newRig(t, symbols8, trying("{do: draw_mythos}, {do: advance}, {do: disrupt}")).try()
	is(r, "track and symbols", [2]int{int(r.Track), r.symbolsShowing(r.View)}, [2]int{2, 0})
	is(r, "disrupted", r.Disrupted, true)
	is(r, "cause", newRig(t, trying("{do: lose}")).try().ending, lostToCard)
}

func TestSurvivingEitherDeath(t *testing.T) {
	r := newRig(t, skilled("{when: would_die, steps: [{do: survive}]}"), trying(fatal+", {do: lose_sanity, n: 5}"))
	r.ann.Sanity, r.ann.Thresholds = 19, 6
	is(r, "dead", r.try().ann.Dead, false)
	is(r, "wounds and sanity", [2]uint8{r.ann.Wounds, r.ann.Sanity}, [2]uint8{5, 19})
}

func TestOneRescueLeavesTheOthersUnspent(t *testing.T) {
	const rescue = "{when: would_die, once: per_game, steps: [{do: survive}, {do: heal}]}"
	r := newRig(t, skilled(rescue+", "+rescue), trying(fatal)).try()
	is(r, "wounds after the first death", r.ann.Wounds, 4)
	is(r, "dead after the second", r.try().ann.Dead, false)
	is(r, "dead after the third", r.try().ann.Dead, true)
}
