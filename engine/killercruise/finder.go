package killercruise

// A Finder lists whole turns. It reaches the same states as the staged moves do,
// but judges all four rays of a line at once. It is for one goroutine.
type Finder struct {
	game  *Game
	turns []Turn

	deck    *Deck
	lanes   *[MaxFields]lane
	locks   Locks
	entered *Fields
	// trail is what the turn in progress has entered: each leg's line and jump.
	trail [32]patch
	// A turn may spend the reserve, and gained passengers for which there are
	// free slots, up to the limit.
	reserve, slots, limit int
	last                  int8 // the last room, or no room's number
	mustLeave             bool
}

// NewFinder returns a Finder that lists at most the given number of turns.
func (g *Game) NewFinder(most int) *Finder { return &Finder{game: g, turns: make([]Turn, 0, most)} }

// progress is how far a die's move has got.
type progress struct {
	slot        uint8 // in Turn.routes
	shift       uint8 // of the next leg in the route
	face, other uint8 // this die, and the one that is still unused
	walked      uint8
	// funds is what the turn can have spent in all, by now.
	funds  uint8
	traced uint8 // the length of the trail
}

// Turns lists the turns that a seat can take with a pair, spending up to limit
// passengers. There is at least one. The next call overwrites the list.
func (f *Finder) Turns(s *State, seat int, pair Pair, limit int) []Turn {
	g, p := f.game, &s.Players[seat]
	f.deck, f.locks, f.entered = g.decks[seat], s.Locks, &p.Entered
	f.lanes = f.deck.lanes[s.Locks]
	f.reserve, f.slots, f.limit = int(p.Reserve), int(g.slots-p.Circled), limit
	if f.last = g.lastRoom[s.Locks]; f.last == NoRoom {
		f.last = Rooms
	}
	f.mustLeave = g.settings.MustLeave && g.mustLeave(s, seat, pair)
	f.turns = f.turns[:0]
	stay := Turn{Haul: g.gain(p, pair), At: p.At}
	f.offer(&stay)
	if p.Arrived {
		return f.turns
	}
	if pair[0] > 0 {
		f.die(&stay, 0, pair[0], pair[1], 0)
	}
	if pair[1] > 0 && pair[1] != pair[0] {
		f.die(&stay, 0, pair[1], pair[0], 0)
	}
	return f.turns
}

func (f *Finder) offer(t *Turn) {
	if n := len(f.turns); n < cap(f.turns) && (!f.mustLeave || f.deck.open[f.locks].Has(t.At)) {
		f.turns = f.turns[:n+1]
		f.turns[n] = *t
	}
}

// funds is what a turn with this haul can spend in all (KC-21).
func (f *Finder) funds(h Haul) int { return min(f.limit, f.reserve+min(h.Passengers(), f.slots)) }

// die finds the turns that go on from t with a die.
func (f *Finder) die(t *Turn, slot, face, other, traced uint8) {
	p := progress{slot: slot, shift: faceBits, face: face, other: other, funds: uint8(f.funds(t.Haul)), traced: traced}
	f.lines(t, &p)
	if f.game.settings.StandingJump && f.deck.stairs.Has(t.At) {
		f.jumps(t, p, 0)
	}
}

// stop offers a turn whose die has ended, and goes on with the other die.
func (f *Finder) stop(t *Turn, p *progress, traced uint8) {
	f.offer(t)
	if p.other > 0 && f.deck.room[t.At%MaxFields] != f.last {
		f.die(t, 1, p.other, 0, traced)
	}
}

// crossed returns the row and the column of a field, as far as they are entered.
func (f *Finder) crossed(at Field, traced uint8) (row uint32, column uint16) {
	x, y := at%MaxWidth, at/MaxWidth%MaxHeight
	row, column = f.entered.Rows[y], f.entered.columns[x]
	for _, p := range f.trail[:traced%32] {
		row |= p.columns & -uint32(p.rows>>y&1)
		column |= p.rows & -uint16(p.columns>>x&1)
	}
	return row, column
}

// near[due][n] is the ends of the lines whose length is within n of due.
var near = func() (table [8][8]Rays) {
	for due := range table {
		for n := range table[due] {
			for steps := max(1, due-n); steps <= min(MaxPips, due+n); steps++ {
				table[due][n] |= Neighbours << (steps - 1)
			}
		}
	}
	return table
}()

// affordable returns the ends of the lines that cost at most budget, for a die
// that has due pips left: one for each pip off that, and one for each re-entry.
func affordable(open, used Rays, due, budget int) (ends Rays) {
	free := open &^ used
	for {
		ends |= free.Unbroken() & near[due&7][min(budget, MaxPips)&7]
		if budget--; budget < 0 {
			return ends
		}
		free |= (free + Neighbours) & open // bridge the first gap of each ray
	}
}

