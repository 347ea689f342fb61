package bots

import (
	"math"

	kc "github.com/playtest/playtest/engine/killercruise"
)

const (
	// greedySpend is the most passengers that greedy spends in a turn.
	greedySpend = 3
	// slack is how far below the best conceivable outlook nearly every turn's is.
	// Counting on it spares greedy many, and costs it no wins.
	slack = 300
	// mostTurns bounds the turns that are weighed on a plan that is all staircases.
	mostTurns = 2048
	// counted bounds the surplus symbols and the gained passengers that a turn
	// gets credit for.
	counted   = 3
	forbidden = math.MinInt32 / 4
)

// A judge scores one seat's turns by Weights.
type judge struct {
	rules   *kc.Game
	weights *Weights
	players int
	finder  *kc.Finder
	charts  [kc.MaxPlayers]*chart

	ringCost   [16]int
	freeWorth  [16]int // by the free fields within three steps
	mostFree   int
	keptWorth  [2][8]int // before and after the third clue, by passengers
	assistance [kc.AssistanceTasks]struct{ rounds, star, passenger int }

	supplies [kc.MaxPlayers]supply
	// reach is the ring of each seat's nearest field of each needed symbol.
	reach [kc.MaxPlayers][kc.MaxSymbols]uint8

	// The rest is about the seat in focus.
	deck   *kc.Deck
	player *kc.Player
	toOpen *[kc.MaxFields]uint8
	pull   int // the cost per effort in toOpen
	// partner has a field in the ring beyond which each symbol is better left to
	// somebody else.
	partner   [16]uint64
	view      *kc.State
	seat      int
	need      kc.Haul
	othersOwe bool // another pool has open boxes on the main task
	open      [kc.AssistanceTasks]uint8
	// starWorth is by surplus symbols, and giftWorth by passengers put on tasks.
	starWorth, giftWorth [counted + 1]int
	kept                 *[8]int
	appraised            tender
}

// share[n] is 65536/n, which spares the inner loops a division.
var share = func() (table [256]int) {
	for n := 1; n < len(table); n++ {
		table[n] = 1 << 16 / n
	}
	return table
}()

func (j *judge) init(g *kc.Game, w *Weights) {
	j.rules, j.weights, j.players, j.finder = g, w, g.Seats(), g.NewFinder(mostTurns)
	for seat := range j.players {
		j.charts[seat] = chartOf(g.Deck(seat))
	}
	copy(j.ringCost[1:], w.Ring[:])
	j.ringCost[noRing] = j.ringCost[noRing-1]
	for free := range 13 {
		j.freeWorth[free] = w.Free*free - w.Cramped/(free+1)
		j.mostFree = j.freeWorth[free] + 20*w.Far
	}
	for late := range j.keptWorth {
		for n := 1; n < len(j.keptWorth[late]); n++ {
			j.keptWorth[late][n] = j.keptWorth[late][n-1] + (w.Reserve[min(n, 3)-1]+late*w.FinaleReserve)/max(1, n-2)
		}
	}
	for task := range j.assistance {
		rounds := g.Settings().Sheet.Assistance[task].Rounds
		j.assistance[task].rounds = rounds
		j.assistance[task].star, j.assistance[task].passenger = w.Star*rounds*j.players, w.Passenger*rounds*j.players
	}
}

// stock finds what each seat has left of some kinds of symbol.
func (j *judge) stock(v *kc.State, kinds kc.Haul) {
	for seat := range j.players {
		floor := j.rules.Deck(seat).Floor(v.Locks)
		for rest := kinds; rest != 0; rest &= rest - 1 {
			j.charts[seat].stock(&j.supplies[seat], rest.First(), &v.Players[seat].Entered, floor)
		}
	}
}

// survey prepares for a round.
func (j *judge) survey(v *kc.State) {
	kinds := (v.Boxes[0].Main | v.Boxes[1].Main | v.Boxes[2].Main | v.Boxes[3].Main).Kinds()
	for seat := range j.players {
		c, p, floor := j.charts[seat], &v.Players[seat], j.rules.Deck(seat).Floor(v.Locks)
		for rest := kinds; rest != 0; rest &= rest - 1 {
			symbol := rest.First()
			c.stock(&j.supplies[seat], symbol, &p.Entered, floor)
			j.reach[seat][symbol] = uint8(nearest(c.around(&j.supplies[seat], symbol, p.At)))
		}
	}
}

// focus prepares to score a seat's turns against some open boxes.
func (j *judge) focus(v *kc.State, seat int, boxes *[kc.MaxPlayers]kc.Boxes) {
	pool := j.rules.Pool(seat)
	j.view, j.seat, j.need, j.othersOwe = v, seat, boxes[pool].Main, false
	j.deck, j.player, j.toOpen = j.rules.Deck(seat), &v.Players[seat], &j.charts[seat].toOpen[v.Locks]
	clues := v.Locks.Clues()
	j.kept, j.pull = &j.keptWorth[clues/3], 0
	if clues >= 2 {
		j.pull = j.weights.Rooms[clues-2]
	}
	if j.players > 1 && j.rules.Pool(j.players-1) == 0 {
		j.findPartners()
	}
	for i := range j.rules.Pool(j.players-1) + 1 {
		j.othersOwe = j.othersOwe || i != pool && boxes[i].Main != 0
	}
	j.countOpen(boxes)
	if now := (tender{j.open, boxes[pool].Stars, boxes[pool].Passengers, uint32(j.lifeline()) + 1}); now != j.appraised {
		j.appraised = now
		j.appraise(&j.starWorth, now.stars, true)
		j.appraise(&j.giftWorth, now.passengers, false)
	}
}

