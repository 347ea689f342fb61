package deathmaydie

import (
	"math/bits"

	"github.com/playtest/playtest/engine/deathmaydie/internal/box"
	"github.com/playtest/playtest/engine/deathmaydie/internal/script"
)

func countOf(set uint32) int { return bits.OnesCount32(set) }

// rerollUse is the purpose of rerolling a die, as far as the die shows it.
func rerollUse(on script.Occasion, old Face) int {
	switch {
	case !on.Own():
		return onDefence
	case old&ShowsTentacle != 0:
		return onTentacles
	}
	return onSuccesses
}

// tallyRoll counts the faces that stand, and the score before and after rerolls.
func (p *play) tallyRoll(on script.Occasion, successes, tentacles int) {
	t, m, r := p.tally, &p.metrics, &p.Roll
	if t == nil {
		return
	}
	for face, n := range r.Dice {
		for range n {
			t.Chose(m.die(r.Own, Face(face)), p.dice[Face(face)/OnBonusDie].key[Face(face)%OnBonusDie])
		}
	}
	key := int(purposes[on])
	firstSuccesses, firstTentacles := r.score(r.first)
	t.Measure(m.successes[0], key, firstSuccesses)
	t.Measure(m.tentacles[0], key, firstTentacles)
	t.Measure(m.successes[1], key, successes)
	t.Measure(m.tentacles[1], key, tentacles)
}

// tallyGame measures a game that is over.
func (p *play) tallyGame() {
	t, m, h, win := p.tally, &p.metrics, &p.state.history, p.ending == won
	t.Trial(m.reached, 0, p.Disrupted)
	t.Trial(m.reached, 1, p.Summoned)
	t.Trial(m.reached, 2, h.summonedByTrack)
	t.Record(m.finalTrack, int(p.Track))
	if !win && p.ending != ranOn {
		left, _ := p.ElderOneHealth(p.View)
		t.Measure(m.healthLeft, 0, left)
	}
	if p.Disrupted {
		t.Trial(m.winByTrack, int(h.disruptedAt)-1, win)
	}
	if p.Summoned {
		t.Trial(m.winByThresholds, int(h.thresholdsAtSummoning)/p.team, win)
	}
	// A team counts once for a skill, however many of its members share it.
	var starting, raisedFirst uint32
	for who := range p.team {
		inv, r := &p.Investigators[who], &h.records[who]
		p.tallyInvestigator(inv, r)
		for _, skill := range p.tables.SkillsOf[inv.character] {
			starting |= bit(skill)
		}
		raisedFirst |= bit(r.firstRaise) >> 1
	}
	for skill := range box.Each(starting) {
		t.Trial(m.winBySkill, int(skill), win)
	}
	for skill := range box.Each(raisedFirst) {
		t.Trial(m.winByFirst, int(skill), win)
	}
}

func (p *play) tallyInvestigator(inv *Investigator, r *record) {
	t, m, key := p.tally, &p.metrics, int(inv.character)
	t.Trial(m.winByInvestigator, key, p.ending == won)
	t.Trial(m.winByInsanity, int(inv.insanity), p.ending == won)
	t.Trial(m.diedOfWounds, key, inv.Dead && !inv.wentMad())
	t.Trial(m.diedMad, key, inv.Dead && inv.wentMad())
	if inv.Dead {
		t.Measure(m.diedOn, key, int(r.diedOn))
	}
	gained := -len(p.tables.SkillsOf[inv.character])
	for skill, level := range inv.Levels {
		if level > 0 {
			t.Measure(m.skillLevel, skill, int(level))
			gained += int(level)
		}
	}
	t.Measure(m.levels, key, gained)
	t.Measure(m.dealt, key, int(r.dealt))
	t.Measure(m.taken, key, int(r.taken))
	t.Measure(m.lost, key, int(inv.Sanity))
	t.Measure(m.ignored, key, int(r.ignored))
	t.Measure(m.thresholds, key, int(inv.Thresholds))
	t.Measure(m.found, key, int(r.discoveries))
	for use, n := range r.rerolls {
		t.Measure(m.rerollsBy[use], key, int(n))
	}
}
