package player

import "github.com/playtest/playtest/engine/deadend"

// decisive is the worth of a certain win, beyond any sum of weights.
const decisive = 1_000_000

// at is the worth of the pawn on a cell.
func (s *Stance) at(c spot) int {
	return s.Life + (s.Near*int(c.near)+s.Door*int(c.door)+s.Exposure*int(c.exposure))>>wholeBits
}

// most is the most that the pawn can be worth after a move with that outlook.
func (s *Stance) most(o *outlook) int {
	best := func(weight int, low, high int16) int { return max(weight*int(low), weight*int(high)) }
	return s.Life + (best(s.Near, o.low.near, o.high.near)+best(s.Door, o.low.door, o.high.door)+
		best(s.Exposure, o.low.exposure, o.high.exposure))>>wholeBits
}

// mix weighs what happens with some chance against what happens otherwise.
func mix(chance, then, otherwise int) int {
	return (chance*then + (whole-chance)*otherwise) >> wholeBits
}

// appraise works out, once for a decision, what every heir and a draw are worth.
func (p *Player) appraise(v *deadend.View) {
	p.view, p.own = v, 0
	if p.Reading != nil {
		p.beliefs.Infer(p.parts.Deal, v, p.Reading)
	}
	for heir := range v.Alive.All {
		if v.Owners[heir] == v.Seat {
			p.own |= 1 << heir
		}
		p.stances[heir] = p.stance(heir, heir == int(v.Portrait))
	}
	p.countCards()
}

// mine is the chance that the heir's win would be this player's.
func (p *Player) mine(heir int) int {
	if p.own.Has(heir) || p.Reading == nil {
		return wholeIf(p.own.Has(heir))
	}
	return p.beliefs.Chance[heir][unseen] / p.parts.Deal.Players
}

func (p *Player) stance(heir int, leads bool) Stance {
	own, rival := p.Own, p.Rival
	if leads {
		late := p.Late / (p.rules.DetectiveSteps - int(p.view.DetectiveAt))
		own, rival = p.OwnLead, p.RivalLead
		own.Life += late
		rival.Life -= late / (p.parts.Deal.Players - 1)
	}
	switch {
	case p.own.Has(heir):
		return own
	case p.Reading == nil:
		return rival
	}
	p.readRival(heir, leads, &rival)
	mine := p.mine(heir)
	return Stance{
		mix(mine, own.Life, rival.Life), mix(mine, own.Near, rival.Near),
		mix(mine, own.Door, rival.Door), mix(mine, own.Exposure, rival.Exposure),
	}
}

// readRival adjusts a stance to the heir's likely owner. A lead whose owner
// moves next must be blocked now, but the players in between will block any
// other at their own cost.
func (p *Player) readRival(heir int, leads bool, s *Stance) {
	urgency, rivals, between, seats := 0, 1, 0, p.parts.Deal.Players
	for seat := (int(p.view.Seat) + 1) % seats; seat != int(p.view.Seat); seat = (seat + 1) % seats {
		if p.view.Out>>seat&1 != 0 {
			continue
		}
		chance := p.beliefs.Chance[heir][seat] + p.beliefs.Chance[heir][unseen]/seats
		urgency, rivals = urgency+chance*p.Reading.Urgency[between], rivals+chance
		if between++; p.beliefs.left[seat] == 1 && seats > 2 {
			s.Life -= chance * p.Reading.Oust >> wholeBits
		}
	}
	if leads {
		s.Near, s.Door = s.Near*urgency/(100*rivals), s.Door*urgency/(100*rivals)
	}
}

// promotion is what the heir gains in worth by becoming the lead, when the
// player can still move it by spare steps this turn.
func (p *Player) promotion(heir, spare int) int {
	if p.canSprint(heir, spare) {
		return p.Win
	}
	here := p.spots[p.view.Pawns[heir]]
	lead, ordinary := p.stance(heir, true), p.stance(heir, false)
	return lead.at(here) - ordinary.at(here)
}

// canSprint reports whether the heir, as the lead, could win for this player
// with a move of spare steps.
func (p *Player) canSprint(heir, spare int) bool {
	return (p.own & p.view.Movable()).Has(heir) && p.canEscape(p.view.Pawns[heir], spare)
}

// succession is the expected worth of turning to the next portrait.
func (p *Player) succession(spare int) int {
	if p.Foresight == 0 {
		return 0
	}
	sum, heirs := 0, p.game.Successors(p.view)
	for heir := range heirs.All {
		sum += p.promotion(heir, spare)
	}
	return sum * p.Foresight / (100 * heirs.Len())
}

// kill is the worth of the heir's death on a cell. succession counts if it leads.
func (p *Player) kill(heir int, c deadend.Cell, succession int) int {
	v := p.view
	switch rest := v.Alive &^ (1 << heir); {
	case rest&^p.own == 0:
		return decisive
	case rest&p.own == 0 && p.own != 0 && p.parts.Deal.Unseen == 0:
		return -decisive
	case heir == int(v.Portrait):
		return succession - p.stances[heir].at(p.spots[c])
	}
	return -p.stances[heir].at(p.spots[c])
}
