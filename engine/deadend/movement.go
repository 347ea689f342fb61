package deadend

import (
	"math"
	"slices"
)

// Movable is the heirs that the mover may still pick: any that has not moved
// this turn (DE-7), but in the opening only those on chairs (DE-13).
func (t *Table) Movable() HeirSet {
	if t.Opening {
		return t.seated
	}
	return t.Alive &^ t.moved
}

// StepCounts is the counts that the mover may choose from: the two dice, and
// the total of doubles (DE-16). One that is spent, barred or repeated is 0.
func (g *Game) StepCounts(t *Table) [3]int {
	first, second := int(t.Dice[0]), int(t.Dice[1])
	switch {
	case first != second:
		return [3]int{first, second, 0}
	case t.Opening && !g.settings.OpeningTotal:
		return [3]int{first, 0, 0}
	}
	return [3]int{first, 0, first + second}
}

// plan sets out the limits of a move, and reports whether it has any path.
func (g *Game) plan(t *Table, heir, steps int, trip *trip) bool {
	f, rules := g.floor, &g.settings
	trip.floor, trip.from, trip.steps, trip.free, trip.goal = f, t.Pawns[heir], steps, f.open, noCell
	trip.exact, trip.manyJumps, trip.avoidTrap = rules.ExactExit, rules.ManyJumps, t.Opening
	for other := range t.Alive.All {
		trip.free.remove(t.Pawns[other]) // DE-10, DE-11
	}
	if heir != int(t.Portrait) {
		if !rules.OthersAtExit {
			trip.free.remove(f.exit)
		}
	} else if trip.from != f.exit {
		trip.goal = f.exit
	}
	if t.Opening && !rules.OpeningTraps {
		trip.free.subtract(&f.trapSet)
	}
	if rules.CrossChairs {
		return trip.possible()
	}
	withChairs := trip.free
	if trip.free.subtract(&f.chairSet); trip.possible() {
		return true
	}
	trip.free = withChairs // DE-12
	return trip.possible()
}

func (g *Game) canMove(t *Table, heir, steps int) bool {
	var trip trip
	return g.plan(t, heir, steps, &trip)
}

// canPick reports whether the mover may move the heir by that many steps.
func (g *Game) canPick(t *Table, heir, steps int) bool {
	counts := g.StepCounts(t)
	return steps > 0 && slices.Contains(counts[:], steps) && t.Movable().Has(heir) && g.canMove(t, heir, steps)
}

// canPickAny reports whether a die that is left can be used.
func (g *Game) canPickAny(t *Table) bool {
	for _, steps := range g.StepCounts(t) {
		for heir := range t.Movable().All {
			if steps > 0 && g.canMove(t, heir, steps) {
				return true
			}
		}
	}
	return false
}

// explore readies a blank search for the paths of a move.
func (g *Game) explore(t *Table, heir, steps int, s *search) {
	g.plan(t, heir, steps, &s.trip)
	s.flood()
}

// BestEnd returns the cell with the highest worth of those on which the heir can
// end a move of that many steps, the first of equals, or false if there is none.
// It is much faster than listing them. It does not ask whether the heir is Movable.
func (g *Game) BestEnd(t *Table, heir, steps int, worth func(Cell) int) (best Cell, top int, ok bool) {
	var s search
	g.explore(t, heir, steps, &s)
	for ends := s.candidates(); ; ends.remove(best) {
		best, top = noCell, math.MinInt
		for c := range ends.all {
			if w := worth(c); w > top {
				best, top = c, w
			}
		}
		if best == noCell || s.find(best) > 0 {
			return best, top, best != noCell
		}
	}
}

// Range appends to buf every cell on which a move of that many steps from the
// cell could end, wherever the other pawns stand. A few may be out of reach.
func (g *Game) Range(from Cell, steps int, buf []Cell) []Cell {
	s := search{trip: trip{floor: g.floor, from: from, steps: steps, free: g.floor.open, goal: noCell, manyJumps: g.settings.ManyJumps}}
	s.free.remove(from)
	s.flood()
	ends := s.candidates()
	return slices.AppendSeq(buf, ends.all)
}