// lines finds the turns that go on from t in a straight line.
func (f *Finder) lines(t *Turn, p *progress) {
	at := t.At % MaxFields
	row, column := f.crossed(at, p.traced)
	used, lane, spot := raysOf(at, row, column), f.lanes[at], &f.deck.spots[at]
	open, gone := lane.open.Within(MaxPips-int(p.walked)), (used|lane.barren)&spot.items
	due, budget := max(0, int(p.face)-int(p.walked)), int(p.funds-t.Spent)
	ends := affordable(open, used, due, budget)

	// Passengers on the way may pay for more, which needs a closer look.
	finds := spot.passengers & open &^ gone
	if finds != 0 && int(p.funds) < f.limit && f.game.settings.SpendAtOnce {
		beyond := (Neighbours<<MaxPips - finds) | finds
		more := affordable(open, used, due, min(f.limit-int(t.Spent), budget+finds.Len())) & beyond &^ ends
		for ; more != 0; more &= more - 1 {
			if bit := more.First(); f.canPay(t, p, used, finds, bit, max(0, due-bit%8-1)) {
				ends |= 1 << bit
			}
		}
	}

	var next Turn
	for ; ends != 0; ends &= ends - 1 {
		bit := ends.First()
		f.extend(&next, t, p, bit, used, gone)
		next.Spent += uint8(abs(bit%8 + 1 - due))
		next.routes[p.slot&1] |= route(course(bit/8, bit%8+1, 0)) << (p.shift & 63)
		f.stop(&next, p, p.traced+1)
	}
	for stairs := spot.stairs & open; stairs != 0; stairs &= stairs - 1 {
		if bit := stairs.First(); f.canPay(t, p, used, finds, bit, 0) {
			f.extend(&next, t, p, bit, used, gone)
			next.Spent += uint8(max(0, bit%8+1-due))
			after := *p
			after.walked += uint8(bit%8 + 1)
			after.traced++
			if f.game.settings.SpendAtOnce {
				after.funds = uint8(f.funds(next.Haul))
			}
			f.jumps(&next, after, course(bit/8, bit%8+1, 0))
		}
	}
}

// extend sets next to t with a line added, and pays for its re-entries.
func (f *Finder) extend(next, t *Turn, p *progress, bit int, used, gone Rays) {
	s, line := &f.deck.strides[t.At%MaxFields][bit&31], upTo(bit)
	next.Haul, next.routes, next.At = t.Haul+s.haul, t.routes, s.to
	next.routes[p.slot&1] |= route(p.face)
	next.Spent, next.Steps, next.Behind = t.Spent+uint8((used&line).Len()), t.Steps+uint8(bit%8+1), 1<<(bit&24^8)
	for gone &= line; gone != 0; gone &= gone - 1 {
		next.Haul -= f.deck.Item(t.At.Along(gone.First()))
	}
	f.trail[p.traced%32] = s.patch
}

// canPay reports whether each cost of a line can be met when it falls due, and
// then a last one.
func (f *Finder) canPay(t *Turn, p *progress, used, finds Rays, end, last int) bool {
	spent, funds, haul, walked := int(t.Spent), int(p.funds), t.Haul, p.walked
	for bit := end &^ 7; bit <= end; bit++ {
		if walked++; walked > p.face {
			spent++
		}
		if spent += int(used >> bit & 1); spent > funds {
			return false
		}
		if finds>>bit&1 != 0 && f.game.settings.SpendAtOnce {
			haul += OnePassenger
			funds = f.funds(haul)
		}
	}
	return spent+last <= funds
}

// jumps finds the turns that jump from the staircase that a line has reached.
func (f *Finder) jumps(t *Turn, p progress, line leg) {
	shift, traced := p.shift, p.traced
	p.shift, p.traced = shift+courseBits, traced+1
	short := uint8(max(0, int(p.face)-int(p.walked)))
	var next Turn
	for i, to := range f.deck.staircases {
		if to == t.At || !f.deck.admits(f.locks, t.At, to) || len(f.turns) == cap(f.turns) {
			continue
		}
		row, _ := f.crossed(to, traced)
		next = *t
		if next.Spent += uint8(row >> (to % MaxWidth) & 1); next.Spent > p.funds {
			continue
		}
		next.At, next.Behind = to, 0
		next.Steps++
		next.routes[p.slot&1] |= route(p.face) | route(line|course(0, 0, i+1))<<(shift&63)
		f.trail[traced%32] = patchOf(to)
		if p.walked < MaxPips {
			f.lines(&next, &p)
		}
		if next.Spent += short; p.walked > 0 && next.Spent <= p.funds {
			f.stop(&next, &p, p.traced)
		}
	}
}
