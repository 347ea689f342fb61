package deadofwinter

import "github.com/playtest/playtest/engine"

// A Want is one comparison in a goal, as things stand.
type Want struct {
	Counter Counter
	// Symbols and Places say what is counted, where the counter has those.
	Symbols Mask[Symbol]
	Places  Mask[Place]
	// Fewer is true if the goal wants the counter low.
	Fewer bool
	// Short is how far the counter must still move. It is negative where there is
	// room to spare.
	Short int
}

// MainWants appends what the main objective asks for.
func (g *Game) MainWants(v *View, buf []Want) []Want {
	return g.wants(&v.Public, &g.objectives[v.objective].goal, &scope{seat: v.Seat, hand: &v.Hand}, buf)
}

// OwnWants appends what the seat needs in order to win.
func (g *Game) OwnWants(v *View, buf []Want) []Want {
	for _, part := range g.goalOf(&v.Secrets) {
		if part != nil {
			buf = g.wants(&v.Public, part, &scope{seat: v.Seat, hand: &v.Hand}, buf)
		}
	}
	return buf
}

// wants follows only the nearest branch of an "any".
func (g *Game) wants(t *Public, c *test, in *scope, buf []Want) []Want {
	switch {
	case c.parts == nil && c.counter == CountMainObjective:
		return append(buf, Want{Counter: c.counter, Fewer: c.upper, Short: 1})
	case c.parts == nil:
		return append(buf, Want{c.counter, c.symbols, c.where.places(Colony), c.upper, g.shortfall(t, c, in)})
	case c.any:
		nearest, _ := g.nearest(t, c, in)
		return g.wants(t, nearest, in, buf)
	}
	for i := range c.parts {
		buf = g.wants(t, &c.parts[i], in, buf)
	}
	return buf
}

var (
	colonySucceeds = &test{counter: CountMainObjective, bound: 1}
	moraleIsGone   = &test{counter: CountMorale, upper: true}
)

// goalOf returns the two halves of a player's goal (DW-41, DW-66, DW-67): how the
// game must end, and what else must be true. Either may be nil.
func (g *Game) goalOf(own *Secrets) [2]*test {
	secret, exiled := &g.secretGoals[own.goal], &g.exileGoals[own.exiledGoal]
	switch {
	case own.exiledGoal != 0 && secret.betrays:
		return [2]*test{exiled.betrayer, secret.goal}
	case own.exiledGoal != 0:
		return [2]*test{exiled.loyal, nil}
	case secret.betrays:
		return [2]*test{moraleIsGone, secret.goal}
	}
	return [2]*test{colonySucceeds, secret.goal}
}

// Betrays reports whether the seat was dealt the betrayal card.
func (g *Game) Betrays(own *Secrets) bool { return g.secretGoals[own.goal].betrays }

// whole is the progress of a condition that holds.
const whole = 1000

// progress grades a condition from 0 to whole.
func (g *Game) progress(t *Public, c *test, in *scope) int {
	switch {
	case g.holds(t, c, in):
		return whole
	case c.parts == nil && c.counter == CountMainObjective && !c.upper:
		// Lasting counts too, since a colony that falls early meets no goal.
		side := &g.objectives[t.objective]
		lasted := whole * (side.rounds - int(t.RoundsLeft)) / side.rounds
		return (2*g.progress(t, &side.goal, in) + lasted) / 4
	case c.parts == nil:
		scale := max(c.bound, 2)
		return whole * max(0, 2*scale-g.shortfall(t, c, in)) / (2*scale + g.shortfall(t, c, in))
	case c.any:
		_, best := g.nearest(t, c, in)
		return best
	}
	sum := 0
	for i := range c.parts {
		sum += g.progress(t, &c.parts[i], in)
	}
	return sum / len(c.parts)
}

func (g *Game) nearest(t *Public, c *test, in *scope) (part *test, best int) {
	for i := range c.parts {
		if p := g.progress(t, &c.parts[i], in); i == 0 || p > best {
			part, best = &c.parts[i], p
		}
	}
	return part, best
}

// Outcome judges each player's goal (DW-66). A loser's reward says how near it was.
func (g *Game) Outcome(s *State) engine.Outcome {
	t := &s.public
	o := engine.Outcome{Won: t.ending == objectiveMet, Cause: int(t.ending - objectiveMet), Rounds: int(t.Round)}
	for seat := range Seat(g.seats) {
		o.Place[seat] = (seat + Seat(g.seats) - t.opener) % Seat(g.seats)
		in, goal := scope{seat: seat, hand: &s.secrets[seat].Hand, open: &s.secrets}, g.goalOf(&s.secrets[seat])
		if t.ending != everyoneOut && g.holds(t, goal[0], &in) && g.holds(t, goal[1], &in) {
			o.Winners |= 1 << seat
			o.Reward[seat] = engine.MaxReward
			continue
		}
		o.Reward[seat] = int16((7*g.progress(t, goal[0], &in) + g.progress(t, goal[1], &in)) / 10)
	}
	return o
}
