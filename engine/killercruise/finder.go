package killercruise

import "slices"

// A Finder lists whole turns. It reaches the same states as the staged moves do,
// but judges all four rays of a line at once. It is for one goroutine.
type Finder struct {
	game *Game
	// turns has room for the lines of one field beyond most.
	turns       []Turn
	found, most int

	deck    *Deck
	lanes   *[MaxFields]lane
	locks   Locks
	entered *Fields
	// wanted is the deck's tables of the symbols that justify spending, if thrifty is set.
	wanted  [MaxSymbols / 4]*[MaxFields]Rays
	thrifty bool
	// trail is what the turn in progress has entered: each leg's line and jump.
	trail [32]patch
	// A turn may spend the reserve, and gained passengers for which there are
	// free slots, up to the limit.
	reserve, slots, limit int
	last                  int8 // the last room, or no room's number
}

// NewFinder returns a Finder that stops at about the given number of turns.
func (g *Game) NewFinder(most int) *Finder {
	return &Finder{game: g, most: most, turns: make([]Turn, most+directions*MaxPips)}
}

// progress is how far a die's move has got.
type progress struct {
	slot        int // in Turn.routes
	shift       int // of the next leg in the route
	face, other int // this die, and the one that is still unused
	walked      int
	funds       int // what the turn can have spent in all, by now
	traced      int // the length of the trail
	// behind is the trail as seen from here, unless the turn has jumped.
	behind Rays
	jumped bool
	// owing is set if a passenger has been spent since the last wanted symbol.
	owing bool
}

// Turns lists the turns that a seat can take with a pair, spending up to limit
// passengers. There is at least one. The next call overwrites the list.
func (f *Finder) Turns(s *State, seat int, pair Pair, limit int) []Turn {
	f.thrifty = false
	return f.find(s, seat, pair, limit)
}

// Thrifty is Turns without most of those that spend passengers in vain. It only
// spends on a line that, or before a line that, collects one of the wanted
// symbols, and it only jumps for free and to a staircase with a free line to one.
func (f *Finder) Thrifty(s *State, seat int, pair Pair, limit int, wanted Haul) []Turn {
	f.thrifty = true
	for group := range f.wanted {
		kinds := wanted.Kinds() >> (4 * laneBits * group)
		set := kinds&1 | kinds>>(laneBits-1)&2 | kinds>>(2*laneBits-2)&4 | kinds>>(3*laneBits-3)&8
		f.wanted[group] = &f.game.decks[seat].sighted[group][set]
	}
	return f.find(s, seat, pair, limit)
}

// wantedFrom returns the wanted symbols on the rays from a field, collected or not.
func (f *Finder) wantedFrom(at Field) Rays {
	at %= MaxFields
	return f.wanted[0][at] | f.wanted[1][at] | f.wanted[2][at]
}

func (f *Finder) find(s *State, seat int, pair Pair, limit int) []Turn {
	g, p := f.game, &s.Players[seat]
	f.deck, f.locks, f.entered = g.decks[seat], s.Locks, &p.Entered
	f.lanes = f.deck.lanes[s.Locks]
	f.reserve, f.slots, f.limit = int(p.Reserve), int(g.slots-p.Circled), limit
	if f.last = g.lastRoom[s.Locks]; f.last == NoRoom {
		f.last = Rooms
	}
	stay := &f.turns[0]
	*stay, f.found = Turn{Haul: g.gain(p, pair), At: p.At}, 1
	if p.Arrived {
		return f.turns[:1]
	}
	for i, face := range pair {
		if face > 0 && (i == 0 || face != pair[0]) {
			f.die(stay, &progress{face: int(face), other: int(pair[1-i])})
		}
	}
	if !g.settings.MustLeave || !g.mustLeave(s, seat, pair) {
		return f.turns[:f.found]
	}
	leaving := slices.DeleteFunc(f.turns[:f.found], func(t Turn) bool { return !f.deck.open[f.locks].Has(t.At) })
	if len(leaving) == 0 && limit > 0 { // the list filled up inside the room
		return f.Turns(s, seat, pair, 0)
	}
	return leaving
}

