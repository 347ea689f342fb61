package deadend

// beginTurn rolls the mover's dice (DE-7). They belong to the seat and the lap,
// so they stay the same when another player has gone out.
func (r *referee) beginTurn() {
	t := r.t
	t.turn++
	t.Phase = PhasePick
	t.Dice = r.roll(luckDice, int(t.lap), int(t.Mover))
	t.moved, t.HandLocked, t.mayChange = 0, false, t.Dice[0] == t.Dice[1]
	t.Opening = t.seated != 0
	r.tellRoll("roll", int(t.Mover), t.Dice, "")
}

// offer sets the next decision of this turn, and reports whether there is one.
func (r *referee) offer() bool {
	t := r.t
	switch {
	case t.mayChange && t.moved == 0 && t.Phase != PhasePortrait: // DE-15, unless it was just declined
		t.Phase = PhasePortrait
	case t.Dice != [2]uint8{} && r.canPickAny(t):
		t.Phase = PhasePick
	case t.mayChange && t.moved != 0:
		r.loseDice()
		t.Phase = PhasePortrait
	default:
		r.loseDice()
		return false
	}
	return true
}

// loseDice gives up the dice that no pawn can use.
func (r *referee) loseDice() {
	for i, pips := range r.t.Dice {
		if pips > 0 {
			r.tally.Count(r.diceLost, 0, 1)
			r.tellLostDie(int(pips))
			r.t.Dice[i] = 0
		}
	}
}

// playOn goes on to the next decision, through as many turns as that takes.
func (r *referee) playOn() {
	for t := r.t; t.Phase != phaseOver && !r.offer(); {
		if int(t.turn) >= r.settings.MaxTurns {
			r.end(turnCap, Unknown)
			return
		}
		r.passLeft()
		r.beginTurn()
	}
}

// passLeft gives the turn to the next seat that is still in (DE-6, DE-28).
func (r *referee) passLeft() {
	for t := r.t; ; {
		if t.Mover = (t.Mover + 1) % int8(r.Seats()); t.Mover == t.first {
			t.lap++
		}
		if t.Out>>t.Mover&1 == 0 {
			return
		}
	}
}

// keepPortrait declines the change. Under late_portrait_change, one that is
// declined before moving is offered again afterwards.
func (r *referee) keepPortrait() {
	t := r.t
	t.mayChange = r.settings.LatePortrait && t.moved == 0
	if !t.mayChange {
		note(&t.Handled[t.Mover][t.Portrait].Kept, 1)
	}
	r.tellPortraitChoice(false)
}

// changePortrait sends the top portrait to the back (DE-15).
func (r *referee) changePortrait() {
	t := r.t
	t.mayChange = false
	note(&t.Handled[t.Mover][t.Portrait].Deposed, 1)
	r.tally.Count(r.portraitChanges, byDoubles, 1)
	r.tellPortraitChoice(true)
	r.nextPortrait()
}

// nextPortrait shows the next living heir, and removes the dead on the way (DE-17).
func (r *referee) nextPortrait() {
	for t := r.t; ; {
		t.top = (t.top + 1) % uint8(r.heirs())
		t.Portrait = r.s.portraits[t.top]
		fresh := t.top >= t.shown
		t.shown = max(t.shown, t.top+1)
		alive := t.Alive.Has(int(t.Portrait))
		if alive || fresh {
			r.tellPortrait()
		}
		if alive {
			return
		}
	}
}

// move ends the picked heir's move. It returns false if that is on a trap,
// which the mover must see to before the other die is used (DE-24).
func (r *referee) move(to Cell) (finished bool) {
	t, heir := r.t, int(r.t.Picked)
	r.tellMove(to)
	r.spendDice()
	handling := &t.Handled[t.Mover][heir]
	gain := int(r.parts.StepsToExit[t.Pawns[heir]] - r.parts.StepsToExit[to])
	note(&handling.Advanced, max(gain, 0))
	note(&handling.Hindered, max(-gain, 0))
	t.Pawns[heir] = to
	t.moved |= 1 << heir
	t.seated &^= 1 << heir
	if t.Opening && t.seated == 0 {
		t.Opening = r.settings.OpeningLasts
		r.tellOpeningOver()
	}
	r.tally.Visit(r.moveEnds, to.index(r.floor.width))
	if to == r.floor.exit && heir == int(t.Portrait) { // DE-30
		r.end(escaped, heir)
	}
	trap := r.floor.trapAt(to)
	if trap == noTrap {
		return true
	}
	note(&handling.Trapped, 1)
	r.countLanding(trap)
	t.Phase = PhaseTrap
	return false
}

func (r *referee) spendDice() {
	switch t := r.t; t.Steps {
	case t.Dice[0]:
		t.Dice[0] = 0
	case t.Dice[1]:
		t.Dice[1] = 0
	default: // DE-16
		t.Dice = [2]uint8{}
	}
}
