package bots

import (
	"math"

	kc "github.com/playtest/playtest/engine/killercruise"
)

// A plan is the orders for one round, with the chance of a win that they leave.
type plan struct {
	orders      [kc.MaxPlayers]order
	pair, value int
	// doubts is how far each seat's turn scores below the scout's favourite.
	doubts [kc.MaxPlayers]int
}

// A bench is the scratch space for searching one round.
type bench struct {
	Breadth
	lists [kc.MaxPlayers]shortlist
	// start is where an imagined round begins, after where a plan leads, and clued
	// that after a clue.
	start, after, clued kc.State
	// next is for the round after.
	next *bench
}

// nextSeat returns the seat that moves after one, or nobody.
func (b *Expert) nextSeat(v *kc.State, seat int) int {
	if seat++; seat == b.scout.players {
		seat = 0
	}
	if seat == int(v.Captain) {
		return nobody
	}
	return seat
}

// draft shortlists each seat's turns, and returns the plan that the scout likes
// best. The scout must have surveyed v.
func (b *Expert) draft(w *bench, v *kc.State, pair kc.Pair) (p plan) {
	boxes, spend := v.Boxes, w.Spend
	if v.Locks.Clues() == kc.Clues && spend > 0 {
		spend++
	}
	for seat := int(v.Seat); seat != nobody; seat = b.nextSeat(v, seat) {
		list := &w.lists[seat]
		list.n, list.room = 0, w.Turns
		b.scout.focus(v, seat, &boxes)
		if spend == 0 {
			b.scout.best(b.scout.candidates(pair), math.MinInt32, list)
		} else {
			b.scout.best(b.scout.finder.Turns(v, seat, pair, spend), math.MinInt32, list)
		}
		for i := range list.n {
			t := &list.turns[i]
			given, _ := b.scout.split(t.Haul.Passengers(), int(t.Spent), b.scout.arrives(t))
			list.given[i] = uint8(given)
		}
		p.orders[seat].turn = list.turns[0]
		b.scout.allot(&p.orders[seat], &boxes[b.game.Pool(seat)])
	}
	return p
}

// search improves the scout's plan for a pair, one seat at a time.
func (b *Expert) search(w *bench, v *kc.State, pair kc.Pair) plan {
	best := b.draft(w, v, pair)
	b.appraise(w, v, &best)
	for seat := int(v.Seat); seat != nobody && best.value < Certain; seat = b.nextSeat(v, seat) {
		b.vary(w, v, &best, seat, false)
	}
	return best
}

// vary tries other orders for one seat, and leaves the best in the plan. If asked
// to, it keeps the runners-up in b.options.
func (b *Expert) vary(w *bench, v *kc.State, best *plan, seat int, keeping bool) {
	trial, first := *best, best.orders[seat]
	o := &trial.orders[seat]
	try := func(turn *kc.Turn, wish wishes) {
		if *turn == first.turn && wish == first.wishes {
			return
		}
		o.turn, o.wishes = *turn, wish
		if b.appraise(w, v, &trial); keeping {
			b.options = keep(b.options, &trial)
		}
		if trial.value > best.value {
			*best = trial
		}
	}
	list := &w.lists[seat]
	for i := range list.n {
		trial.doubts[seat] = list.scores[0] - list.scores[i]
		try(&list.turns[i], wishes{given: list.given[i]})
	}
	trial.doubts = best.doubts
	turn, tried := best.orders[seat].turn, best.orders[seat].given
	spare := turn.Haul.Passengers() - max(0, int(turn.Spent)-int(v.Players[seat].Reserve))
	for given := range uint8(spare + 1) {
		if given != tried {
			try(&turn, wishes{given: given})
		}
	}
	if !w.Sharing {
		return
	}
	// Which box is filled hardly shows a round later, so these are not kept.
	open := &v.Boxes[b.game.Pool(seat)]
	keeping = false
	for task := range uint8(kc.AssistanceTasks) {
		wish := best.orders[seat].wishes
		if wish.starTask = task + 1; open.Stars[task] > 0 && turn.Haul.Symbols() > 0 {
			try(&turn, wish)
			if wish.divert = true; turn.Haul.Kinds()&open.Main.Kinds() != 0 {
				try(&turn, wish)
			}
		}
		wish = best.orders[seat].wishes
		for given := 1; open.Passengers[task] > 0 && given <= turn.Haul.Passengers(); given++ {
			wish.giftTask, wish.given = task+1, uint8(given)
			try(&turn, wish)
		}
	}
}

