package skully

import (
	"slices"

	"github.com/playtest/playtest/engine"
	"github.com/playtest/playtest/engine/skully"
)

// turns is a length of time in 1024ths of a turn. Every bot but casual judges a
// position by the time that it still needs to win, so less is better.
type turns int32

const (
	turn turns = 1024
	won  turns = 0
	// never is the cost of an illegal move.
	never turns = 1 << 29
	// sweeps bounds the solving of a track on which some cells never reach the end.
	sweeps = 200
	// cardWorth is what a jail-free card is kept for. It is set by reasoning: it
	// saves about two turns, for about one holder in four.
	cardWorth = turn / 2
)

// A prospect is what lies before a piece of one role on one cell.
type prospect struct {
	// faces is the time to go after using each face, and reach where it leads.
	faces [16]turns
	reach [16]skully.Cell
	// ahead is the time to go from the start of a turn, and landed the time to go
	// on landing, with the cell's effect still to come.
	ahead, landed turns
	// deck is the better one to draw from: 0 for A, 1 for B.
	deck engine.Move
}

// A pace is the race solved for a piece that is alone on the track, has no money,
// and draws from full decks. It comes from the content and the rulings alone.
type pace struct {
	game      *skully.Game
	settings  skully.Settings
	prospects []prospect // by cell, then role
	// wait is the time that a prisoner expects to lose, by the rolls failed so far.
	wait []turns
}

func (p *pace) at(role skully.Role, cell skully.Cell) *prospect {
	return &p.prospects[2*uint(cell)+uint(role)]
}

// solvePace runs value iteration, sweeping back from the finish.
func solvePace(g *skully.Game) *pace {
	p := &pace{game: g, settings: g.Settings()}
	p.solveJail()
	last := g.Goal(skully.Baserunner)
	p.prospects = make([]prospect, 2*(int(last)+1))
	for sweep, changed := 0, true; changed && sweep < sweeps; sweep++ {
		changed = false
		for cell := range last {
			changed = p.update(skully.Skuller, cell+1) || changed
		}
		p.at(skully.Baserunner, last).landed = p.at(skully.Skuller, last).ahead
		for cell := range last {
			changed = p.update(skully.Baserunner, last-1-cell) || changed
		}
	}
	return p
}

func (p *pace) solveJail() {
	dice := p.settings.Dice
	rolls, pairs := turns(len(dice.First)*len(dice.Second)), turns(0)
	for _, first := range dice.First {
		for _, second := range dice.Second {
			if first == second {
				pairs++
			}
		}
	}
	onPair, onFailure := unless(p.settings.JailPairMoves, turn), unless(p.settings.LastJailRollMoves, turn)
	p.wait = make([]turns, dice.JailRolls)
	for failed := dice.JailRolls - 1; failed >= 0; failed-- {
		p.wait[failed] = (pairs*onPair + (rolls-pairs)*onFailure) / rolls
		onFailure = turn + p.wait[failed]
	}
}

// unless is a cost that a ruling may waive.
func unless(waived bool, cost turns) turns {
	if waived {
		return 0
	}
	return cost
}

// update works out one cell's values afresh, and reports whether they changed.
func (p *pace) update(role skully.Role, cell skully.Cell) bool {
	here := p.at(role, cell)
	a, b := p.draw(p.settings.Decks.A, role, cell), p.draw(p.settings.Decks.B, role, cell)
	if here.deck = 0; b < a {
		here.deck = 1
	}
	for face := range skully.CardFace + 1 {
		to := p.game.Reach(role, cell, face)
		if here.reach[face], here.faces[face] = to, never; to != skully.NoCell {
			here.faces[face] = p.at(role, to).landed
		}
	}
	here.faces[skully.CardFace] = min(a, b)

	before := here.ahead
	here.ahead = turn + p.roll(&here.faces, before)
	here.landed = p.settle(role, cell)
	if slices.Contains(p.settings.Track.DrawSpaces, int(cell)) {
		here.landed = min(a, b)
	}
	return here.ahead != before
}

// roll is the mean time to go after the better of two dice. stay is that of a
// piece that does not move.
func (p *pace) roll(faces *[16]turns, stay turns) turns {
	dice, sum := p.settings.Dice, int64(0)
	for _, first := range dice.First {
		for _, second := range dice.Second {
			best, worst := min(faces[first], faces[second]), max(faces[first], faces[second])
			if best == never || worst == never && p.settings.IllegalDiePasses {
				best = min(best, stay)
			}
			sum += int64(best)
		}
	}
	return turns(sum / int64(len(dice.First)*len(dice.Second)))
}

// draw is the mean time to go after a card from a full deck.
func (p *pace) draw(deck []skully.Card, role skully.Role, cell skully.Cell) turns {
	var sum, cards int64
	for i := range deck {
		card, after := &deck[i], p.at(role, cell).ahead
		switch to := p.game.CardTarget(card, role, cell); {
		case to != skully.NoCell && p.settings.DrawsChain:
			after = p.at(role, to).landed
		case to != skully.NoCell:
			after = p.settle(role, to)
		case card.Effect == skully.GoToJail:
			after = p.arrested(role, cell)
		case card.Effect == skully.JailFree:
			after = max(0, after-cardWorth)
		}
		sum, cards = sum+int64(after)*int64(card.Copies), cards+int64(card.Copies)
	}
	return turns(sum / cards)
}

// settle is the time to go on landing on a cell with no draw to come.
func (p *pace) settle(role skully.Role, cell skully.Cell) turns {
	switch {
	case cell == p.game.Goal(role):
		return p.at(skully.Skuller, cell).ahead
	case slices.Contains(p.settings.Track.JailSpaces, int(cell)):
		return p.arrested(role, cell)
	}
	return p.at(role, cell).ahead
}

func (p *pace) arrested(role skully.Role, cell skully.Cell) turns {
	if role == skully.Skuller {
		return p.at(role, cell).ahead + unless(!p.settings.SkullerMissesTurn, turn)
	}
	return p.at(role, p.game.ResumeCell(cell)).ahead + p.wait[0]
}

// afterAttack is the time to go for a piece that attacks a rival on a cell, if no
// third piece is in the way of its advance.
func (p *pace) afterAttack(role, rival skully.Role, cell skully.Cell, advances bool) turns {
	bases := 1
	switch {
	case role == rival:
	case role == skully.Skuller:
		advances = advances && p.settings.EliminationPays
	default:
		advances = advances && cell != p.game.Goal(role)
		role, bases = skully.Skuller, 2
	}
	for ; advances && bases > 0; bases-- {
		next := p.game.Reach(role, cell, skully.BaseFace)
		if next == skully.NoCell || next == p.game.Goal(role) && !p.settings.AttackReachesEnd {
			break
		}
		cell = next
	}
	if cell == p.game.Goal(role) {
		role = skully.Skuller
	}
	return p.at(role, cell).ahead
}
