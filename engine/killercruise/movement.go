package killercruise

import "github.com/playtest/playtest/engine"

// A leg is one straight part of a die's move, which a jump may end. From its low
// bits up it has the direction (2), the steps (3), 1 more than the staircase to
// jump to (5), the die's face (3), and the pips that the die is played as (3).
type leg uint16

// courseBits is the part of a leg that says where it goes.
const courseBits = 10

func course(direction, steps, jump int) leg { return leg(direction | steps<<2 | jump<<5) }
func (l leg) withDie(face, pips int) leg    { return l | leg(face<<courseBits|pips<<(courseBits+3)) }
func (l leg) direction() int                { return int(l & 3) }
func (l leg) steps() int                    { return int(l >> 2 & 7) }
func (l leg) jump() int                     { return int(l >> 5 & 31) }
func (l leg) face() uint8                   { return uint8(l >> courseBits & 7) }
func (l leg) pips() uint8                   { return uint8(l >> (courseBits + 3)) }

// A walker is a copy of a player in mid-turn, on which legs can be tried.
type walker struct {
	game  *Game
	deck  *Deck
	locks Locks
	Player
	Hand
}

func (g *Game) walker(s *State) walker {
	return walker{g, g.decks[s.Seat], s.Locks, s.Players[s.Seat], s.Hand}
}

// take walks a leg, and reports whether it was legal. If not, w is spoilt.
func (w *walker) take(l leg) bool {
	if !w.useDie(l) || !w.goStraight(l) || l.jump() > 0 && !w.jump(l) {
		return false
	}
	if w.mustLeave && w.deck.open[w.locks].Has(w.At) {
		w.mustLeave = false
	}
	if w.walked < w.pips {
		return l.jump() > 0 // KC-13: only a staircase lets a line turn
	}
	return w.finishDie()
}

// useDie begins either unused die (KC-12), or goes on with the one in progress.
func (w *walker) useDie(l leg) bool {
	switch {
	case w.pips > 0:
		return l.face() == w.face && l.pips() == w.pips && l.steps() > 0
	case l.face() == 0 || l.pips() == 0 || l.pips() > MaxPips: // KC-19
		return false
	case l.face() == w.dice[0]:
		w.dice[0] = 0
	case l.face() == w.dice[1]:
		w.dice[1] = 0
	default:
		return false
	}
	w.face, w.pips = l.face(), l.pips()
	w.diceUsed++
	return l.steps() > 0 || w.game.settings.StandingJump && l.direction() == 0
}

// goStraight walks a leg's steps (KC-13). A pip that is added to the die is
// paid for before it is walked (KC-19).
func (w *walker) goStraight(l leg) bool {
	steps := l.steps()
	if steps > int(w.pips-w.walked) || steps > 0 && w.deck.Lanes(w.locks, w.At)>>(8*l.direction()+steps-1)&1 == 0 {
		return false
	}
	for range steps {
		if w.walked++; w.walked > w.face && !w.spend() || !w.enter(Field(int(w.At)+offsets[l.direction()])) {
			return false
		}
	}
	return true
}

// jump goes from one staircase to another, and enters that too (KC-15, KC-16).
func (w *walker) jump(l leg) bool {
	if l.jump() > len(w.deck.staircases) || !w.deck.stairs.Has(w.At) {
		return false
	}
	to := w.deck.staircases[l.jump()-1]
	return to != w.At && w.deck.admits(w.locks, w.At, to) && w.enter(to)
}

// enter moves onto a field. The first time collects what is on it (KC-17), and
// any later time costs a passenger (KC-14, KC-20).
func (w *walker) enter(f Field) bool {
	if w.At = f; w.Entered.Has(f) {
		return w.spend()
	}
	w.Entered.Add(f)
	if w.deck.open[w.locks].Has(f) {
		item := w.deck.item(f)
		w.Haul += item
		if !w.game.settings.SpendAtOnce {
			w.waiting += uint8(item.Passengers())
		}
	}
	return true
}

// spend gives up a passenger from the reserve, or else one just gained, which
// passes through the reserve (KC-21). The other order would never leave more.
func (w *walker) spend() bool {
	switch {
	case w.Reserve > 0:
		w.Reserve--
	case w.Haul.Passengers() > int(w.waiting) && w.Circled < w.game.slots:
		w.Haul -= OnePassenger
		w.Circled++
	default:
		return false
	}
	return true
}