// carryOut sets s to the position after a plan, and works out the boxes of each
// order from its wishes.
func (b *Expert) carryOut(v *kc.State, p *plan, s *kc.State) {
	*s = *v
	j := &b.clerk
	j.countOpen(&s.Boxes)
	for seat := int(v.Seat); seat != nobody; seat = b.nextSeat(v, seat) {
		o, player, boxes := &p.orders[seat], &s.Players[seat], &s.Boxes[b.game.Pool(seat)]
		haul := b.game.Take(player, seat, v.Locks, &o.turn)
		o.stars, o.passengers, o.diverted = [kc.AssistanceTasks]uint8{}, [kc.AssistanceTasks]uint8{}, 0
		if haul == 0 {
			continue
		}
		if needed := haul.Kinds() & boxes.Main.Kinds(); o.divert && needed != 0 && boxes.Stars != o.stars {
			o.diverted = needed & -needed
		}
		surplus := (haul - o.diverted).Less(boxes.Main).Symbols() + o.diverted.Symbols()
		boxes.Main = boxes.Main.Less(haul - o.diverted)
		j.fill(&o.stars, &boxes.Stars, surplus, int(o.starTask)-1)
		gained, slots := haul.Passengers(), b.game.Settings().Sheet.RescueSlots-int(player.Circled)
		gained -= j.fill(&o.passengers, &boxes.Passengers, max(min(int(o.given), gained), gained-slots), int(o.giftTask)-1)
		player.Reserve += uint8(min(gained, slots))
		player.Circled += uint8(min(gained, slots))
	}
}

// appraise sets a plan's value from the network.
func (b *Expert) appraise(w *bench, v *kc.State, p *plan) {
	b.carryOut(v, p, &w.after)
	p.value = b.overClues(w, 0)
	against := w.Trust * (p.doubts[0] + p.doubts[1] + p.doubts[2] + p.doubts[3])
	p.value -= doubt(p.value) * against / (against + 100*crossPoints)
}

// overClues ends the round of w.after, and averages over the clue if one is due.
// It values what follows by the network, after looking some rounds ahead.
func (b *Expert) overClues(w *bench, ahead int) int {
	if !b.game.Pay(&w.after) {
		if ahead > 0 {
			return b.expect(w.next, &w.after, ahead)
		}
		return b.estimate(&w.after)
	}
	total, answers := 0, 0
	for face := range 6 {
		if face > 0 && w.after.Locks.After(face) == w.after.Locks.After(face-1) {
			continue
		}
		w.clued = w.after
		b.game.Reveal(&w.clued, face)
		value := b.activateBest(&w.clued, w.Tasks)
		if ahead > 0 {
			value = b.expect(w.next, &w.clued, ahead)
		}
		total, answers = total+value, answers+1
	}
	return total / answers
}

// activateBest takes on the best of a few promising main tasks, unless the finale
// has begun, and returns the estimate.
func (b *Expert) activateBest(s *kc.State, tasks int) int {
	if s.Locks.Clues() == kc.Clues {
		return b.estimate(s)
	}
	costs := b.clerk.taskCosts(s)
	best, top := 0, -1
	for range tasks {
		task := cheapest(&costs)
		costs[task] = finished
		b.game.Activate(s, task)
		if value := b.estimate(s); value > top {
			best, top = task, value
		}
	}
	b.game.Activate(s, best)
	return top
}

// decided returns the value of a position between rounds in which the game ends.
func (b *Expert) decided(s *kc.State) (value int, over bool) {
	for seat := range b.scout.players {
		if !s.Players[seat].Arrived {
			return 0, s.RoundsLeft == 0
		}
	}
	return Certain, true
}

// estimate is the chance of a win from a position between rounds.
func (b *Expert) estimate(s *kc.State) int {
	if value, over := b.decided(s); over {
		return value
	}
	return b.network.Value(b.describer.Describe(s))
}
