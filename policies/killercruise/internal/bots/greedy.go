package bots

import (
	"math"
	"slices"

	"github.com/playtest/playtest/engine"
	kc "github.com/playtest/playtest/engine/killercruise"
)

// Greedy plans a round seat by seat for each pair, and takes the better plan.
type Greedy struct {
	crew
	judge
	victims []kc.Field
}

// NewGreedy returns a bot that plays all its seats with the given weights.
func NewGreedy(g *kc.Game, w *Weights) *Greedy {
	b := &Greedy{crew: crew{game: g}, victims: make([]kc.Field, 0, kc.MaxFields)}
	b.judge.init(g, w)
	return b
}

// Reset forgets the last game's orders.
func (b *Greedy) Reset(engine.Rand) { b.expected = nobody }

// Choose is Plan, which needs no list.
func (b *Greedy) Choose(v *kc.State, _ []engine.Move) engine.Move { return b.Plan(v) }

// Plan returns the next move.
func (b *Greedy) Plan(v *kc.State) engine.Move {
	switch v.Phase {
	case kc.PickVictim:
		return kc.VictimMove(b.game.Victims(v, int(v.Seat), b.victims[:0])[0])
	case kc.PickTask:
		costs := b.taskCosts(v)
		return kc.TaskMove(cheapest(&costs))
	case kc.PickPair:
		b.survey(v)
		var white [kc.MaxPlayers]order
		pair, score := 0, b.planRound(v, v.Pairs[0], &b.orders, math.MinInt32)
		if !samePair(v.Pairs[0], v.Pairs[1]) && b.planRound(v, v.Pairs[1], &white, score) > score {
			pair, b.orders = 1, white
		}
		b.briefed(v)
		return kc.PairMove(pair)
	}
	if !b.hasOrders(v) {
		b.survey(v)
		b.planRound(v, v.Pairs[v.Chosen], &b.orders, math.MinInt32)
		b.briefed(v)
	}
	return b.obey(v)
}

func samePair(a, b kc.Pair) bool { return a == b || a == kc.Pair{b[1], b[0]} }

// planRound writes orders for the seats that are yet to move, and returns their
// total score. Unless that is above the rival's, the orders are not complete.
func (j *judge) planRound(v *kc.State, pair kc.Pair, orders *[kc.MaxPlayers]order, rival int) (total int) {
	boxes := v.Boxes
	for seat := int(v.Seat); ; {
		next := seat + 1
		if next == j.players {
			next = 0
		}
		floor := math.MinInt32
		if next == int(v.Captain) {
			floor = rival - total
		}
		j.focus(v, seat, &boxes)
		turn, score := j.best(j.candidates(pair), floor, nil)
		if turn == nil {
			return rival
		}
		total += score
		orders[seat] = order{turn: *turn}
		j.allot(&orders[seat], &boxes[j.rules.Pool(seat)])
		if seat = next; seat == int(v.Captain) {
			return total
		}
	}
}

// finished is the cost of a main task that cannot be taken on.
const finished = math.MaxInt32

func cheapest(costs *[kc.MainTasks]int) int { return slices.Index(costs[:], slices.Min(costs[:])) }

// taskCosts weighs what each main task pays against how far its symbols are from
// the team.
func (j *judge) taskCosts(v *kc.State) (costs [kc.MainTasks]int) {
	var wanted kc.Haul
	for task := range kc.MainTasks {
		for _, need := range j.rules.Needs(task) {
			if v.MainDone>>task&1 == 0 {
				wanted |= need.Kinds()
			}
		}
	}
	j.stock(v, wanted)
	for task := range kc.MainTasks {
		if costs[task] = finished; v.MainDone>>task&1 != 0 {
			continue
		}
		cost := -j.weights.TaskRound * j.players * j.rules.Settings().Sheet.Main[task].Rounds
		for pool, need := range j.rules.Needs(task) {
			for kinds := need.Kinds(); kinds != 0; kinds &= kinds - 1 {
				cost += j.costOf(v, pool, kinds.First(), need.Count(kinds.First()))
			}
		}
		costs[task] = cost
	}
	return costs
}

// costOf is the cost of the n fields of a symbol that are nearest to the seats
// of a pool.
func (j *judge) costOf(v *kc.State, pool, symbol, n int) (cost int) {
	const impossible = 20 * crossPoints
	var left [kc.MaxPlayers]uint64
	for seat := range j.players {
		if j.rules.Pool(seat) == pool {
			left[seat] = j.charts[seat].around(&j.supplies[seat], symbol, v.Players[seat].At)
		}
	}
	for range n {
		best := 0
		for seat := 1; seat < j.players; seat++ {
			if nearest(left[seat]) < nearest(left[best]) {
				best = seat
			}
		}
		if left[best] == 0 {
			cost += impossible
		}
		cost += j.weights.TaskBox + j.ringCost[nearest(left[best])]
		left[best] = beyondNearest(left[best])
	}
	return cost
}
