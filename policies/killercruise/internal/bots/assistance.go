package bots

import (
	"encoding/binary"

	kc "github.com/playtest/playtest/engine/killercruise"
)

// A tender is all that the worth of assistance boxes depends on.
type tender struct {
	open, stars, passengers [kc.AssistanceTasks]uint8
	lifeline                uint32
}

// countOpen counts each assistance task's open boxes, a byte to a task.
func (j *judge) countOpen(boxes *[kc.MaxPlayers]kc.Boxes) {
	var open uint32
	for i := range boxes {
		open += binary.LittleEndian.Uint32(boxes[i].Stars[:]) + binary.LittleEndian.Uint32(boxes[i].Passengers[:])
	}
	binary.LittleEndian.PutUint32(j.open[:], open)
}

// bestBox picks the assistance task that pays most for each box that is open.
func (j *judge) bestBox(boxes, open *[kc.AssistanceTasks]uint8) int {
	best, top := nobody, -1
	for task, n := range boxes {
		if pay := j.assistance[task].rounds * share[open[task]]; n > 0 && pay > top {
			best, top = task, pay
		}
	}
	return best
}

// appraise works out what it is worth to fill the next few boxes of one kind.
func (j *judge) appraise(worth *[counted + 1]int, boxes [kc.AssistanceTasks]uint8, stars bool) {
	open, task := j.open, nobody
	for n := 1; n <= counted; n++ {
		if worth[n] = worth[n-1]; stars {
			worth[n] -= j.weights.Surplus
		}
		if task == nobody || boxes[task] == 0 {
			if task = j.bestBox(&boxes, &open); task == nobody {
				continue
			}
		}
		pay := &j.assistance[task]
		whole := pay.passenger
		if stars {
			whole = pay.star
		}
		worth[n] += whole * share[int(open[task])+j.players] >> 16
		boxes[task]--
		if open[task]--; open[task] == 0 && pay.rounds > 0 {
			worth[n] += j.weights.Assist + j.lifeline()
		}
	}
}

func (j *judge) lifeline() int {
	if j.view.RoundsLeft == 0 {
		return j.weights.Lifeline
	}
	return 0
}

// split decides how many of a turn's passengers go on tasks, and returns that
// with the worth of them all.
func (j *judge) split(gained, spent int, arrived bool) (given, worth int) {
	p := &j.view.Players[j.seat]
	slots := j.rules.Settings().Sheet.RescueSlots - int(p.Circled)
	worth = forbidden
	for n := range gained + 1 {
		kept := int(p.Reserve) + min(gained-n, slots) - spent
		if kept < 0 {
			break
		}
		total := j.giftWorth[min(n, counted)]
		if !arrived {
			total += j.kept[min(kept, len(j.kept)-1)]
		}
		if total > worth {
			given, worth = n, total
		}
	}
	return given, worth
}

// allot decides where the finds of an order's turn go, and fills those boxes.
func (j *judge) allot(o *order, boxes *kc.Boxes) {
	haul := o.turn.Haul
	if haul == 0 {
		return
	}
	surplus := haul.Less(boxes.Main).Symbols()
	boxes.Main = boxes.Main.Less(haul)
	given, _ := j.split(haul.Passengers(), int(o.turn.Spent), j.arrives(&o.turn))
	o.given = uint8(given)
	j.fill(&o.stars, &boxes.Stars, surplus, nobody)
	j.fill(&o.passengers, &boxes.Passengers, given, nobody)
}

// fill plans up to n boxes, those of one task first, and returns their number.
func (j *judge) fill(planned, boxes *[kc.AssistanceTasks]uint8, n, first int) int {
	for filled := range n {
		task := first
		if task == nobody || boxes[task] == 0 {
			task = j.bestBox(boxes, &j.open)
		}
		if task == nobody {
			return filled
		}
		planned[task]++
		boxes[task]--
		j.open[task]--
	}
	return max(n, 0)
}
