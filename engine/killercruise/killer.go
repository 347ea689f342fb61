package killercruise

import (
	"math"

	"github.com/playtest/playtest/engine"
)

var killerDieNames = [...]string{"yellow", "orange", "red"}

// killerDie is the index of the die in play after some clues (KC-23), or -1.
func (g *Game) killerDie(locks Locks) int {
	if !g.settings.Killer { // KC-32
		return -1
	}
	return min(locks.Clues(), len(killerDieNames)) - 1
}

// KillerFaces is how many faces out of six bring the killer under some locks.
func (g *Game) KillerFaces(locks Locks) int {
	faces := g.settings.Sheet.KillerFaces
	return [...]int{0, faces.Yellow, faces.Orange, faces.Red}[g.killerDie(locks)+1]
}

func (g *Game) rollKiller(s *State, c engine.Chance, t *engine.Tally) bool {
	die := g.killerDie(s.Locks)
	if die < 0 {
		return false
	}
	strikes := c.Roll(luckKiller, int(s.Round), 0, sides) < g.KillerFaces(s.Locks)
	t.Trial(g.strikes, die, strikes)
	return strikes
}

// strike takes the nearest passenger of Seat and of the seats after it, and
// stops at a player who has a tie to break (KC-26).
func (g *Game) strike(s *State, t *engine.Tally) {
	for more := true; more; more = g.passOn(s) {
		victim, ties := g.nearestVictim(s, int(s.Seat))
		if ties > 1 {
			s.Phase = PickVictim
			return
		}
		if ties == 1 {
			g.kill(s, victim, t)
		}
	}
	s.Phase = PickPair
}

// kill loses a passenger, whose field counts as entered (KC-27).
func (g *Game) kill(s *State, victim Field, t *engine.Tally) {
	s.Players[s.Seat].Entered.Add(victim)
	t.Count(g.victims, 0, 1)
	if t.Recording() {
		tellVictim(s, victim, t)
	}
}

// nearestVictim returns one of the nearest available passengers, and their number.
func (g *Game) nearestVictim(s *State, seat int) (victim Field, ties int) {
	least := math.MaxInt
	for _, f := range g.decks[seat].passengers {
		if !g.isAvailable(s, seat, f) {
			continue
		}
		if d := g.distance(s.Players[seat].At, f); d < least {
			victim, least, ties = f, d, 1
		} else if d == least {
			ties++
		}
	}
	return victim, ties
}

func (g *Game) isAvailable(s *State, seat int, passenger Field) bool {
	return !s.Players[seat].Entered.Has(passenger) && (g.settings.LockedVictims || g.decks[seat].open[s.Locks].Has(passenger))
}

// Victims appends the passengers among whom a seat would choose, were the
// killer to strike now.
func (g *Game) Victims(s *State, seat int, buf []Field) []Field {
	nearest, ties := g.nearestVictim(s, seat)
	for _, f := range g.decks[seat].passengers {
		if ties > 0 && g.isTied(s, seat, f, nearest) {
			buf = append(buf, f)
		}
	}
	return buf
}

func (g *Game) isTied(s *State, seat int, passenger, nearest Field) bool {
	at := s.Players[seat].At
	return g.distance(at, passenger) == g.distance(at, nearest) && g.isAvailable(s, seat, passenger)
}

// distance orders fields as the crow flies. It is squared where that is Euclidean.
func (g *Game) distance(a, b Field) int {
	dx, dy := abs(a.X()-b.X()), abs(a.Y()-b.Y())
	switch g.settings.Distance {
	case manhattan:
		return dx + dy
	case chebyshev:
		return max(dx, dy)
	}
	return dx*dx + dy*dy
}
