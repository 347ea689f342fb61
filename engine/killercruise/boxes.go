package killercruise

import "github.com/playtest/playtest/engine"

// A placement is an item, which is a symbol or aPassenger, and where it goes:
// to an assistance task, or home, which is the main task or the reserve.
type placement uint16

const (
	aPassenger = MaxSymbols
	home       = AssistanceTasks
)

func placeMove(item, target int) engine.Move { return move(Place, item<<3|target) }
func (p placement) item() int                { return int(p >> 3) }
func (p placement) target() int              { return int(p & 7) }

// MainMove puts a symbol on a matching box of the main task.
func MainMove(symbol int) engine.Move { return placeMove(symbol, home) }

// StarMove puts a symbol on a star of an assistance task, from 0.
func StarMove(symbol, task int) engine.Move { return placeMove(symbol, task) }

// PassengerMove puts a passenger on a box of an assistance task, from 0.
func PassengerMove(task int) engine.Move { return placeMove(aPassenger, task) }

// ReserveMove puts a passenger in the player's reserve.
func ReserveMove() engine.Move { return placeMove(aPassenger, home) }

// fits reports whether the player has the item and the target has room for it
// (KC-11, KC-18).
func (g *Game) fits(s *State, p placement) bool {
	item, target, boxes := p.item(), p.target(), &s.Boxes[g.pool[s.Seat]]
	switch {
	case item > aPassenger || target > home || s.Hand.Haul.Count(item) == 0:
		return false
	case item == aPassenger && target == home:
		return s.Players[s.Seat].Circled < g.slots
	case item == aPassenger:
		return boxes.Passengers[target] > 0
	case target == home:
		return boxes.Main.Count(item) > 0
	}
	return boxes.Stars[target] > 0
}

func (g *Game) eachPlacement(s *State, visit func(engine.Move)) {
	for item := range aPassenger + 1 {
		for target := home; target >= 0 && s.Hand.Haul.Count(item) > 0; target-- {
			if m := placeMove(item, target); g.fits(s, placement(m)) {
				visit(m)
			}
		}
	}
}

// canPlace reports whether anything in the hand fits anywhere.
func (g *Game) canPlace(s *State) bool {
	haul, boxes := s.Hand.Haul, &s.Boxes[g.pool[s.Seat]]
	var none [AssistanceTasks]uint8
	if haul.Passengers() > 0 && (s.Players[s.Seat].Circled < g.slots || boxes.Passengers != none) {
		return true
	}
	kinds := haul.Kinds()
	return kinds != 0 && (boxes.Stars != none || kinds&boxes.Main.Kinds() != 0)
}

func (g *Game) place(s *State, p placement, t *engine.Tally) {
	if t.Recording() {
		g.tellPlacement(s, p, t)
	}
	item, target, boxes := p.item(), p.target(), &s.Boxes[g.pool[s.Seat]]
	s.Hand.Haul -= OneSymbol(item)
	switch {
	case item == aPassenger && target == home:
		s.Players[s.Seat].Reserve++
		s.Players[s.Seat].Circled++
	case item == aPassenger:
		boxes.Passengers[target]--
		t.Count(g.spent, spentOnTask, 1)
	case target == home:
		boxes.Main -= OneSymbol(item)
		t.Count(g.symbols, symbolOnMain, 1)
	default:
		boxes.Stars[target]--
		t.Count(g.symbols, symbolOnStar, 1)
	}
}

// discard loses what fits nowhere: nothing carries over.
func (g *Game) discard(s *State, t *engine.Tally) {
	if haul := s.Hand.Haul; haul != 0 {
		t.Count(g.symbols, symbolLost, haul.Symbols())
		t.Count(g.spent, spentOnNothing, haul.Passengers())
		if t.Recording() {
			g.tellLost(s, t)
		}
		s.Hand.Haul = 0
	}
}
