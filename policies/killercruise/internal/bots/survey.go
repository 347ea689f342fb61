package bots

import (
	"math/bits"

	kc "github.com/playtest/playtest/engine/killercruise"
)

// bandSteps bound the bands around a player, in steps over free fields. One more
// band holds all the rest.
var bandSteps = [bands]int{2, 4, 6, 8, 11}

const (
	bands    = 5
	nearBand = 2
	// farSteps is as far as the way to the last room is followed.
	farSteps = 24
)

// A survey is what one player's surroundings offer. It is kept until the player
// or the goal changes, which spares most of the work in a team.
type survey struct {
	chart *chart
	deck  *kc.Deck

	known   bool
	entered kc.Fields
	at      kc.Field
	locks   kc.Locks
	kinds   kc.Haul

	// These depend only on the player and the locks.
	floor, free area
	within      [bands]area
	place       Facts
	farSpace    int
	steps       [2]int // to the last room, without and with a re-entry

	// These also depend on the kinds of symbol that are needed.
	goals      kc.Fields
	goalKinds  kc.Haul
	facts      Facts
	hits       [3]int // of 36 rolls, by passengers spent
	found      [kc.MaxSymbols][bands + 1]uint8
	rings      [kc.MaxSymbols]uint8
	supply     supply
	stageShift int
}

// update surveys a player who needs some kinds of symbol, or else the last room.
func (s *survey) update(p *kc.Player, locks kc.Locks, kinds kc.Haul, last int) {
	moved := !s.known || p.At != s.at || locks != s.locks || p.Entered != s.entered
	if moved {
		s.known, s.entered, s.at, s.locks, s.stageShift = true, p.Entered, p.At, locks, 0
		if last != kc.NoRoom {
			s.stageShift = finaleInputs
		}
		s.flood()
		s.describePlace(last)
	}
	if !moved && kinds == s.kinds {
		return
	}
	s.kinds, s.facts = kinds, s.place
	if last != kc.NoRoom {
		s.scanLines(&s.chart.roomFields[last], true)
		return
	}
	if kinds != s.goalKinds {
		s.goalKinds, s.goals = kinds, kc.Fields{}
		for rest := kinds; rest != 0; rest &= rest - 1 {
			for _, f := range s.deck.Symbol(rest.First()) {
				s.goals.Add(f)
			}
		}
	}
	s.scanLines(&s.goals, false)
	s.findSymbols()
}

func (s *survey) flood() {
	c, floor := s.chart, s.deck.Floor(s.locks)
	for i := range c.words {
		s.floor[i] = uint64(floor[2*i]) | uint64(floor[2*i+1])<<32
		if !floor.Has(s.at) {
			s.floor[i] |= c.rooms[s.deck.Room(s.at)][i]
		}
		s.free[i] = s.floor[i] &^ (uint64(s.entered.Row(2*i)) | uint64(s.entered.Row(2*i+1))<<32)
	}
	c.flood(&s.within, s.at, &s.free)
}

// band is that of the nearest field of an area.
func (s *survey) band(a *area) (band int) {
	for band < bands && !s.within[band].meets(a) {
		band++
	}
	return band
}

// firstStep is the distance to the nearest field of one ray, or 0.
func firstStep(r kc.Rays, shift int) int { return (bits.TrailingZeros8(uint8(r>>shift)) + 1) % 9 }

func length(r kc.Rays, shift int) int { return bits.Len8(uint8(r >> shift)) }

