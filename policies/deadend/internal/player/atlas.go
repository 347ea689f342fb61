package player

import (
	"slices"

	"github.com/playtest/playtest/engine/deadend"
)

// whole is the fixed-point 1 of every chance and measure in this package.
const (
	wholeBits = 10
	whole     = 1 << wholeBits
)

const noTrap = -1

// An Atlas is what can be worked out about a mansion before play. It is shared
// by every player of a game, and never changes.
type Atlas struct {
	game  *deadend.Game
	parts *deadend.Components
	rules deadend.Settings
	spots [deadend.MaxCells]spot
	traps [deadend.MaxCells]int8
	// outlooks is indexed by steps and cell, for the counts that the dice can give.
	outlooks [deadend.MaxSteps + 1][]outlook
}

// A spot measures a cell, each measure from 0 to whole.
type spot struct {
	// near halves with every further turn that an escape would need.
	near int16
	// door is the chance that one roll is enough to escape.
	door int16
	// exposure is the chance that one roll can put the pawn on a trap.
	exposure int16
}

// An outlook bounds the cells that one move can reach, so that most moves need
// no path search to be ruled out.
type outlook struct {
	low, high spot
	traps     uint8
}

// NewAtlas studies a game's floor and dice.
func NewAtlas(g *deadend.Game) *Atlas {
	a := &Atlas{game: g, parts: g.Components(), rules: g.Settings()}
	for c := range a.traps {
		a.traps[c] = int8(slices.Index(a.parts.Traps, deadend.Cell(c)))
	}
	for _, pips := range a.rules.Dice.Pips {
		for _, steps := range [...]int{pips, 2 * pips} {
			if a.outlooks[steps] == nil {
				a.outlooks[steps] = make([]outlook, deadend.MaxCells)
			}
		}
	}
	a.survey(func(o *outlook, end deadend.Cell, _ bool) {
		if trap := a.traps[end]; trap != noTrap {
			o.traps |= 1 << trap
		}
	})
	a.measureSpots()
	a.survey(func(o *outlook, end deadend.Cell, first bool) {
		s := a.spots[end]
		if first {
			o.low = s
		}
		o.low = spot{min(o.low.near, s.near), min(o.low.door, s.door), min(o.low.exposure, s.exposure)}
		o.high = spot{max(o.high.near, s.near), max(o.high.door, s.door), max(o.high.exposure, s.exposure)}
	})
	return a
}

// survey shows each outlook the cells in its range.
func (a *Atlas) survey(see func(o *outlook, end deadend.Cell, first bool)) {
	var ends []deadend.Cell
	for steps, outlooks := range a.outlooks {
		if outlooks == nil {
			continue
		}
		for _, from := range a.parts.Floor {
			ends = a.game.Range(from, steps, ends[:0])
			for i, end := range ends {
				see(&outlooks[from], end, i == 0)
			}
		}
	}
}

// average is the mean of f over all rolls. longest is the roll's longest move.
func (a *Atlas) average(f func(first, second, longest int) int) int16 {
	sum, pips := 0, a.rules.Dice.Pips
	for _, first := range pips {
		for _, second := range pips {
			if first == second {
				sum += f(first, second, first+second)
			} else {
				sum += f(first, second, max(first, second))
			}
		}
	}
	return int16(sum / (len(pips) * len(pips)))
}

func (a *Atlas) measureSpots() {
	// A pawn that stands on the exit has to leave it and come back, which is like
	// being just beyond the reach of one die.
	standing := slices.Max(a.rules.Dice.Pips) + 1
	byDistance := make([]spot, max(standing, int(slices.Max(a.parts.StepsToExit[:])))+1)
	for d := range byDistance {
		byDistance[d].door = a.average(func(_, _, longest int) int { return wholeIf(longest >= d) })
		byDistance[d].near = a.average(func(_, _, longest int) int {
			if longest >= d {
				return whole
			}
			return int(byDistance[d-longest].near) / 2
		})
	}
	byDistance[0] = byDistance[standing]
	for _, c := range a.parts.Floor {
		a.spots[c] = byDistance[a.parts.StepsToExit[c]]
		a.spots[c].exposure = a.average(func(first, second, longest int) int {
			return wholeIf(a.outlooks[first][c].traps|a.outlooks[second][c].traps|a.outlooks[longest][c].traps != 0)
		})
	}
}

// canEscape reports whether a move of that many steps reaches the exit, if no
// pawn is in the way.
func (a *Atlas) canEscape(from deadend.Cell, steps int) bool {
	d := int(a.parts.StepsToExit[from])
	return d > 0 && d <= steps && (!a.rules.ExactExit || (steps-d)%2 == 0)
}

func wholeIf(b bool) int {
	if b {
		return whole
	}
	return 0
}
