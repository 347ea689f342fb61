package bots

import (
	"cmp"
	"math/bits"
	"slices"

	kc "github.com/playtest/playtest/engine/killercruise"
)

const (
	surveyBits    = 7
	recentSurveys = 1 << surveyBits
)

// surveySlot hashes a player's place and marks.
func surveySlot(p *kc.Player, locks kc.Locks) uint64 {
	key := uint64(p.At)<<8 | uint64(locks)
	for y := range kc.MaxHeight / 2 {
		key = bits.RotateLeft64(key, 7) + uint64(p.Entered.Row(2*y))<<32 + uint64(p.Entered.Row(2*y+1))
	}
	return key * 0x9e3779b97f4a7c15 >> (64 - surveyBits)
}

// A Describer turns positions into the network's inputs.
type Describer struct {
	rules   *kc.Game
	players int
	// redFaces is the killer faces of the red die.
	redFaces int
	// surveys are those of the position in hand. They point into recent, which has
	// a table for each seat: different rolls often leave a player the same marks.
	surveys [kc.MaxPlayers]*survey
	recent  [][recentSurveys]survey
	// later is what the tasks after the active one ask and pay, by the set of
	// those that are finished or active.
	later  [1 << kc.MainTasks]struct{ boxes, rounds int }
	inputs Inputs
}

// NewDescriber returns a Describer for one game.
func NewDescriber(g *kc.Game) *Describer {
	d := &Describer{rules: g, players: g.Seats(), redFaces: g.KillerFaces(kc.Locks(0).After(0).After(0).After(0))}
	d.recent = make([][recentSurveys]survey, d.players)
	for seat := range d.recent {
		blank := survey{deck: g.Deck(seat), chart: chartOf(g.Deck(seat))}
		for i := range d.recent[seat] {
			d.recent[seat][i] = blank
		}
	}
	var boxes [kc.MainTasks]int
	tasks, sheet := []int{0, 1, 2, 3, 4, 5}, g.Settings().Sheet
	for task := range boxes {
		for _, need := range g.Needs(task) {
			boxes[task] += need.Symbols()
		}
	}
	// A box takes a player about a round.
	slices.SortStableFunc(tasks, func(a, b int) int {
		return cmp.Compare(boxes[a]-d.players*sheet.Main[a].Rounds, boxes[b]-d.players*sheet.Main[b].Rounds)
	})
	for taken := range d.later {
		due := kc.Clues - bits.OnesCount(uint(taken))
		for _, task := range tasks {
			if taken>>task&1 == 0 && due > 0 {
				d.later[taken].boxes += boxes[task]
				d.later[taken].rounds += sheet.Main[task].Rounds
				due--
			}
		}
	}
	return d
}

// Describe describes a position between two rounds, with at least one left. The
// next call overwrites the result.
func (d *Describer) Describe(s *kc.State) *Inputs {
	in, clues := &d.inputs, s.Locks.Clues()
	in.Stage, in.Players, in.Team.n = clues/kc.Clues, d.players, 0
	walking := 0
	for seat := range d.players {
		if in.Own[seat].n = 0; s.Players[seat].Arrived {
			in.Own[seat].add(inArrived + d.players - 1)
		} else {
			d.describePlayer(s, seat, clues)
			walking++
		}
	}
	rounds := int(s.RoundsLeft) - 1
	in.Team.add(inRounds + 18*clues + min(rounds, 9+rounds/4, 17))
	in.Team.add(inTeam + 4*clues + d.players - 1)
	in.Team.add(inKiller + 7*clues + d.redFaces)
	d.describeAssistance(s)
	if clues == kc.Clues {
		in.Team.add(inWalking + 6*(walking-1) + min(rounds, 5))
	} else {
		d.describeMainTask(s, clues)
	}
	return in
}

