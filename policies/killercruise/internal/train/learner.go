package main

import (
	"math"
	"math/rand/v2"

	kc "github.com/playtest/playtest/engine/killercruise"
	"github.com/playtest/playtest/policies/killercruise/internal/bots"
)

type layer = [bots.Width]float32

// A learner is the network in floats, trained by stochastic gradient descent on
// the cross-entropy.
type learner struct{ bots.Parameters[float32] }

func newLearner(r *rand.Rand) *learner {
	l := new(learner)
	scatter := func(weights []float32, spread float64) {
		for i := range weights {
			weights[i] = float32(spread * r.NormFloat64())
		}
	}
	for i := range l.Inputs {
		scatter(l.Inputs[i][:], 0.02)
	}
	for stage := range l.Heads {
		head := &l.Heads[stage]
		for i := range head.Weights {
			scatter(head.Weights[i][:], 0.2)
		}
		scatter(head.Output[:], 0.3)
		for i := range head.Bias {
			head.Bias[i] = 0.2
		}
	}
	return l
}

// rounded returns the weights as the bot uses them.
func (l *learner) rounded() *bots.Parameters[int16] {
	p := new(bots.Parameters[int16])
	round := func(to []int16, from []float32) {
		for i, w := range from {
			to[i] = int16(math.Round(float64(max(-16, min(w, 16)) * bots.WeightScale)))
		}
	}
	for i := range l.Inputs {
		round(p.Inputs[i][:], l.Inputs[i][:])
	}
	for stage := range l.Heads {
		from, to := &l.Heads[stage], &p.Heads[stage]
		for i := range from.Weights {
			round(to.Weights[i][:], from.Weights[i][:])
		}
		round(to.Bias[:], from.Bias[:])
		round(to.Output[:], from.Output[:])
		to.Offset = int16(from.Offset * bots.WeightScale)
	}
	return p
}

// add is unrolled, since training spends most of its time here.
func add(to, from *layer) {
	for i := 0; i < bots.Width; i += 8 {
		t, f := to[i:i+8:i+8], from[i:i+8:i+8]
		t[0], t[1], t[2], t[3] = t[0]+f[0], t[1]+f[1], t[2]+f[2], t[3]+f[3]
		t[4], t[5], t[6], t[7] = t[4]+f[4], t[5]+f[5], t[6]+f[6], t[7]+f[7]
	}
}

func (l *learner) gather(sum *layer, facts *bots.Facts) {
	for _, input := range facts.List() {
		add(sum, &l.Inputs[input])
	}
}

func (l *learner) adjust(facts *bots.Facts, change *layer) {
	for _, input := range facts.List() {
		add(&l.Inputs[input], change)
	}
}

// pooling is what one player's unit counts for.
func pooling(unit, players int) float32 {
	if unit < bots.Width/2 {
		return 1 / float32(players)
	}
	return 1
}

// learn takes one step towards a lesson's target, and returns the squared error.
func (l *learner) learn(lesson *lesson, rate float32) float64 {
	in := &lesson.inputs
	var team, pooled layer
	var own [kc.MaxPlayers]layer
	l.gather(&team, &in.Team)
	for seat := range in.Players {
		own[seat] = team
		l.gather(&own[seat], &in.Own[seat])
		for unit, x := range own[seat] {
			if x > 0 {
				pooled[unit] += x * pooling(unit, in.Players)
			}
		}
	}
	back, miss := learnHead(&l.Heads[in.Stage], &pooled, lesson.target, rate)
	var teamChange layer
	for seat := range in.Players {
		var change layer
		for unit, x := range own[seat] {
			if x > 0 {
				change[unit] = back[unit] * pooling(unit, in.Players)
			}
		}
		l.adjust(&in.Own[seat], &change)
		add(&teamChange, &change)
	}
	l.adjust(&in.Team, &teamChange)
	return float64(miss * miss)
}

// learnHead trains a head, and returns the step for the units that feed it.
func learnHead(head *bots.Head[float32], pooled *layer, target, rate float32) (back layer, miss float32) {
	hidden := head.Bias
	for from, x := range pooled {
		if x > 0 {
			for unit := range hidden {
				hidden[unit] += x * head.Weights[from][unit]
			}
		}
	}
	odds := head.Offset
	for unit, x := range hidden {
		if x > 0 {
			odds += x * head.Output[unit]
		}
	}
	miss = target - float32(1/(1+math.Exp(-float64(odds))))
	step := rate * miss
	head.Offset += step
	var change [bots.HeadWidth]float32
	for unit, x := range hidden {
		if x > 0 {
			change[unit] = step * head.Output[unit]
			head.Output[unit] += step * x
			head.Bias[unit] += change[unit]
		}
	}
	for from, x := range pooled {
		if x > 0 {
			var sum float32
			weights := &head.Weights[from]
			for unit := range change {
				sum += change[unit] * weights[unit]
				weights[unit] += change[unit] * x
			}
			back[from] = sum
		}
	}
	return back, miss
}
