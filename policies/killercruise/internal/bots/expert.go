package bots

import (
	"github.com/playtest/playtest/engine"
	kc "github.com/playtest/playtest/engine/killercruise"
)

// An Effort says how widely expert searches.
type Effort struct {
	// Scout has the weights by which turns and tasks are shortlisted.
	Scout *Weights
	// Now is for the round in hand, and Next for each roll of the one after.
	Now, Next Breadth
	// Tried is how many plans, for each pair and seat, are tried against the next
	// roll. LastTried is the same, and the turns for each seat, when the next
	// round is the finale's last: that look is exact, and needs no network.
	Tried, LastTried int
	// Finalists is how many of those are then tried against the next two rolls.
	Finalists int
}

// A Breadth says how many options of one round the network gets to see.
type Breadth struct {
	// Turns is for each seat, which spends up to Spend passengers or, if that is
	// 0, as greedy would.
	Turns, Spend int
	// Tasks is how many main tasks are weighed after a clue.
	Tasks int
	// Sharing also varies which boxes are filled.
	Sharing bool
	// Trust is how much the scout's opinion of a turn counts beside the network's,
	// in hundredths of the log-odds for a symbol's worth of its score.
	Trust int
}

// EffortFor spreads a budget, which is the number of plans that one player tries
// for each pair. A team shares it. The split is set by reasoning.
func EffortFor(budget, players int) Effort {
	tried := min(budget, 1+(budget+players-2)/players, 16)
	e := Effort{
		Scout: &TunedWeights,
		Now:   Breadth{Turns: max(6, tried+2), Spend: 3, Tasks: 1 + tried/8, Sharing: true},
		Next:  Breadth{Turns: 1, Tasks: 1},
		Tried: tried, LastTried: min(2*tried, longestShortlist), Finalists: budget / 24,
	}
	if tried <= 2 { // the fewer plans are tried, the more the first guess matters
		e.Now.Trust = 250 / (tried * tried)
	}
	return e
}

// Expert judges the position after a round by a network, improves the team's plan
// one seat at a time, and checks its closest choices against every next roll.
type Expert struct {
	crew
	network   *Network
	effort    Effort
	describer *Describer
	// scout shortlists turns, and clerk tasks.
	scout, clerk       judge
	now, next, later   bench
	rivals             [2]plan
	options, finalists []plan
	// glimpsing limits a look at the next round to samplePairs.
	glimpsing bool
	// toBeat is a value at or below which a look at the last round may stop early.
	toBeat  int
	victims []kc.Field
	chosen  plan
}

// NewExpert returns a bot that plays all its seats.
func NewExpert(g *kc.Game, n *Network, e Effort) *Expert {
	b := &Expert{crew: crew{game: g}, network: n, effort: e, describer: NewDescriber(g)}
	b.scout.init(g, e.Scout)
	b.clerk.init(g, e.Scout)
	b.now.Breadth, b.next.Breadth, b.later.Breadth = e.Now, e.Next, Breadth{Turns: 1, Tasks: 1}
	b.now.next, b.next.next, b.finalists = &b.next, &b.later, make([]plan, 0, e.Finalists)
	b.options, b.victims = make([]plan, 0, max(e.Tried, e.LastTried)+1), make([]kc.Field, 0, kc.MaxFields)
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
	if b.now.Turns = b.effort.Now.Turns; isLastButOne(v) {
		b.now.Turns = max(b.now.Turns, b.effort.LastTried)
	}
	for i, pair := range pairs {
		b.scout.survey(v)
		b.rivals[i] = b.search(&b.now, v, pair)
		if b.rivals[i].pair = i; b.rivals[i].value > top {
			pick, top = i, b.rivals[i].value
		}
	}
	b.chosen = b.rivals[pick]
	if b.tried(v) > 1 && top > 0 && top < Certain {
		b.finalists = b.finalists[:0]
		b.chosen = b.rivals[b.secondThoughts(v, pairs, pick)]
		b.thirdThoughts(v)
	}
	b.carryOut(v, &b.chosen, &b.now.after)
	b.orders = b.chosen.orders
	b.briefed(v)
	return b.chosen.pair
}

// isLastButOne reports whether the finale has one round left after this.
func isLastButOne(v *kc.State) bool { return v.RoundsLeft == 1 && v.Locks.Clues() == kc.Clues }

func (b *Expert) tried(v *kc.State) int {
	if isLastButOne(v) {
		return b.effort.LastTried
	}
	return b.effort.Tried
}

// pickVictim gives up the passenger whose loss leaves the best round.
func (b *Expert) pickVictim(v *kc.State) (victim kc.Field) {
	top := -1
	for _, f := range b.game.Victims(v, int(v.Seat), b.victims[:0]) {
		s := &b.next.start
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
	bar, top := barFor(values[pick]), -1
	for task, value := range values {
		if value >= bar && value > 0 && b.effort.Tried > 1 {
			b.game.Activate(s, task)
			if value = b.expect(&b.next, s, 1); value > top {
				pick, top = task, value
			}
		}
	}
	return pick
}