func (d *Describer) describePlayer(s *kc.State, seat, clues int) {
	p, f := &s.Players[seat], &d.inputs.Own[seat]
	survey := &d.recent[seat][surveySlot(p, s.Locks)]
	d.surveys[seat] = survey
	last := d.rules.LastRoom(s.Locks)
	survey.update(p, s.Locks, s.Boxes[d.rules.Pool(seat)].Main.Kinds(), last)
	*f = survey.facts
	reserve, shift := int(p.Reserve), survey.stageShift
	hits := (survey.hits[min(reserve, 2)] + 2) / 3
	f.add(shift + inReserve + min(reserve, 7))
	f.add(shift + inSlots + min((d.rules.Settings().Sheet.RescueSlots-int(p.Circled)+1)/2, 4))
	f.add(shift + inPaidHits + 3*hits + min(reserve, 2))
	f.add(shift + inFarSpace + 3*survey.farSpace + min(reserve, 2))
	if last == kc.NoRoom {
		f.add(inLateReserve + 6*clues + min(reserve, 5))
		return
	}
	rounds := min(int(s.RoundsLeft)-1, 5)
	f.add(inSteps + 6*survey.steps[0] + rounds)
	f.add(inPaidSteps + 4*survey.steps[1] + min(reserve, 3))
	f.add(inEffort + 6*min(int(survey.chart.toRoom[last][p.At])/2, 15) + rounds)
	f.add(inLastHits + 3*hits + min(rounds, 2))
	f.add(inLastReserve + 6*min(reserve, 7) + rounds)
}

// perPlayer is a number of boxes for each player, in halves and rounded up.
func (d *Describer) perPlayer(boxes int) int { return (2*boxes + d.players - 1) / d.players }

func (d *Describer) describeAssistance(s *kc.State) {
	for task, about := range d.rules.Settings().Sheet.Assistance {
		if s.AssistanceDone>>task&1 != 0 || about.Rounds == 0 {
			continue
		}
		stars, passengers := 0, 0
		for pool := range d.rules.Pool(d.players-1) + 1 {
			stars, passengers = stars+int(s.Boxes[pool].Stars[task]), passengers+int(s.Boxes[pool].Passengers[task])
		}
		kind := 3*d.inputs.Stage + min(about.Rounds, 3) - 1
		d.inputs.Team.add(inAssistance + 81*kind + 9*min(d.perPlayer(stars), 8) + min(d.perPlayer(passengers), 8))
	}
}

func (d *Describer) describeMainTask(s *kc.State, clues int) {
	f, rounds := &d.inputs.Team, min(int(s.RoundsLeft)-1, 5)
	open, worst := 0, 0
	for pool := range d.rules.Pool(d.players-1) + 1 {
		need := s.Boxes[pool].Main
		open += need.Symbols()
		for kinds := need.Kinds(); kinds != 0; kinds &= kinds - 1 {
			worst = max(worst, d.describeSymbol(pool, kinds.First(), need.Count(kinds.First())))
		}
	}
	later := &d.later[s.MainDone|1<<s.Task]
	f.add(inNeed + 10*clues + min(d.perPlayer(open), 9))
	f.add(inUrgency + 6*min(open, 9) + rounds)
	f.add(inPay + 7*clues + min(d.rules.Settings().Sheet.Main[s.Task].Rounds, 6))
	f.add(inLaterBoxes + min(d.perPlayer(later.boxes), 23))
	f.add(inLaterPay + min(later.rounds, 15))
	f.add(inWorstKind + 6*worst + rounds)
}

// describeSymbol tells how near the seats of a pool are to n fields of a symbol,
// and returns the band of the last of those.
func (d *Describer) describeSymbol(pool, symbol, n int) int {
	var found [bands + 1]uint8
	ring, seats := uint8(noRing), 0
	for seat := range d.players {
		if survey := d.surveys[seat]; d.rules.Pool(seat) == pool {
			for band := range found {
				found[band] += survey.found[symbol][band]
			}
			ring, seats = min(ring, survey.rings[symbol]), seats+1
		}
	}
	first, last, supply := 0, 0, 0
	for _, fields := range found {
		if supply += int(fields); supply == 0 {
			first++
		}
		if supply < n {
			last++
		}
	}
	first, last = min(first, bands), min(last, bands)
	size, spare := min(d.players, 3)-1, 0
	if supply >= n {
		spare = min(1+(supply-n+seats-1)/seats, 4)
	}
	d.inputs.Team.add(inKindBands + 108*size + 36*(min(n, 3)-1) + 6*first + last)
	d.inputs.Team.add(inKindSupply + 45*size + 9*spare + int(ring))
	return last
}