// best returns the turn with the highest score above a floor, if there is one.
// Given a shortlist, it fills that instead.
func (j *judge) best(turns []kc.Turn, floor int, list *shortlist) (best *kc.Turn, top int) {
	top = floor
	var people [16][8]int32 // by passengers gained and spent; 0 until it is needed
	needed, ceiling := j.need.Symbols(), j.mostFree
	if list == nil {
		ceiling -= slack
	}
	finale := j.rules.LastRoom(j.view.Locks) != kc.NoRoom
	for i := range turns {
		t := &turns[i]
		known := &people[t.Haul.Passengers()&15][t.Spent&7]
		if *known == 0 {
			_, worth := j.split(t.Haul.Passengers(), int(t.Spent), false)
			*known = int32(worth<<1 | 1)
		}
		rest := j.need.Less(t.Haul)
		crossed := needed - rest.Symbols()
		score := int(*known>>1) + crossed*crossPoints + j.starWorth[min(t.Haul.Symbols()-crossed, counted)&3] - int(t.Steps)*j.weights.Step
		if !t.Moved() {
			score -= j.weights.Idle
		}
		if finale {
			score = j.inFinale(t, score, int(*known>>1))
		} else {
			if rest == 0 && crossed > 0 && !j.othersOwe {
				score += j.weights.Finish + j.lifeline()
			}
			if score+ceiling <= top {
				continue
			}
			score += j.outlook(t, rest)
		}
		if score > top && list == nil {
			best, top = t, score
		} else if score > top {
			top = list.admit(t, score)
		}
	}
	return best, top
}

func (j *judge) arrives(t *kc.Turn) bool {
	last := j.rules.LastRoom(j.view.Locks)
	return j.view.Players[j.seat].Arrived || t.Moved() && last != kc.NoRoom && j.rules.Deck(j.seat).Room(t.At) == last
}

// inFinale completes the score of a turn once the last room is known.
func (j *judge) inFinale(t *kc.Turn, score, people int) int {
	if j.arrives(t) {
		_, worth := j.split(t.Haul.Passengers(), int(t.Spent), true)
		return score - people + worth + j.kept[len(j.kept)-1] + j.weights.Arrive + j.weights.Hurry*share[min(j.view.RoundsLeft, 99)+1]>>16
	}
	return score + j.freedom(t) - j.pull*int(j.toOpen[t.At%kc.MaxFields])
}

func (j *judge) freedom(t *kc.Turn) int {
	free := elbowRoom(j.deck, j.view.Locks, &j.player.Entered, t.At, t.Behind)
	return j.freeWorth[free.Within(3).Len()&15] + free.Len()*j.weights.Far
}

// outlook scores the place where a turn ends, before the finale.
func (j *judge) outlook(t *kc.Turn, rest kc.Haul) int {
	c, w := j.charts[j.seat], j.weights
	toOpen := int(j.toOpen[t.At%kc.MaxFields])
	score := j.freedom(t) - j.pull*toOpen
	if rest == 0 {
		if j.view.Locks.Clues() == kc.Clues-1 {
			score -= w.LastTask * toOpen
		}
		return score
	}
	sum, kinds, all := 0, 0, uint64(0)
	for open := rest.Kinds(); open != 0; open &= open - 1 {
		symbol := open.First()
		left := c.around(&j.supplies[j.seat], symbol, t.At)
		if t.Haul.Count(symbol) > 0 { // what was just collected is likely the nearest
			left = beyondNearest(left)
		}
		all, kinds = all|left, kinds+1
		sum += j.ringCost[nearest(left|j.partner[symbol&15])&15]
	}
	return score - sum*share[kinds]>>16 - nearest(all)*w.Nearest
}

func (j *judge) findPartners() {
	const margin = 2 // in rings
	for kinds := j.need.Kinds(); kinds != 0; kinds &= kinds - 1 {
		symbol, ring := kinds.First(), uint8(noRing)
		for seat := range j.players {
			if seat != j.seat {
				ring = min(ring, j.reach[seat][symbol])
			}
		}
		j.partner[symbol] = 1 << (8 * (uint(ring) + margin + uint(j.need.Count(symbol)-1)))
	}
}

// candidates lists the turns of the seat in focus that are worth weighing. Most
// turns spend passengers, and most of those for nothing, so it looks for them only
// where they may reach a needed symbol or the last room, or lead out of a corner.
func (j *judge) candidates(pair kc.Pair) []kc.Turn {
	const (
		fewTurns   = 3 // with fewer, the seat is cornered
		inReach    = 7 // the effort beyond its pips that a turn may be stretched by
		earlySpend = 2 // before the finale a third passenger seldom pays, and is slow to search
	)
	v, turns := j.view, []kc.Turn(nil)
	finale := j.rules.LastRoom(v.Locks) != kc.NoRoom
	switch {
	case !finale && v.RoundsLeft == 0:
		turns = j.finder.Thrifty(v, j.seat, pair, earlySpend, j.need)
	case !finale:
		turns = j.finder.Thrifty(v, j.seat, pair, 1, j.need)
	case v.RoundsLeft > 0 && int(j.toOpen[j.player.At]) > int(pair[0]+pair[1])+inReach:
		turns = j.finder.Turns(v, j.seat, pair, 0)
	}
	switch penniless := j.player.Reserve == 0 && pair[0] > 0 && pair[1] > 0; {
	case len(turns) >= fewTurns, penniless && !finale:
		return turns
	case !finale && v.RoundsLeft > 0:
		return j.finder.Turns(v, j.seat, pair, earlySpend)
	}
	return j.finder.Turns(v, j.seat, pair, greedySpend)
}
