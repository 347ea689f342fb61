package skully

import (
	"math"
	"slices"
)

// A route is the track compiled into tables. They have room for every value of
// their index types, so that play needs no bounds checks.
type route struct {
	last  Cell
	kinds [256]kind
	// exposure is the cell itself, or sheltered where pieces share (SK-9, SK-10).
	exposure [256]Cell
	outlooks [2 * 256]outlook // by cell, then role
}

// An outlook is what a piece of one role can do from one cell.
type outlook struct {
	// reach is where each face leads, or NoCell.
	reach [faceRoom]Cell
	// mayOvershoot is false if every face of the dice is sure to be legal.
	mayOvershoot bool
	// behind is the nearest base behind, or NoCell.
	behind Cell
	// price is that of the next base, or notForSale (SK-20).
	price int32
}

const notForSale = math.MaxInt32

func (g *Game) layRoute() {
	g.last = Cell(g.settings.Track.lastCell())
	for i, k := range g.settings.Track.kinds() {
		g.kinds[i], g.exposure[i] = k, Cell(i)
		if i == 0 || k == safeZone || k == travelZone {
			g.exposure[i] = sheltered
		}
	}
	g.kinds[0], g.kinds[g.last] = endBase, endBase
	for role := range Skuller + 1 {
		for cell := range g.last + 1 {
			*g.outlook(role, cell) = g.survey(role, cell)
		}
	}
}

func (g *Game) survey(role Role, cell Cell) outlook {
	o := outlook{price: notForSale, behind: g.findBase(cell, -role.direction())}
	for face := range Face(faceRoom) {
		switch {
		case face < BaseFace:
			o.reach[face] = g.step(cell, role.direction()*int(face+1))
		case face == BaseFace:
			o.reach[face] = g.findBase(cell, role.direction())
		default:
			o.reach[face] = NoCell
		}
	}
	s := &g.settings
	overshoots := func(face Face) bool { return face != CardFace && o.reach[face] == NoCell }
	o.mayOvershoot = s.BaseSkipsOccupied || slices.ContainsFunc(s.Dice.First, overshoots) || slices.ContainsFunc(s.Dice.Second, overshoots)
	past := role.direction()*(int(cell)-s.Track.Bases[s.Track.BuyFromBase-1]) >= 0
	next := o.reach[BaseFace]
	if (past || role == Skuller && s.AnySkullerBuys) && next != NoCell && (next != g.Goal(role) || s.BuyEndBases) {
		o.price = g.prices.Base
	}
	return o
}

// direction is the sign of a step forward.
func (role Role) direction() int { return 1 - 2*int(role) }

// step returns the cell at a signed distance, or NoCell if that is off the track.
func (g *Game) step(from Cell, distance int) Cell {
	if to := int(from) + distance; to >= 0 && to <= int(g.last) {
		return Cell(to)
	}
	return NoCell
}

// findBase returns the first base after a cell in a direction, or NoCell.
func (g *Game) findBase(from Cell, direction int) Cell {
	cell := g.step(from, direction)
	for cell != NoCell && g.kinds[cell] != baseCell && g.kinds[cell] != endBase {
		cell = g.step(cell, direction)
	}
	return cell
}

// baseNumber counts from 1, and is 0 for a cell that is no base.
func (g *Game) baseNumber(cell Cell) int { return slices.Index(g.settings.Track.Bases, int(cell)) + 1 }

func (g *Game) outlook(role Role, cell Cell) *outlook { return &g.outlooks[2*uint(cell)+uint(role%2)] }

// Goal is the cell that a role runs to: the last base, or Base 1.
func (g *Game) Goal(role Role) Cell {
	if role == Skuller {
		return 0
	}
	return g.last
}

// Reach is where a face would take a piece on an empty track. It is NoCell for
// CardFace, and for a face that overshoots the end (SK-7, SK-8).
func (g *Game) Reach(role Role, from Cell, face Face) Cell {
	return g.outlook(role, from).reach[face%faceRoom]
}

// Target is Reach for the mover, among the other pieces.
func (g *Game) Target(v *View, face Face) Cell {
	p := v.Mover()
	if g.settings.BaseSkipsOccupied && face == BaseFace {
		return g.nextEmptyBase(v, p.Role, p.Cell)
	}
	return g.Reach(p.Role, p.Cell, face)
}

// nextEmptyBase returns the first empty base ahead of a piece, or NoCell.
func (g *Game) nextEmptyBase(v *View, role Role, from Cell) Cell {
	base := g.Reach(role, from, BaseFace)
	for base != NoCell && !v.open(base) {
		base = g.Reach(role, base, BaseFace)
	}
	return base
}

// CardTarget is where a card takes a piece (SK-4). A backward card stops at the
// end of the track. The result is NoCell if the piece does not move, as when a
// forward card overshoots (SK-7, SK-8).
func (g *Game) CardTarget(card *Card, role Role, from Cell) Cell {
	to := NoCell
	switch card.Effect {
	case forward:
		to = g.step(from, role.direction()*card.By)
	case back:
		to = Cell(max(0, min(int(g.last), int(from)-role.direction()*card.By)))
	case forwardBases:
		to = from
		for n := 0; n < card.By && to != NoCell; n++ {
			to = g.Reach(role, to, BaseFace)
		}
	case backBases:
		to = from
		for n := 0; n < card.By && g.outlook(role, to).behind != NoCell; n++ {
			to = g.outlook(role, to).behind
		}
	}
	if to == from {
		return NoCell
	}
	return to
}

// ResumeCell is where a Baserunner that is arrested on a cell goes on from.
func (g *Game) ResumeCell(arrest Cell) Cell {
	if g.settings.ResumeFromBase && arrest > 0 {
		return g.outlook(Baserunner, arrest).behind
	}
	return arrest
}