func (s *survey) describePlace(last int) {
	c, f := s.chart, &s.place
	f.n = 0
	add := func(input int) { f.add(s.stageShift + input) }
	lanes := s.deck.Lanes(s.locks, s.at)
	free, sight := lanes&^s.entered.Around(s.at), &c.sights[s.at]
	bridged := (free | (free+kc.Neighbours)&lanes).Unbroken()
	for shift := 0; shift < 32; shift += 8 {
		run := 6 * length(free.Unbroken(), shift)
		add(inPassengerRay + run + firstStep(sight.passengers&free, shift))
		add(inSymbolRay + run + firstStep(sight.symbols&free, shift))
		add(inOpenRay + run + length(bridged, shift))
		if steps := firstStep(sight.stairs&free, shift); steps > 0 {
			add(inStairsRay + run + steps)
		}
	}
	add(inNearSpace + min(c.common(&s.within[1], &s.free)/3, 11))
	s.farSpace = c.common(&s.within[bands-1], &s.free)
	s.farSpace = min(s.farSpace/3, 4+s.farSpace/10, 15)
	add(inPassenger + 5*s.band(&c.passengers) + min(c.common(&s.within[nearBand], &c.passengers), 4))
	add(inSymbols + min(c.common(&s.within[nearBand], &c.anySymbol)/2, 11))
	add(inStairs + s.band(&c.stairs))
	if !s.deck.Floor(s.locks).Has(s.at) {
		add(inLockedIn)
	}
	if last != kc.NoRoom {
		s.findLastRoom(&c.rooms[last])
		f.add(inLastSpace + min(c.common(&c.rooms[last], &s.free), 7))
		return
	}
	clues, symbols, floor := s.locks.Clues(), c.common(&s.free, &c.anySymbol), c.common(&s.free, &s.free)
	add(inDensity + 16*clues + min(40*symbols/(floor+1), 15))
	add(inSupply + min(symbols/4, 19))
	add(inFloor + min(floor/16, 15))
	for open := c.openRooms[s.locks]; open != 0 && clues >= 2; open &= open - 1 {
		room := bits.TrailingZeros16(open)
		add(inRoom + 60*(clues-2) + 10*s.band(&c.rooms[room]) + min(int(c.toRoom[room][s.at])/3, 9))
		add(inRoomSpace + 8*(clues-2) + min(c.common(&c.rooms[room], &s.free), 7))
	}
}

// findLastRoom floods twice over: once through free fields, and once more from
// wherever a re-entry leads.
func (s *survey) findLastRoom(room *area) {
	var free, paid, bridge area
	free.add(s.at)
	s.steps = [2]int{farSteps + 1, farSteps + 1}
	goal := *room
	goal[s.at/64] &^= 1 << (s.at % 64)
	for steps := 1; steps <= farSteps; steps++ {
		if s.steps[1] > farSteps {
			s.chart.step(&bridge, &free, &s.floor)
			s.chart.step(&paid, &paid, &s.free)
			for i := range paid {
				paid[i] |= bridge[i]
			}
			if paid.meets(&goal) {
				s.steps[1] = steps
			}
		}
		if s.chart.step(&free, &free, &s.free); free.meets(&goal) {
			s.steps[0] = steps
			return
		}
	}
}

// rolls is a set of ordered pairs of dice: a byte for the first die's pips, with
// a bit for the second's. No pips stand for a passenger.
type rolls uint64

const (
	allRolls  rolls = 0x3f3f3f3f3f3f
	withPips  rolls = 0x3e3e3e3e3e3e
	firstPips rolls = allRolls &^ 0xff
)

// eitherOrder adds the transpose of the bit matrix.
func (r rolls) eitherOrder() rolls {
	x := r
	t := (x ^ x>>7) & 0x00aa00aa00aa00aa
	x ^= t ^ t<<7
	t = (x ^ x>>14) & 0x0000cccc0000cccc
	x ^= t ^ t<<14
	t = (x ^ x>>28) & 0x00000000f0f0f0f0
	return r | (x ^ t ^ t<<28)
}

// nudged adds the rolls that one passenger turns into one of r.
func (r rolls) nudged() rolls {
	second, first := r&withPips, r&firstPips
	return r | (second<<1|second>>1)&withPips | (first<<8|first>>8)&firstPips
}

func (r rolls) count() int { return bits.OnesCount64(uint64(r)) }

