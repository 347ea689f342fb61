package killercruise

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
		paying, stairs = onwards(f.wantedFrom(at)&^lines.gone)&open, stairs&run.Within(due)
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
				next.Haul -= f.deck.item(t.At.Along(gone.First()))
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
	for ends = ends&justified | f.redeemable(t, p, ends&^justified); ends != 0; ends &= ends - 1 {
		bit := ends.First()
		line, next := &f.deck.strides[t.At%MaxFields][bit], &unlisted[0]
		if second.owing = justified>>bit&1 == 0; !second.owing {
			next = &f.turns[first]
			first++
		} else {
			f.extend(unlisted[:], t, p, lines, 1<<bit)
		}
		if f.deck.room[line.to%MaxFields] != f.last {
			f.trail[p.traced&31], second.behind = line.patch(), shapes[bit].back
			f.die(next, &second)
		}
	}
}

// redeemable returns those of some ends, each reached by spending, from which the
// other die might collect a wanted symbol. Most cannot, and the loop has no branch
// to mispredict.
func (f *Finder) redeemable(t *Turn, p *progress, ends Rays) (worth Rays) {
	strides, reach := &f.deck.strides[t.At%MaxFields], min(MaxPips, p.other+f.limit-1)
	for ; ends != 0; ends &= ends - 1 {
		bit := ends.First()
		to := strides[bit].to % MaxFields
		free := f.lanes[to].open &^ (f.entered.Around(to) | shapes[bit].back)
		if f.limit == 1 { // nothing is left for a re-entry
			free = free.Unbroken()
		}
		worth |= Rays(-uint64(f.wantedFrom(to)&free.Within(reach))>>63) << bit
	}
	return worth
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
