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
	// wanted has one of each symbol that justifies spending, if thrifty is set.
	wanted  Haul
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
// symbols, and never on the way to a jump.
func (f *Finder) Thrifty(s *State, seat int, pair Pair, limit int, wanted Haul) []Turn {
	f.thrifty, f.wanted = true, wanted.Kinds()
	return f.find(s, seat, pair, limit)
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
	one := patchOf(at)
	return f.entered.Has(at) || slices.ContainsFunc(f.trail[:traced&31], func(p patch) bool {
		return p.columns&one.columns != 0 && p.rows&one.rows != 0
	})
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
	for ; budget >= 0; budget-- {
		ends |= free.Unbroken() & near[due&7][min(budget, MaxPips)&7]
		free |= (free + Neighbours) & open // bridge the first gap of each ray
	}
	return ends
}

// onwards is each ray from the first of some fields on.
func onwards(fields Rays) Rays { return Neighbours<<MaxPips - fields | fields }

// shapes describes each straight line, by the bit of its last field.
var shapes = func() (table [32]shape) {
	for bit := range table {
		steps := bit%8 + 1
		fields := Rays(1<<steps-1) << (bit &^ 7)
		table[bit] = shape{fields, Rays(1<<steps-1) << (bit&^7 ^ 8), course(bit/8, steps, 0), uint8(steps), [MaxPips + 1]uint8{}}
		for due := range table[bit].misfit {
			table[bit].misfit[due] = uint8(abs(steps - due))
		}
	}
	return table
}()

type shape struct {
	// fields is the line from its start, and back is the line from its end.
	fields, back Rays
	course       leg
	steps        uint8
	// misfit is the passengers that make a die with so many pips due fit the line.
	misfit [MaxPips + 1]uint8
}

// A fan is the lines from one field.
type fan struct {
	// used is the fields that cost a re-entry, and gone those whose item is.
	used, gone Rays
	due        int
}

// lines finds the turns that go on from t in a straight line.
func (f *Finder) lines(t *Turn, p *progress) {
	at := t.At % MaxFields
	lane, spot := f.lanes[at], &f.deck.spots[at]
	used := f.entered.Around(at) | p.behind
	if p.jumped {
		used |= f.retraced(at, p.traced)
	}
	open, due := lane.open.Within(MaxPips-p.walked), max(0, p.face-p.walked)
	lines := fan{used, (used | lane.barren) & spot.items, due}
	run := (open &^ used).Unbroken()

	// paying is the lines that are worth a passenger.
	paying, stairs := open, spot.stairs&open
	if f.thrifty {
		var wanted Rays
		for kinds := spot.kinds & f.wanted; kinds != 0; kinds &= kinds - 1 {
			wanted |= spot.symbols[kinds.First()]
		}
		paying, stairs = onwards(wanted&^lines.gone)&open, stairs&run.Within(due)
	}
	ends, free := run&near[due&7][0], ^Rays(0)
	if p.owing {
		free, stairs = 0, 0
	}
	justified := ends&free | paying
	if paying != 0 || p.other > 0 {
		ends = affordable(open, used, due, p.funds-int(t.Spent))
		if finds := spot.passengers &^ lines.gone; p.funds < f.limit && onwards(finds)&paying&^ends != 0 {
			ends |= f.paidOnTheWay(t, p, paying&^ends, used, finds&open)
		}
	}
	if f.found >= f.most {
		return
	}
	first := f.found
	if listed := ends & justified; listed != 0 {
		f.found += f.extend(f.turns[first:], t, p, &lines, listed)
	}
	if p.other > 0 {
		f.secondDice(t, p, &lines, ends, justified, first)
	}
	for ; stairs != 0; stairs &= stairs - 1 {
		f.climb(t, p, lines, stairs.First())
	}
}

