package bots

import (
	"slices"

	kc "github.com/playtest/playtest/engine/killercruise"
)

// bar is the least value of a plan that a look at the next roll might yet prefer
// to one of the top value. The network errs most where the game is most open.
func (b *Expert) bar(top int) int {
	doubt := top * (Certain - top) / Certain
	return top - doubt*min(8+b.effort.Tried, 20)/32
}

// blend mixes the network's estimate with the one from a round later. Their
// errors differ, so the mix is better than either.
func blend(near, far int) int { return (near + 3*far) / 4 }

// keep adds a plan to b.options, which holds the best few with distinct results.
func (b *Expert) keep(p *plan) {
	place := len(b.options)
	for place > 0 && b.options[place-1].value < p.value {
		place--
	}
	if place == cap(b.options) || place > 0 && b.options[place-1].value == p.value {
		return
	}
	b.options = slices.Insert(b.options[:min(len(b.options), cap(b.options)-1)], place, *p)
}

// secondThoughts tries the closest rivals of the best plan against the next roll.
// It leaves each pair's best in b.rivals, and returns the better pair.
func (b *Expert) secondThoughts(v *kc.State, pairs []kc.Pair, favourite int) (pick int) {
	bar := b.bar(b.rivals[favourite].value)
	contested := len(pairs) == 2 && b.rivals[1-favourite].value >= bar
	top := -1
	for i, pair := range pairs {
		if i != favourite && !contested {
			continue
		}
		b.scout.survey(v)
		b.draft(&b.now, v, pair)
		best, deep := &b.rivals[i], -1
		if contested {
			deep = b.deepen(v, best)
		}
		for seat := int(v.Seat); seat != nobody; seat = b.nextSeat(v, seat) {
			deep = b.reconsider(v, best, deep, seat, bar)
		}
		if deep > top || !contested {
			pick, top = i, deep
		}
	}
	return pick
}

// reconsider tries one seat's other orders whose estimates reach the bar. deep is
// the plan's own deeper value, or negative until that is needed.
func (b *Expert) reconsider(v *kc.State, best *plan, deep, seat, bar int) int {
	start := *best
	b.options = b.options[:0]
	b.vary(&b.now, v, &start, seat, true)
	own, tried := best.value, 1
	for i := range b.options {
		option := &b.options[i]
		if option.value < bar || tried == b.tried(v) {
			break
		}
		if option.value == own {
			continue
		}
		if tried++; deep < 0 {
			deep = b.deepen(v, best)
		}
		if value := b.deepen(v, option); value > deep {
			*best, deep = *option, value
		}
	}
	return deep
}

// deepen values a plan by the round after it.
func (b *Expert) deepen(v *kc.State, p *plan) int {
	b.carryOut(v, p, &b.now.after)
	far := b.overClues(&b.now, true)
	if b.now.after.Locks.Clues() == kc.Clues && b.now.after.RoundsLeft == 1 {
		return far // the last round leaves nothing to estimate
	}
	return blend(p.value, far)
}

// expect is the chance of a win from a position between rounds, over every roll.
func (b *Expert) expect(s *kc.State) int {
	if value, over := b.decided(s); over {
		return value
	}
	calm, faces := b.nextRound(s, false), b.game.KillerFaces(s.Locks)
	if faces == 0 || s.Locks.Clues() < kc.Clues && b.effort.Tried < 8 {
		return calm
	}
	return (calm*(6-faces) + b.nextRound(s, true)*faces) / 6
}

// nextRound is the chance of a win from a position between rounds, over every
// roll of the movement dice, with or without the killer.
func (b *Expert) nextRound(s *kc.State, killer bool) int {
	next := &b.imagined
	*next = *s
	next.Round, next.RoundsLeft, next.Seat = s.Round+1, s.RoundsLeft-1, s.Captain
	for seat := 0; killer && seat < b.scout.players; seat++ {
		if victims := b.game.Victims(next, seat, b.victims[:0]); len(victims) > 0 {
			next.Players[seat].Entered.Add(victims[0])
		}
	}
	return b.betterPair(next)
}

// betterPair is the mean value of the better of two pairs. They are independent,
// so with the 36 rolls of one pair in rising order, the k-th is the better one in
// 2k-1 of the 36*36 cases.
func (b *Expert) betterPair(s *kc.State) int {
	var values [36]int
	b.scout.survey(s)
	for low := range uint8(6) {
		for high := low; high < 6; high++ {
			value := b.search(&b.next, s, kc.Pair{low, high}).value
			values[6*low+high], values[6*high+low] = value, value
		}
	}
	slices.Sort(values[:])
	total := 0
	for k, value := range values {
		total += (2*k + 1) * value
	}
	return total / (36 * 36)
}
