package bots

import (
	"slices"

	kc "github.com/playtest/playtest/engine/killercruise"
)

// doubt is the scale of the network's error, which is largest in an open game.
func doubt(value int) int { return value * (Certain - value) / Certain }

// barFor is the least value of a plan that a look at the next roll might yet
// prefer to one of the top value.
func barFor(top int) int { return top - 2*doubt(top) }

// keep adds a plan to a list of the best few with distinct values, as far as the
// list has capacity.
func keep(list []plan, p *plan) []plan {
	place := len(list)
	for place > 0 && list[place-1].value < p.value {
		place--
	}
	if place == cap(list) || place > 0 && list[place-1].value == p.value {
		return list
	}
	return slices.Insert(list[:min(len(list), cap(list)-1)], place, *p)
}

// secondThoughts tries the closest rivals of the best plan against the next roll.
// It leaves each pair's best in b.rivals, and returns the better pair.
func (b *Expert) secondThoughts(v *kc.State, pairs []kc.Pair, favourite int) (pick int) {
	bar := barFor(b.rivals[favourite].value)
	if isLastButOne(v) {
		bar = 0
	}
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
			deep = b.audition(v, best, 0)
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

// reconsider tries one seat's other orders whose estimates reach the bar. Only
// those that a glimpse favours get a full look. deep is the plan's own value from
// such a look, or negative until that is needed.
func (b *Expert) reconsider(v *kc.State, best *plan, deep, seat, bar int) int {
	start := *best
	b.options = b.options[:0]
	b.vary(&b.now, v, &start, seat, true)
	own, tried, glimpsed := best.value, 1, -1
	for i := range b.options {
		option := &b.options[i]
		if option.value < bar || tried == b.tried(v) {
			break
		}
		if option.value == own {
			continue
		}
		if tried++; !isLastButOne(v) {
			if glimpsed < 0 {
				glimpsed = b.glimpse(v, best)
			}
			value := b.glimpse(v, option)
			if value < glimpsed {
				continue
			}
			glimpsed = value
		}
		if deep < 0 {
			deep = b.audition(v, best, 0)
		}
		if value := b.audition(v, option, deep); value > deep {
			*best, deep = *option, value
		}
	}
	return deep
}

// glimpse values a plan by a few of the next round's pairs.
func (b *Expert) glimpse(v *kc.State, p *plan) int {
	b.glimpsing = true
	value := b.deepen(&b.now, v, p, 1)
	b.glimpsing = false
	return value
}

// audition values a plan by the round after it, and notes it as a finalist. A
// value that is not above the rival's may be too high.
func (b *Expert) audition(v *kc.State, p *plan, rival int) int {
	if isLastButOne(v) {
		b.toBeat = rival
	}
	finalist := *p
	finalist.value, b.toBeat = b.deepen(&b.now, v, p, 1), 0
	b.finalists = keep(b.finalists, &finalist)
	return finalist.value
}

// thirdThoughts chooses among close finalists by the two rounds after them.
func (b *Expert) thirdThoughts(v *kc.State) {
	if len(b.finalists) < 2 || isLastButOne(v) {
		return
	}
	lead := b.finalists[0].value
	bar, top := lead-doubt(lead)/4, -1
	for i := range b.finalists {
		if p := &b.finalists[i]; b.finalists[max(i, 1)].value > bar {
			if value := b.deepen(&b.now, v, p, 2); value > top {
				b.chosen, top = *p, value
			}
		}
	}
}

// deepen values a plan by some rounds after it.
func (b *Expert) deepen(w *bench, v *kc.State, p *plan, ahead int) int {
	b.carryOut(v, p, &w.after)
	return b.overClues(w, ahead)
}

// expect is the chance of a win from a position between rounds, over every roll.
// The killer is only reckoned with where one field can decide the game.
func (b *Expert) expect(w *bench, s *kc.State, ahead int) int {
	if value, over := b.decided(s); over {
		return value
	}
	next := &w.start
	*next = *s
	next.Round, next.RoundsLeft, next.Seat = s.Round+1, s.RoundsLeft-1, s.Captain
	calm, faces := b.betterPair(w, ahead), b.game.KillerFaces(s.Locks)
	if faces == 0 || s.Locks.Clues() < kc.Clues || w == &b.later || b.glimpsing || calm <= b.toBeat { // the killer never helps
		return calm
	}
	for seat := range b.scout.players {
		if victims := b.game.Victims(next, seat, b.victims[:0]); len(victims) > 0 {
			next.Players[seat].Entered.Add(victims[0])
		}
	}
	return (calm*(6-faces) + b.betterPair(w, ahead)*faces) / 6
}

// betterPair is the mean value of the better of two pairs, from w.start.
func (b *Expert) betterPair(w *bench, ahead int) int {
	var values [36]int
	s := &w.start
	b.scout.survey(s)
	if b.glimpsing {
		for i, pair := range samplePairs {
			values[i] = b.search(w, s, pair).value
		}
		return meanOfBetter(values[:len(samplePairs)])
	}
	for low := range uint8(6) {
		for high := low; high < 6; high++ {
			p := b.search(w, s, kc.Pair{low, high})
			if ahead > 1 {
				p.value = b.deepen(w, s, &p, ahead-1)
				b.scout.survey(s)
			}
			values[6*low+high], values[6*high+low] = p.value, p.value
		}
	}
	return meanOfBetter(values[:])
}

// samplePairs show each face about equally often.
var samplePairs = [...]kc.Pair{{0, 3}, {1, 2}, {1, 4}, {2, 5}, {3, 4}}

// meanOfBetter is the mean of the better of two independent draws. With n values
// in rising order, the k-th is the better one in 2k-1 of the n*n cases.
func meanOfBetter(values []int) (total int) {
	slices.Sort(values)
	for k, value := range values {
		total += (2*k + 1) * value
	}
	return total / (len(values) * len(values))
}