// extend writes t with each of some lines added, and returns their number. It pays
// for re-entries, and for each step more or fewer than are due.
func (f *Finder) extend(turns []Turn, t *Turn, p *progress, lines *fan, ends Rays) (n int) {
	strides, slot := &f.deck.strides[t.At%MaxFields], p.slot&1
	begun := t.routes[slot] | route(p.face)
	for ; ends != 0; ends &= ends - 1 {
		bit := ends.First()
		next, shape := &turns[n], &shapes[bit]
		n++
		next.Haul, next.At, next.Behind = t.Haul+strides[bit].haul, strides[bit].to, shape.back&Neighbours
		next.Spent, next.Steps = t.Spent+shape.misfit[lines.due], t.Steps+shape.steps
		next.routes[0], next.routes[1] = t.routes[0], 0
		next.routes[slot] = begun | route(shape.course)<<(p.shift&63)
		if (lines.used|lines.gone)&shape.fields != 0 {
			next.Spent += uint8((lines.used & shape.fields).Len())
			for gone := lines.gone & shape.fields; gone != 0; gone &= gone - 1 {
				next.Haul -= f.deck.Item(t.At.Along(gone.First()))
			}
		}
	}
	return n
}

// secondDice goes on with the other die from the ends of the first, unless they
// have arrived. The justified ones are in the list from the index first.
func (f *Finder) secondDice(t *Turn, p *progress, lines *fan, ends, justified Rays, first int) {
	var unlisted [1]Turn
	second := progress{slot: 1, face: p.other, traced: p.traced + 1, jumped: p.jumped}
	for ; ends != 0; ends &= ends - 1 {
		bit := ends.First()
		line, next := &f.deck.strides[t.At%MaxFields][bit], &unlisted[0]
		if second.owing = justified>>bit&1 == 0; !second.owing {
			next = &f.turns[first]
			first++
		} else if f.deck.spots[line.to%MaxFields].kinds&f.wanted == 0 {
			continue
		} else {
			f.extend(unlisted[:], t, p, lines, 1<<bit)
		}
		if f.deck.room[line.to%MaxFields] != f.last {
			f.trail[p.traced&31], second.behind = line.patch, shapes[bit].back
			f.die(next, &second)
		}
	}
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
	f.trail[p.traced&31] = f.deck.strides[t.At][bit].patch
	after := *p
	after.walked, after.traced = p.walked+steps, p.traced+1
	if f.game.settings.SpendAtOnce {
		after.funds = f.funds(next[0].Haul)
	}
	f.jumps(&next[0], after)
}

// paidOnTheWay returns those of some ends that passengers on the line pay for.
func (f *Finder) paidOnTheWay(t *Turn, p *progress, ends, used, finds Rays) (paid Rays) {
	due := max(0, p.face-p.walked)
	budget := min(f.limit, p.funds+finds.Len()) - int(t.Spent)
	ends &= onwards(finds) & affordable(f.lanes[t.At%MaxFields].open, used, due, budget)
	for ; ends != 0; ends &= ends - 1 {
		if bit := ends.First(); f.canPay(t, p, used, finds, bit, max(0, due-bit%8-1)) {
			paid |= 1 << bit
		}
	}
	return paid
}

// canPay reports whether each cost of a line can be met when it falls due, and
// then a last one.
func (f *Finder) canPay(t *Turn, p *progress, used, finds Rays, end, last int) bool {
	spent, funds, haul, walked := int(t.Spent), p.funds, t.Haul, p.walked
	for bit := end &^ 7; bit <= end; bit++ {
		if walked++; walked > p.face {
			spent++
		}
		if spent += int(used >> (bit & 31) & 1); spent > funds {
			return false
		}
		if finds>>(bit&31)&1 != 0 && f.game.settings.SpendAtOnce {
			haul += OnePassenger
			funds = f.funds(haul)
		}
	}
	return spent+last <= funds
}

// jumps finds the turns that jump from the staircase on which t ends.
func (f *Finder) jumps(t *Turn, p progress) {
	shift, traced, short := p.shift, p.traced, max(0, p.face-p.walked)
	p.shift, p.traced, p.behind, p.jumped = shift+courseBits, traced+1, 0, true
	next := *t
	next.Steps, next.Behind = t.Steps+1, 0
	for i, to := range f.deck.staircases {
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
