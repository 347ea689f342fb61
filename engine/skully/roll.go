package skully

import "github.com/playtest/playtest/engine"

// A throw is one way for the two special dice to fall.
type throw struct {
	faces [2]Face
	// keys are the faces' keys in the metric of the dice.
	keys [2]uint8
	// choices has a bit for each move that the faces allow.
	choices uint16
}

func (g *Game) listThrows() {
	for _, first := range g.settings.Dice.First {
		for _, second := range g.settings.Dice.Second {
			choices := first.moves(FirstDie)
			if second != first {
				choices |= second.moves(SecondDie)
			}
			g.throws = append(g.throws, throw{[2]Face{first, second}, [2]uint8{g.dieKeys[first], g.dieKeys[second]}, choices})
		}
	}
}

// moves has a bit for each way to use a face on the given die. Nothing is learnt
// between taking CARD and choosing a deck, so the two are one move.
func (f Face) moves(die engine.Move) uint16 {
	if f == CardFace {
		return 1<<CardFromA | 1<<CardFromB
	}
	return 1 << die
}

// roll throws the two special dice, and offers a choice between them (SK-3). If
// there is none to make, it uses the one face.
func (r referee) roll(p *Player, c engine.Chance) {
	thrown := &r.throws[c.Roll(specialDice, int(p.turns), int(r.Seat), len(r.throws))]
	r.Dice, r.offered = thrown.faces, thrown.choices
	if t := r.tally; t != nil {
		t.Rolled(r.die, int(thrown.keys[0]))
		t.Rolled(r.die, int(thrown.keys[1]))
	}
	if r.tally.Recording() || p.Status == Jailed || r.outlook(p.Role, p.Cell).mayOvershoot {
		r.reviewRoll(p)
	}
	if r.offered&(r.offered-1) == 0 && r.offered != 0 {
		r.useFace(p, r.Dice[r.offered>>SecondDie&1])
	}
}

// reviewRoll takes back the offer of a roll that leaves a piece in jail, and of a
// face that overshoots the end. If both do, the turn is lost (SK-7, SK-8).
func (r referee) reviewRoll(p *Player) {
	if r.tally.Recording() {
		r.tellRoll()
	}
	if p.Status == Jailed && !r.rollsOutOfJail(p) {
		r.offered = 0
		return
	}
	illegal := r.overshoots(r.Dice[0])<<FirstDie | r.overshoots(r.Dice[1])<<SecondDie
	switch r.offered &^= illegal; {
	case r.offered == 0:
		r.loseTurn(overshot)
	case r.settings.IllegalDiePasses && illegal != 0:
		r.offered |= 1 << Pass
	}
}

// overshoots is 1 for a face that the mover may not use, and otherwise 0.
func (r referee) overshoots(face Face) uint16 {
	return uint16(bit(face != CardFace) & bit(r.Target(r.View, face) == NoCell))
}

// useFace moves by the chosen number or BASE, and ignores the other die (SK-3).
func (r referee) useFace(p *Player, face Face) {
	r.offered = 0
	r.tally.Chose(r.die, int(r.dieKeys[face%faceRoom]))
	// Most moves end on a free cell with no effect, and are then simply made.
	to := r.Reach(p.Role, p.Cell, face)
	if bit(r.kinds[to] < endBase)&bit(r.open(to)) != 0 && !r.tally.Recording() {
		p.Status, p.Cell = Racing, to
		r.expose(r.Seat, r.exposure[to])
		return
	}
	if r.tally.Recording() {
		r.tellChoice(face)
	}
	r.land(r.Target(r.View, face), true)
}

// useCardFace draws, and the die itself moves nothing (SK-4).
func (r referee) useCardFace(s *State, deck int, c engine.Chance) {
	r.tally.Chose(r.die, int(r.dieKeys[CardFace]))
	if r.tally.Recording() {
		r.tellChoice(CardFace)
	}
	r.draw(s, deck, c)
}
