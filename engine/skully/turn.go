package skully

import "github.com/playtest/playtest/engine"

// playOn starts turn after turn, until a player has a choice or the game ends. A
// step that offers no move has ended its turn.
func (r referee) playOn(c engine.Chance) {
	for r.offered == 0 && r.ending == notOver {
		if int(r.Turn) >= r.settings.MaxTurns {
			r.finish(turnCap)
			return
		}
		r.Seat = r.follower[r.Seat%maxPlayers]
		p := r.Mover()
		r.Turn++
		p.turns++
		r.draws, r.spent = 0, 0
		if bit(p.Status > Freed)|bit(p.hasCard())|bit(r.canBuy(p)) != 0 {
			if r.openTurn(p); r.offered != 1<<Roll {
				continue
			}
		}
		r.roll(p, c)
	}
}

// canBuy reports whether the next base is for sale to a player who has the cash
// (SK-20). The account does not count (SK-31).
func (r referee) canBuy(p *Player) bool { return p.Cash >= r.outlook(p.Role, p.Cell).price }

// openTurn offers the roll, and what a player may do before it: buy a base,
// advance with a card (SK-28), or leave jail.
func (r referee) openTurn(p *Player) {
	switch {
	case p.Status <= Freed:
		r.offered = uint16(1<<Roll | bit(r.canBuy(p))<<Buy | bit(p.hasCard())<<Advance)
		if r.settings.BaseSkipsOccupied && r.Target(r.View, BaseFace) == NoCell {
			r.offered &^= 1 << Advance
		}
	case p.Status == Jailed:
		r.openJailTurn(p)
	default:
		p.Status = Racing
		r.loseTurn(missed)
	}
}

// buy pays the bank and moves to the next base, which is an attack if that is
// occupied (SK-20, SK-21).
func (r referee) buy() {
	p := r.Mover()
	p.Cash -= r.prices.Base
	r.tally.Count(r.purchases, int(r.Seat), 1)
	to := r.Reach(p.Role, p.Cell, BaseFace)
	if r.tally.Recording() {
		r.tellPurchase(to)
	}
	r.land(to, !r.settings.BuyerStays)
	r.goOnAfter(Buy, r.settings.BuyAndRoll)
}

// advanceByCard spends a jail-free card as if it were the BASE face (SK-28).
func (r referee) advanceByCard() {
	r.Mover().discardJailFree()
	if r.tally.Recording() {
		r.tellAdvance()
	}
	r.land(r.Target(r.View, BaseFace), true)
	r.goOnAfter(Advance, r.settings.CardAndRoll)
}

// goOnAfter continues a turn after a move that comes in addition to the roll.
func (r referee) goOnAfter(m engine.Move, alsoRolls bool) {
	if alsoRolls && r.ending == notOver {
		r.spent |= 1 << m
		r.openTurn(r.Mover())
		r.offered &^= uint16(r.spent)
	}
}

// land ends a move of the mover's own. On a rival that is an attack (SK-11),
// after which it advances if onward is set. Otherwise the cell has its effect.
func (r referee) land(to Cell, onward bool) {
	p := r.Mover()
	defender, attacks := r.Defender(to)
	if r.tally.Recording() {
		r.tellMove(r.Seat, to, "moves")
	}
	p.Status = Racing
	r.put(r.Seat, to)
	switch k := r.kinds[to]; {
	case attacks:
		r.attack(defender, onward)
	case k < endBase:
	case k == endBase:
		r.reachEnd(p)
	case k == jailSpace:
		r.arrest(p)
	case r.draws == 0 || r.settings.DrawsChain && r.draws < maxChain:
		r.offerDecks()
	}
}

// put stands a seat's piece on a cell.
func (r referee) put(seat uint8, cell Cell) {
	r.Players[seat%maxPlayers].Cell = cell
	r.expose(seat, r.exposure[cell])
}

// reachEnd promotes a Baserunner on the last base (SK-5), and lets a Skuller on
// Base 1 win (SK-6).
func (r referee) reachEnd(p *Player) {
	switch {
	case p.Role == Baserunner && p.Cell == r.last:
		r.promote(byLastBase)
	case p.Role == Skuller && p.Cell == 0:
		r.finish(reachedHome)
	}
}

// promote makes the mover a Skuller.
func (r referee) promote(how promotion) {
	p := r.Mover()
	p.Role = Skuller
	r.reachedLast |= bit(p.Cell == r.last) << r.Seat
	r.countPromotion(how)
	if r.tally.Recording() {
		r.tellPromotion(how)
	}
}

// finish ends the game. Unless it ran into the cap, the mover wins the prize
// (SK-32).
func (r referee) finish(how ending) {
	r.ending = how
	if how != turnCap {
		r.Mover().Account += r.prices.Prize
	}
	r.countEnding()
	if r.tally.Recording() {
		r.tellEnding()
	}
}
