package skully

import (
	"github.com/playtest/playtest/engine"
	"github.com/playtest/playtest/engine/skully"
)

// These weights are set by reasoning, and not tuned.
const (
	// attackWorth is the good of an attack beyond the attacker's own advance: the
	// fee, and about a turn lost by one rival among several.
	attackWorth = turn / 2
	// eliminationWorth is the good of having one rival fewer.
	eliminationWorth = 2 * turn
	// feeWorth is the time that cash for one attack's fee is worth. Cash only keeps
	// a player in the game, and a player starts with several fees.
	feeWorth = turn / 5
)

// A habit is how a racer treats its cash.
type habit uint8

const (
	thrifty habit = iota // spends if the time saved is worth it, and keeps one fee
	spendsAll
	spendsNothing
)

// A racer makes the move that leaves it the least time to go. It sees the attacks
// that it can make, but not those that it risks.
type racer struct {
	*pace
	habit habit
	// These are prices as time. The first two include the roll that they replace.
	baseCost, cardCost, bailCost turns
}

func newRacer(g *skully.Game, h habit) racer {
	p := solvePace(g)
	s := &p.settings
	return racer{
		pace: p, habit: h,
		baseCost: p.worth(s.Prices.Base) + unless(s.BuyAndRoll, turn),
		cardCost: cardWorth + unless(s.CardAndRoll, turn),
		bailCost: p.worth(s.Prices.Bail),
	}
}

func racers(h habit) func(*skully.Game, int) func() policy {
	return func(g *skully.Game, _ int) func() policy {
		shared := newRacer(g, h)
		return func() policy { return new(shared) }
	}
}

// worth is a sum of cash as time. Where attacks are free, so is cash.
func (p *pace) worth(cash int32) turns {
	fee := int64(p.settings.Prices.Attack)
	if fee == 0 {
		return 0
	}
	return turns(min(int64(cash)*int64(feeWorth)/fee, int64(2*turn)))
}

func (b *racer) Reset(engine.Rand) {}

func (b *racer) Choose(v *skully.View, _ []engine.Move) engine.Move { return b.Plan(v) }

// Plan needs only its tables to pick a face, unless another piece is in the way.
// An illegal face costs never, so it is not picked.
func (b *racer) Plan(v *skully.View) engine.Move {
	me := v.Mover()
	here := b.at(me.Role, me.Cell)
	switch {
	case v.Offers(skully.Roll):
		return b.beforeRoll(v, here)
	case v.Offers(skully.DeckA):
		return skully.DeckA + here.deck
	}
	a, z := v.Dice[0]%16, v.Dice[1]%16
	first, second := here.faces[a], here.faces[z]
	if attacks(v, here.reach[a]) || attacks(v, here.reach[z]) {
		first, second = b.afterFace(v, me, a), b.afterFace(v, me, z)
	}
	if v.Offers(skully.Pass) && here.ahead < min(first, second) {
		return skully.Pass
	}
	// The sign bit picks without a branch, which dice would make unpredictable.
	die := engine.Move(uint32(second-first) >> 31)
	if v.Dice[die] == skully.CardFace {
		return skully.CardFromA + here.deck
	}
	return skully.FirstDie + die
}

// afterFace is the time to go after using a face.
func (b *racer) afterFace(v *skully.View, me *skully.Player, face skully.Face) turns {
	if face == skully.CardFace {
		return b.at(me.Role, me.Cell).faces[face]
	}
	return b.afterLanding(v, me, b.game.Target(v, face), true)
}

func attacks(v *skully.View, cell skully.Cell) bool {
	_, found := v.Defender(cell)
	return found
}

// afterLanding is the time to go after landing on a cell, less the good of an
// attack there.
func (b *racer) afterLanding(v *skully.View, me *skully.Player, to skully.Cell, advances bool) turns {
	seat, found := v.Defender(to)
	switch {
	case to == skully.NoCell:
		return never
	case !found:
		return b.at(me.Role, to).landed
	}
	rival, good := &v.Players[seat], attackWorth
	if me.Role == skully.Skuller && rival.Role == skully.Baserunner || !b.canPay(rival, 0) {
		good = eliminationWorth
	}
	after := b.afterAttack(me.Role, rival.Role, to, advances)
	return max(after-good, min(after, won+1)) // only a win is as good as one
}

// canPay reports whether a player would survive an attack after spending a sum.
func (b *racer) canPay(p *skully.Player, spent int32) bool {
	fee := b.settings.Prices.Attack
	return p.Cash-spent >= fee || b.settings.AccountPays && p.Account >= fee
}

// beforeRoll weighs a bought base and a jail-free card against the roll.
func (b *racer) beforeRoll(v *skully.View, here *prospect) engine.Move {
	me := v.Mover()
	if me.Status == skully.Jailed {
		return b.inJail(v, me)
	}
	advanced, bought := here.faces[skully.BaseFace], here.faces[skully.BaseFace]
	if next := here.reach[skully.BaseFace]; attacks(v, next) {
		advanced, bought = b.afterFace(v, me, skully.BaseFace), b.afterLanding(v, me, next, !b.settings.BuyerStays)
	}
	best, least := skully.Roll, here.ahead
	if (advanced+b.cardCost < least || advanced == won) && v.Offers(skully.Advance) {
		best, least = skully.Advance, advanced+b.cardCost
	}
	pays := bought == won || bought+b.baseCost < least && b.canPay(me, b.settings.Prices.Base)
	if (pays && b.habit == thrifty || b.habit == spendsAll) && v.Offers(skully.Buy) {
		return skully.Buy
	}
	return best
}

// inJail weighs a jail-free card and bail against the wait.
func (b *racer) inJail(v *skully.View, me *skully.Player) engine.Move {
	saved := b.wait[me.FailedRolls] - unless(!b.settings.BailEndsTurn, turn)
	switch {
	case v.Offers(skully.LeaveJail) && saved > cardWorth:
		return skully.LeaveJail
	case !v.Offers(skully.PayBail) || b.habit == spendsNothing:
		return skully.Roll
	case b.habit == spendsAll || saved > b.bailCost && b.canPay(me, b.settings.Prices.Bail):
		return skully.PayBail
	}
	return skully.Roll
}