// finishDie pays for the pips taken off the die (KC-19). A player whose die
// ends in the last room has arrived (KC-29).
func (w *walker) finishDie() bool {
	for pips := w.pips; pips < w.face; pips++ {
		if !w.spend() {
			return false
		}
	}
	w.face, w.pips, w.walked, w.waiting = 0, 0, 0, 0
	last := w.game.LastRoom(w.locks)
	w.Arrived = last != NoRoom && w.deck.Room(w.At) == last
	return true
}

// canFinish reports whether the turn can come to a legal end from here.
func (w *walker) canFinish() bool { return w.pips == 0 && !w.mustLeave || canGoOn(*w) }

func canGoOn(w walker) bool {
	return !w.eachLeg(func(_ leg, after walker) bool { return (after.pips > 0 || after.mustLeave) && !canGoOn(after) })
}

// eachLeg visits the legs that can be taken, each with the walker after it,
// while visit returns true. It reports whether it got to the end.
func (w *walker) eachLeg(visit func(leg, walker) bool) bool {
	if w.pips > 0 {
		return w.eachCourse(int(w.face), int(w.pips), visit)
	}
	for i, face := range w.dice {
		if face == 0 || i == 1 && face == w.dice[0] {
			continue
		}
		for pips := 1; pips <= MaxPips; pips++ {
			if !w.eachCourse(int(face), pips, visit) {
				return false
			}
		}
	}
	return true
}

func (w *walker) eachCourse(face, pips int, visit func(leg, walker) bool) bool {
	try := func(direction, steps, jump int) bool {
		l, after := course(direction, steps, jump).withDie(face, pips), *w
		return !after.take(l) || visit(l, after)
	}
	tryJumps := func(direction, steps int) bool {
		for jump := range w.deck.staircases {
			if !try(direction, steps, jump+1) {
				return false
			}
		}
		return true
	}
	rest, spot := pips-int(w.walked), &w.deck.spots[w.At]
	lanes := w.deck.Lanes(w.locks, w.At).Within(rest)
	// A rough bound on what can be paid spares most of the trials.
	if w.pips > 0 || abs(pips-face) <= int(w.Reserve)+w.Haul.Passengers()+(spot.passengers&lanes).Len() {
		for ends := lanes &^ lanes.Within(rest-1); ends != 0; ends &= ends - 1 {
			if !try(ends.First()/8, rest, 0) {
				return false
			}
		}
	}
	for stairs := lanes & spot.stairs; stairs != 0; stairs &= stairs - 1 {
		if bit := stairs.First(); !tryJumps(bit/8, bit%8+1) {
			return false
		}
	}
	return w.pips > 0 || !w.game.settings.StandingJump || !w.deck.stairs.Has(w.At) || tryJumps(0, 0)
}

// mustLeave reports whether the literal reading of KC-24 binds a seat: it is in
// a locked room, and the pair can take it out without a passenger being spent.
func (g *Game) mustLeave(s *State, seat int, pair Pair) bool {
	p := &s.Players[seat]
	if !g.settings.MustLeave || g.decks[seat].open[s.Locks].Has(p.At) {
		return false
	}
	w := walker{g, g.decks[seat], s.Locks, *p, Hand{dice: pair, mustLeave: true}}
	w.Reserve, w.Circled = 0, g.slots
	return w.canFinish()
}

// walk makes a legal leg.
func (g *Game) walk(s *State, l leg, t *engine.Tally) {
	w := g.walker(s)
	w.take(l)
	if t != nil {
		g.countLeg(s, l, &w, t)
	}
	if t.Recording() {
		g.tellLeg(s, l, &w, t)
	}
	s.Players[s.Seat], s.Hand = w.Player, w.Hand
}

// Preview returns the player and their hand as they would be after a legal move
// of the phase Walk.
func (g *Game) Preview(s *State, m engine.Move) (Player, Hand) {
	w := g.walker(s)
	if m != Stop {
		w.take(leg(m))
	}
	return w.Player, w.Hand
}

// eachField visits the fields that a legal leg from a field enters, in order.
func (d *Deck) eachField(from Field, l leg, visit func(Field)) {
	for step := range l.steps() {
		visit(from.Along(8*l.direction() + step))
	}
	if l.jump() > 0 {
		visit(d.staircases[l.jump()-1])
	}
}
