package bots

import (
	"github.com/playtest/playtest/engine"
	kc "github.com/playtest/playtest/engine/killercruise"
)

// An order is one seat's part of a planned round: its turn, and how many of its
// finds go on each assistance task. Other symbols go on the main task, and other
// passengers into the reserve.
type order struct {
	turn              kc.Turn
	stars, passengers [kc.AssistanceTasks]uint8
	// diverted is the symbols that go on stars although the main task needs them.
	diverted kc.Haul
	wishes
}

// wishes say how an order's finds are to be shared out.
type wishes struct {
	// given is the passengers that go on tasks.
	given uint8
	// starTask and giftTask are 1 more than the task to fill first, if there is one.
	starTask, giftTask uint8
	// divert puts one needed symbol on a star.
	divert bool
}

// A crew carries out a planned round, one move at a time.
type crew struct {
	game   *kc.Game
	orders [kc.MaxPlayers]order
	// expected is the State.Decisions at which the orders still hold. It is off
	// once another bot has moved.
	expected int
	// legs is what remains of the turn of the seat that is walking.
	legs    []engine.Move
	legRoom [12]engine.Move
	walking int
}

const nobody = -1

func (c *crew) hasOrders(v *kc.State) bool { return int(v.Decisions) == c.expected }

// briefed notes that new orders hold from this decision on.
func (c *crew) briefed(v *kc.State) { c.expected, c.walking = int(v.Decisions)+1, nobody }

// obey returns the next move in the phases Walk and Place.
func (c *crew) obey(v *kc.State) engine.Move {
	c.expected = int(v.Decisions) + 1
	o := &c.orders[v.Seat]
	if v.Phase == kc.Place {
		return c.place(v, o)
	}
	if c.walking != int(v.Seat) {
		c.walking, c.legs = int(v.Seat), o.turn.Moves(c.legRoom[:0])
	}
	if len(c.legs) == 0 {
		return kc.Stop
	}
	next := c.legs[0]
	c.legs = c.legs[1:]
	return next
}

func (c *crew) place(v *kc.State, o *order) engine.Move {
	haul, boxes := v.Hand.Haul, &v.Boxes[c.game.Pool(int(v.Seat))]
	needed := haul.Kinds() & boxes.Main.Kinds()
	if wanted := needed & haul.Less(o.diverted).Kinds(); wanted != 0 {
		return kc.MainMove(wanted.First())
	}
	if kinds := haul.Kinds(); kinds != 0 {
		if needed != 0 {
			kinds = needed
		}
		if task := nextBox(&o.stars, &boxes.Stars); task != nobody {
			return kc.StarMove(kinds.First(), task)
		}
		if needed != 0 {
			return kc.MainMove(needed.First())
		}
	}
	if o.passengers == [kc.AssistanceTasks]uint8{} && c.game.Legal(v, kc.ReserveMove()) {
		return kc.ReserveMove()
	}
	if task := nextBox(&o.passengers, &boxes.Passengers); task != nobody {
		return kc.PassengerMove(task)
	}
	return kc.ReserveMove()
}

// nextBox takes the next of the planned boxes, or else any that is open.
func nextBox(planned, open *[kc.AssistanceTasks]uint8) int {
	fallback := nobody
	for task, n := range open {
		if n > 0 && planned[task] > 0 {
			planned[task]--
			return task
		}
		if n > 0 && fallback == nobody {
			fallback = task
		}
	}
	*planned = [kc.AssistanceTasks]uint8{}
	return fallback
}
