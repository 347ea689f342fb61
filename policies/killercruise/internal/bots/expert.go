package bots

import (
	"math/bits"

	"github.com/playtest/playtest/engine"
	kc "github.com/playtest/playtest/engine/killercruise"
)

// An Effort says how widely expert searches.
type Effort struct {
	// Now is for the round in hand, and Next for each roll of the one after.
	Now, Next Breadth
	// Tried is how many plans, for each pair and seat, are tried against the next
	// roll. FinaleTried is the same once the fourth clue is in sight.
	Tried, FinaleTried int
}

// A Breadth says how many options of one round the network gets to see.
type Breadth struct {
	// Turns is for each seat, which spends up to Spend passengers.
	Turns, Spend int
	// Tasks is how many main tasks are weighed after a clue.
	Tasks int
	// Sharing also varies which boxes are filled.
	Sharing bool
}

// EffortFor spreads a budget, which is the number of plans to try. The split is
// set by reasoning.
func EffortFor(budget int) Effort {
	level := bits.Len(uint(budget))
	return Effort{
		Now:   Breadth{Turns: min(budget+2, longestShortlist), Spend: 3, Tasks: 1 + level/4, Sharing: true},
		Next:  Breadth{Turns: max(1, level-3), Spend: 2, Tasks: 1},
		Tried: budget, FinaleTried: budget + 2,
	}
}

// Expert judges the position after a round by a network, improves the team's plan
// one seat at a time, and checks its closest choices against every next roll.
type Expert struct {
	crew
	network   *Network
	effort    Effort
	describer *Describer
	// scout shortlists turns, and clerk tasks. Their weights are the guessed ones,
	// so that tuning greedy does not change what the network was trained on.
	scout, clerk judge
	now, next    bench
	rivals       [2]plan
	options      []plan
	victims      []kc.Field
	imagined     kc.State
	chosen       plan
}

// NewExpert returns a bot that plays all its seats.
func NewExpert(g *kc.Game, n *Network, e Effort) *Expert {
	b := &Expert{crew: crew{game: g}, network: n, effort: e, describer: NewDescriber(g)}
	b.scout.init(g, &GuessedWeights)
	b.clerk.init(g, &GuessedWeights)
	b.now.Breadth, b.next.Breadth = e.Now, e.Next
	b.options, b.victims = make([]plan, 0, e.FinaleTried+1), make([]kc.Field, 0, kc.MaxFields)
	return b
}

// Reset forgets the last game's orders.
func (b *Expert) Reset(engine.Rand) { b.expected = nobody }

// Choose is Plan, which needs no list.
func (b *Expert) Choose(v *kc.State, _ []engine.Move) engine.Move { return b.Plan(v) }

// Plan returns the next move.
func (b *Expert) Plan(v *kc.State) engine.Move {
	switch v.Phase {
	case kc.PickVictim:
		return kc.VictimMove(b.pickVictim(v))
	case kc.PickTask:
		return kc.TaskMove(b.pickTask(v))
	case kc.PickPair:
		pairs := v.Pairs[:]
		if samePair(pairs[0], pairs[1]) {
			pairs = pairs[:1]
		}
		return kc.PairMove(b.decide(v, pairs))
	}
	if !b.hasOrders(v) {
		b.decide(v, v.Pairs[v.Chosen:v.Chosen+1])
	}
	return b.obey(v)
}

// Foresee returns the position that the latest plan leads to from the state that
// it was made in, before tasks are paid, and the plan's value. It is for training.
func (b *Expert) Foresee(v *kc.State) (*kc.State, int) {
	b.carryOut(v, &b.chosen, &b.now.after)
	return &b.now.after, b.chosen.value
}

// decide briefs the crew with the best plan for one of the pairs, and says which.
func (b *Expert) decide(v *kc.State, pairs []kc.Pair) (pick int) {
	top := 0
	for i, pair := range pairs {
		b.scout.survey(v)
		b.rivals[i] = b.search(&b.now, v, pair)
		if b.rivals[i].value > top {
			pick, top = i, b.rivals[i].value
		}
	}
	if b.tried(v) > 1 && top > 0 && top < Certain {
		pick = b.secondThoughts(v, pairs, pick)
	}
	b.chosen = b.rivals[pick]
	b.carryOut(v, &b.chosen, &b.now.after)
	b.orders = b.chosen.orders
	b.briefed(v)
	return pick
}

func (b *Expert) tried(v *kc.State) int {
	if v.Locks.Clues() == kc.Clues {
		return b.effort.FinaleTried
	}
	return b.effort.Tried
}

// pickVictim gives up the passenger whose loss leaves the best round.
func (b *Expert) pickVictim(v *kc.State) (victim kc.Field) {
	top := -1
	for _, f := range b.game.Victims(v, int(v.Seat), b.victims[:0]) {
		s := &b.imagined
		*s = *v
		s.Players[v.Seat].Entered.Add(f)
		s.Seat = s.Captain
		b.scout.survey(s)
		if value := max(b.search(&b.next, s, v.Pairs[0]).value, b.search(&b.next, s, v.Pairs[1]).value); value > top {
			victim, top = f, value
		}
	}
	return victim
}

func (b *Expert) pickTask(v *kc.State) (pick int) {
	var values [kc.MainTasks]int
	s := &b.now.clued
	*s = *v
	for task := range values {
		if values[task] = -Certain; v.MainDone>>task&1 == 0 {
			b.game.Activate(s, task)
			values[task] = b.estimate(s)
		}
		if values[task] > values[pick] {
			pick = task
		}
	}
	bar, top := b.bar(values[pick]), -1
	for task, value := range values {
		if value >= bar && value > 0 && b.effort.Tried > 1 {
			b.game.Activate(s, task)
			if value = blend(value, b.expect(s)); value > top {
				pick, top = task, value
			}
		}
	}
	return pick
}
