package bots

import (
	"cmp"
	"slices"

	"github.com/playtest/playtest/engine"
	dmd "github.com/playtest/playtest/engine/deathmaydie"
)

// These bounds of the search are set by judgement, not by the tuner.
const (
	// mostCandidates is the number of greedy's best moves that are tried.
	mostCandidates = 6
	// closeCall is how near to its best greedy must score a reroll or a wound to a companion, for a search.
	closeCall = 40
	// mostDoubt caps the points by which greedy's opinion counts against a move.
	mostDoubt = 300
	// trust is the chance, out of certain, that such a point is taken to be worth.
	// It keeps the noise of a few futures from overruling a clear choice.
	trust = 10
)

// An Expert tries greedy's best moves on imagined futures. Each future is played
// by greedy to the end of the turn, and then judged. All moves meet the same
// futures, and after each third of them the worse half is dropped.
type Expert struct {
	player     *Player
	samples    int
	rand       engine.Rand
	candidates []candidate
	world      dmd.State
	trial      dmd.State
	view       dmd.View
	position   Position
}

// NewExpert returns an expert that imagines so many futures for a decision.
func NewExpert(g *dmd.Game, samples int) *Expert {
	return &Expert{player: NewPlayer(g, Greedy()), samples: samples, candidates: make([]candidate, 0, mostOptions)}
}

// Reset starts a game.
func (e *Expert) Reset(r engine.Rand) { e.rand = r }

// Choose is Plan.
func (e *Expert) Choose(v *dmd.View, _ []engine.Move) engine.Move { return e.Plan(v) }

// A candidate is a move under trial. doubt is how far greedy scores it below its best.
type candidate struct {
	option
	doubt, total int
}

// Plan returns the move whose futures are best.
func (e *Expert) Plan(v *dmd.View) engine.Move {
	field := e.shortlist(v)
	for i := range field {
		field[i].doubt = min(mostDoubt, field[0].score-field[i].score)
	}
	for sample := 1; sample <= e.samples && len(field) > 1; sample++ {
		e.player.game.Sample(v, &e.rand, &e.world)
		luck := e.rand.Chance()
		for i := range field {
			field[i].total += e.try(field[i].move, v.Turn, luck) - trust*field[i].doubt
		}
		if sample == e.samples/3 || sample == e.samples*2/3 || sample == e.samples {
			slices.SortStableFunc(field, func(a, b candidate) int { return cmp.Compare(b.total, a.total) })
			field = field[:max(2, (len(field)+1)/2)]
		}
	}
	return field[0].move
}

// shortlist is the moves that are worth a search, with greedy's choice first.
func (e *Expert) shortlist(v *dmd.View) []candidate {
	e.player.score(v)
	field := e.candidates[:0]
	for _, o := range e.player.options {
		field = append(field, candidate{option: o})
	}
	slices.SortStableFunc(field, func(a, b candidate) int { return cmp.Compare(b.score, a.score) })
	switch v.Question {
	case dmd.Run, dmd.Step, dmd.Choose, dmd.Raise, dmd.Accept, dmd.Bring, dmd.Slip:
		return field[:min(len(field), mostCandidates)]
	case dmd.Reroll, dmd.Shield:
		if len(field) > 1 && field[0].score-field[1].score < closeCall {
			return field[:2]
		}
	}
	return field[:1]
}

// try plays a move in the sampled world, and judges the start of the next turn.
func (e *Expert) try(m engine.Move, turn int16, luck engine.Chance) int {
	g := e.player.game
	e.trial = e.world
	for {
		g.Apply(&e.trial, m, luck, nil)
		if g.Actor(&e.trial) == engine.Over {
			if g.Outcome(&e.trial).Won {
				return certain
			}
			return 0
		}
		g.Observe(&e.trial, 0, &e.view)
		if e.view.Turn != turn {
			e.player.Describe(&e.view, &e.position)
			return e.position.chance()
		}
		m = e.player.Plan(&e.view)
	}
}