// funds is what a turn with this haul can spend in all (KC-21).
func (f *Finder) funds(h Haul) int { return min(f.limit, f.reserve+min(h.Passengers(), f.slots)) }

// die finds the turns that go on from t with a new die.
func (f *Finder) die(t *Turn, p *progress) {
	p.shift, p.funds = faceBits, f.funds(t.Haul)
	f.lines(t, p)
	if f.game.settings.StandingJump && f.deck.stairs.Has(t.At) && !p.owing {
		f.jumps(t, *p)
	}
}

// retraced returns the fields around one that the turn in progress has entered.
func (f *Finder) retraced(at Field, traced int) Rays {
	x, y := at%MaxWidth, at/MaxWidth%MaxHeight
	var row, column uint32
	for _, p := range f.trail[:traced&31] {
		row |= p.columns & -uint32(p.rows>>y&1)
		column |= uint32(p.rows) & -(p.columns >> x & 1)
	}
	return Rays(sight[uint64(row)<<MaxPips>>x&window]) | Rays(sight[column<<MaxPips>>y&window])<<16
}

// isEntered reports whether a field was entered before this turn or in it.
func (f *Finder) isEntered(at Field, traced int) bool {
	x, y := at%MaxWidth, at/MaxWidth%MaxHeight
	row := f.entered.rows[y]
	for _, p := range f.trail[:traced&31] {
		row |= p.columns & -uint32(p.rows>>y&1)
	}
	return row>>x&1 != 0
}

// climb finds the turns that walk a line to a staircase, and jump from there.
func (f *Finder) climb(t *Turn, p *progress, lines fan, bit int) {
	if !f.thrifty && !f.canPay(t, p, lines.used, f.deck.spots[t.At].passengers&^lines.gone, bit, 0) {
		return
	}
	var next [1]Turn
	steps := int(shapes[bit].steps)
	lines.due = min(lines.due, steps) // the rest may be walked after the jump
	f.extend(next[:], t, p, &lines, 1<<bit)
	f.trail[p.traced&31] = f.deck.strides[t.At][bit].patch()
	after := *p
	after.walked, after.traced = p.walked+steps, p.traced+1
	if f.game.settings.SpendAtOnce {
		after.funds = f.funds(next[0].Haul)
	}
	f.jumps(&next[0], after)
}

// jumps finds the turns that jump from the staircase on which t ends.
func (f *Finder) jumps(t *Turn, p progress) {
	shift, traced, short := p.shift, p.traced, max(0, p.face-p.walked)
	p.shift, p.traced, p.behind, p.jumped = shift+courseBits, traced+1, 0, true
	next := *t
	next.Steps, next.Behind = t.Steps+1, 0
	for i, to := range f.deck.staircases {
		if f.thrifty && f.wantedFrom(to)&(f.lanes[to%MaxFields].open&^f.entered.Around(to)).Unbroken() == 0 {
			continue
		}
		spent := int(t.Spent)
		if f.isEntered(to, traced) {
			if spent++; f.thrifty || to == t.At || spent > p.funds {
				continue
			}
		}
		if !f.deck.admits(f.locks, t.At, to) {
			continue
		}
		next.At, next.Spent = to, uint8(spent)
		next.routes[p.slot&1] = t.routes[p.slot&1] | route(p.face) | route(course(0, 0, i+1))<<(shift&63)
		f.trail[traced&31] = patchOf(to)
		if p.walked < MaxPips {
			f.lines(&next, &p)
		}
		if p.walked == 0 || spent+short > p.funds || f.found >= f.most || short > 0 && f.thrifty {
			continue
		}
		next.Spent += uint8(short)
		f.turns[f.found] = next
		f.found++
		if p.other > 0 && f.deck.room[to] != f.last {
			f.die(&next, &progress{slot: 1, face: p.other, traced: p.traced, jumped: true})
		}
	}
}
