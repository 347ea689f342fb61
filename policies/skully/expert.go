package skully

import (
	"github.com/playtest/playtest/engine"
	"github.com/playtest/playtest/engine/skully"
)

// lookahead is the most rounds that an imagined future lasts, which is to the end of
// most games. It is the best of those that this command compares:
//
//	go test -tags long -run TestLongLookahead -v ./policies/skully
const lookahead = 40

// defaultFutures is the default budget.
const defaultFutures = 64

// These numbers are set by reasoning, and not tuned.
const (
	// A rival's chances halve with each stretch of time that it trails the leader
	// by. The stretch is halvingBase and a share of the leader's time to go, since
	// a long race leaves more to luck.
	halvingBase  = turn
	halvingShare = 8
	// certain is the value of a won game.
	certain = 1 << 16
)

// An expert tries each move in the same imagined futures, in which everyone plays
// as a racer does, and makes the one that leaves it the best chance to win. That
// shows it what a racer misses: the attacks that a cell risks, the ambushes that
// it offers, and the cards that are left.
type expert struct {
	model racer
	// futures is how many it imagines for a decision, and rounds their length.
	futures, rounds int
	rand            engine.Rand
	// start is one future's order of the decks, and world plays it out.
	start, world skully.State
	view         skully.View
}

func newExpert(g *skully.Game, futures int) func() policy {
	model := newRacer(g, thrifty)
	return func() policy { return &expert{model: model, futures: futures, rounds: lookahead} }
}

func (b *expert) Reset(r engine.Rand) { b.rand = r }

func (b *expert) Choose(v *skully.View, legal []engine.Move) engine.Move {
	g := b.model.game
	var totals [skully.DeckB + 1]int64
	for range b.futures {
		g.Sample(v, &b.rand, &b.start)
		luck := b.rand.Chance()
		for _, m := range legal {
			totals[m] += b.imagine(v, m, luck)
		}
	}
	best := b.model.Plan(v)
	for _, m := range legal {
		if totals[m] > totals[best] {
			best = m
		}
	}
	return best
}

// imagine plays one future after a move, and returns the mover's chance to win.
func (b *expert) imagine(v *skully.View, m engine.Move, luck engine.Chance) int64 {
	g := b.model.game
	b.world = b.start
	for ; ; m = b.model.Plan(&b.view) {
		g.Apply(&b.world, m, luck, nil)
		if g.Actor(&b.world) == engine.Over {
			return certain * int64(g.Outcome(&b.world).Winners>>v.Seat&1)
		}
		g.Observe(&b.world, int(v.Seat), &b.view)
		if b.view.Players[v.Seat].Status == skully.Eliminated {
			return 0
		}
		if int(b.view.Turn-v.Turn) >= b.rounds*g.Seats() {
			return b.chance(&b.view, v.Seat)
		}
	}
}

// chance shares out the win among the players by their time to go.
func (b *expert) chance(v *skully.View, seat uint8) int64 {
	var toGo [len(v.Players)]turns
	players, lead := b.model.game.Seats(), never
	for i := range players {
		toGo[i] = b.timeToGo(&v.Players[i])
		lead = min(lead, toGo[i])
	}
	halving := halvingBase + max(0, lead)/halvingShare
	var own, all int64
	for i := range players {
		share := halve(toGo[i]-lead, halving)
		if all += share; i == int(seat) {
			own = share
		}
	}
	return certain * own / all
}

// halve is certain / 2^(time/halving), taken as linear between whole powers.
func halve(time, halving turns) int64 {
	whole, part := time/halving, int64(time%halving)
	return (certain - certain/2*part/int64(halving)) >> whole
}

func (b *expert) timeToGo(p *skully.Player) turns {
	time := b.model.at(p.Role, p.Cell).ahead
	switch p.Status {
	case skully.Eliminated:
		return never
	case skully.Jailed:
		time += b.model.wait[p.FailedRolls]
	case skully.Delayed:
		time += turn
	}
	return time - b.model.worth(p.Cash) - cardWorth*turns(p.JailFree[0]+p.JailFree[1])
}