// lengths has the bit for each number of pips that ends on one of some rays.
func lengths(r kc.Rays) rolls {
	r |= r >> 16
	return rolls(uint8(r|r>>8)) << 1
}

// afterJump is the rolls that go some steps to a staircase, and then one of some
// lengths, with the second die or with the rest of the first.
func afterJump(steps int, lengths rolls) rolls {
	r := lengths << (8 * steps)
	for pips := steps + 1; pips <= kc.MaxPips; pips++ {
		r |= lengths >> (pips - steps) & 1 * 0x3f << (8 * pips)
	}
	return r
}

// scanLines follows one and two free lines, to see which rolls reach a goal. A
// symbol may be passed, but a room must be stopped in.
func (s *survey) scanLines(goals *kc.Fields, stop bool) {
	reaching := func(at kc.Field, run kc.Rays) kc.Rays {
		hit := goals.Around(at) & run
		if !stop {
			hit = (kc.Neighbours<<kc.MaxPips - hit | hit) & run
		}
		return hit
	}
	free := s.deck.Lanes(s.locks, s.at) &^ s.entered.Around(s.at)
	run, ahead := free.Unbroken(), goals.Around(s.at)&free
	for shift := 0; shift < 32; shift += 8 {
		s.facts.add(s.stageShift + inGoalRay + 6*length(run, shift) + firstStep(ahead, shift))
	}
	var walkable, hits rolls
	direct := reaching(s.at, run)
	for ends := run; ends != 0; ends &= ends - 1 {
		bit := ends.First()
		corner, row := s.at.Along(bit), 8*(bit&7+1)
		onward := elbowRoom(s.deck, s.locks, &s.entered, corner, 1<<(bit&24^8))
		walkable |= (lengths(onward) | 1) << row
		hits |= (lengths(reaching(corner, onward)) | rolls(direct>>bit&1)*0x3f) << row
	}
	if stairs := s.chart.sights[s.at].stairs & run; stairs != 0 {
		var beyond, onward rolls
		for _, f := range s.deck.Staircases() {
			if s.free[f/64%8]>>(f%64)&1 != 0 {
				run := elbowRoom(s.deck, s.locks, &s.entered, f, 0)
				beyond, onward = beyond|lengths(reaching(f, run)), onward|lengths(run)
			}
		}
		for ; stairs != 0; stairs &= stairs - 1 {
			steps := stairs.First()&7 + 1
			hits, walkable = hits|afterJump(steps, beyond), walkable|afterJump(steps, onward)
		}
	}
	hits = hits.eitherOrder()
	s.hits = [3]int{hits.count(), hits.nudged().count(), hits.nudged().nudged().count()}
	s.facts.add(s.stageShift + inMobility + walkable.eitherOrder().count()/3)
	s.facts.add(s.stageShift + inHits + (s.hits[0]+2)/3)
}

// findSymbols counts the fields of each needed symbol, band by band.
func (s *survey) findSymbols() {
	c, floor := s.chart, s.deck.Floor(s.locks)
	least, near := bands, 0
	for rest := s.kinds; rest != 0; rest &= rest - 1 {
		symbol := rest.First()
		found := &s.found[symbol]
		*found = [bands + 1]uint8{}
		for _, f := range s.deck.Symbol(symbol) {
			if word, bit := f/64%8, f%64; floor.Has(f) && s.free[word]>>bit&1 != 0 {
				w := &s.within
				band := bands - int(w[0][word]>>bit&1+w[1][word]>>bit&1+w[2][word]>>bit&1+w[3][word]>>bit&1+w[4][word]>>bit&1)
				found[band] = min(found[band]+1, 15)
				least = min(least, band)
			}
		}
		near += int(min(found[0]|found[1]|found[nearBand], 1))
		c.stock(&s.supply, symbol, &s.entered, floor)
		s.rings[symbol] = uint8(nearest(c.around(&s.supply, symbol, s.at)))
	}
	s.facts.add(inOwnGoal + 4*least + min(near, 3))
}
