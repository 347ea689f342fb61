package deadend

import "math/bits"

// CanDraw reports whether the deck or the discards hold a card.
func (t *Table) CanDraw() bool { return t.DeckSize > 0 || t.Discards != Cards{} }

// sprung is the trap that the picked heir has landed on.
func (g *Game) sprung(t *Table) int { return g.floor.trapAt(t.Pawns[t.Picked]) }

func (g *Game) matches(t *Table, design int) bool {
	return g.parts.Designs[design].Springs(g.sprung(t))
}

// onlyDetectivesLeft reports whether every other card is in a hand.
func (r *referee) onlyDetectivesLeft() bool {
	held := 0
	for _, size := range r.t.HandSizes {
		held += int(size)
	}
	return held+r.parts.Designs[Detective].Copies == r.settings.Deck.size()
}

// draw takes cards until one is no detective card (DE-19, DE-25), and reports
// whether it got one.
func (r *referee) draw() bool {
	s, t := r.s, r.t
	t.HandLocked = r.settings.DrawLocksTurn // DE-23
	for {
		if t.DeckSize == 0 {
			r.reshuffle()
		}
		t.DeckSize--
		design := s.deck[t.DeckSize]
		s.deck[t.DeckSize] = 0
		if design != Detective {
			s.drawn, t.Phase = design, PhaseDrawn
			r.tally.Count(r.cardsDrawn, r.kindKey(int(design)), 1)
			r.tellDraw(int(design))
			return true
		}
		t.Discards[Detective]++
		t.DetectiveAt++
		r.tellDetective()
		if int(t.DetectiveAt) == r.settings.DetectiveSteps { // DE-31
			r.end(detectiveArrived, int(t.Portrait))
			return false
		}
		if t.DeckSize == 0 && r.settings.OnePass && r.onlyDetectivesLeft() {
			r.tellDrawStopped()
			return false
		}
	}
}

// reshuffle makes a new deck (DE-26). The discards lie face up, so every seat
// learns which cards its rivals hold between them, and how many each of them has.
func (r *referee) reshuffle() {
	r.t.reshuffles++
	r.t.older = r.t.HandSizes
	for seat := range r.Seats() {
		for design, d := range r.parts.Designs {
			r.s.heldBack[seat][design] = uint8(d.Copies) - r.t.Discards[design] - r.s.hands[seat][design]
		}
	}
	r.shuffleDiscards()
	r.tellReshuffle()
}

func (r *referee) takeDrawn() (design int) {
	design, r.s.drawn = int(r.s.drawn), 0
	return design
}

// keepDrawn puts the drawn card in the hand (DE-20). It returns false if the
// mover must now discard.
func (r *referee) keepDrawn() (finished bool) {
	t, design := r.t, r.takeDrawn()
	r.s.hands[t.Mover][design]++
	t.HandSizes[t.Mover]++
	r.tellKeep(design)
	if limit := r.settings.HandLimit; limit > 0 && int(t.HandSizes[t.Mover]) > limit {
		t.Phase = PhaseDiscard
		return false
	}
	return true
}

// giveUp takes a card from a hand, in plain sight.
func (r *referee) giveUp(seat, design int) {
	r.s.hands[seat][design]--
	r.t.HandSizes[seat]--
	r.t.older[seat] = min(r.t.older[seat], r.t.HandSizes[seat])
	for rival := range r.Seats() {
		if known := &r.s.heldBack[rival][design]; rival != seat && *known > 0 {
			*known--
		}
	}
}

// spring kills the picked heir with a card, which is discarded (DE-21).
func (r *referee) spring(design int, justDrawn bool) {
	t, heir := r.t, int(r.t.Picked)
	t.Discards[design]++
	t.Alive &^= 1 << heir
	r.countKill(design)
	r.tellKill(design, justDrawn)
	if owner := int(r.s.owners[heir]); r.ousts() && r.s.living(owner) == 0 {
		r.oust(owner)
	}
	if heir == int(t.Portrait) {
		r.tally.Count(r.portraitChanges, byDeath, 1)
		r.nextPortrait()
	}
	switch {
	case t.Alive.Len() == 1: // DE-32
		r.end(lastHeir, int(t.Portrait))
	case r.settings.LastPlayerWins && bits.OnesCount8(t.Out) == r.Seats()-1:
		r.end(lastPlayer, int(t.Portrait))
	}
}

// ousts reports whether players can go out. With two they cannot (DE-29), nor
// under any deal with unseen cards, since nobody would know that they were out.
func (g *Game) ousts() bool { return g.Seats() > 2 && g.parts.Deal.Unseen == 0 }

// oust puts a seat out of the game (DE-28).
func (r *referee) oust(seat int) {
	t := r.t
	t.Out |= 1 << seat
	t.outAt[seat] = t.turn
	r.tellOut(seat)
	for design := range r.parts.Designs {
		for r.s.hands[seat][design] > 0 {
			r.giveUp(seat, design)
			t.Discards[design]++
		}
	}
	if seat == int(t.Mover) {
		t.Dice, t.mayChange = [2]uint8{}, false
	}
}

// living is a seat's heirs that are alive.
func (s *State) living(seat int) (heirs HeirSet) {
	for heir := range s.table.Alive.All {
		if int(s.owners[heir]) == seat {
			heirs |= 1 << heir
		}
	}
	return heirs
}
