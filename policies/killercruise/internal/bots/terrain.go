package bots

import (
	"math/bits"

	kc "github.com/playtest/playtest/engine/killercruise"
)

// An area is a set of fields with two rows to a word, for flooding.
type area [kc.MaxFields / 64]uint64

func (a *area) add(f kc.Field) { a[f/64] |= 1 << (f % 64) }

// terrain is a plan as areas and rays.
type terrain struct {
	words               int // those of an area that hold any field
	openRight, openDown area
	stairs, passengers  area
	anySymbol           area
	symbols             [kc.MaxSymbols]area
	rooms               [kc.Rooms]area
	roomFields          [kc.Rooms]kc.Fields
	sights              [kc.MaxFields]struct{ symbols, passengers, stairs kc.Rays }
}

func (t *terrain) chartTerrain(d *kc.Deck) {
	const right, down = 1 << 0, 1 << 16
	var symbols, passengers, stairs kc.Fields
	mark := func(fields []kc.Field, a *area, set *kc.Fields) {
		for _, f := range fields {
			a.add(f)
			set.Add(f)
		}
	}
	mark(d.Staircases(), &t.stairs, &stairs)
	mark(d.Passengers(), &t.passengers, &passengers)
	for symbol := range kc.MaxSymbols {
		mark(d.Symbol(symbol), &t.symbols[symbol], &symbols)
		mark(d.Symbol(symbol), &t.anySymbol, &symbols)
	}
	for f := range kc.Field(kc.MaxFields) {
		if !d.Floor(0).Has(f) {
			continue
		}
		t.words = int(f/64) + 1
		if d.Lanes(0, f)&right != 0 {
			t.openRight.add(f)
		}
		if d.Lanes(0, f)&down != 0 {
			t.openDown.add(f)
		}
		if room := d.Room(f); room != kc.NoRoom {
			mark([]kc.Field{f}, &t.rooms[room], &t.roomFields[room])
		}
		t.sights[f].symbols, t.sights[f].passengers, t.sights[f].stairs = symbols.Around(f), passengers.Around(f), stairs.Around(f)
	}
}

// step sets to to the fields of open that are a step from one of from, and adds
// from itself.
func (t *terrain) step(to, from, open *area) {
	var above, stairs uint64
	words := min(uint(t.words), uint(len(to)))
	for i := range words {
		w, right, down := from[i], t.openRight[i], t.openDown[i]
		near := (w&right)<<1 | w>>1&right | (w&down)<<32 | above | (w>>32|from[(i+1)%8]<<32)&down
		above, near = (w&down)>>32, near&open[i]&^w
		stairs |= near & t.stairs[i]
		to[i] = w | near
	}
	for i := uint(0); stairs != 0 && i < words; i++ {
		to[i] |= t.stairs[i] & open[i]
	}
}

// flood sets each band to the fields of open that are within its steps of a field,
// as that many calls of step would find them.
func (t *terrain) flood(within *[bands]area, from kc.Field, open *area) {
	// For each word: the open fields that can be entered going each way.
	var ways [len(area{})]struct{ right, left, down, up, stairs uint64 }
	var reached [len(area{}) + 1]uint64
	var above uint64
	words := min(uint(t.words), uint(len(ways)))
	for i := range words {
		way, right, down := &ways[i], t.openRight[i], t.openDown[i]
		way.right, way.left, way.down, way.up = right<<1&open[i], right&open[i], (down<<32|above)&open[i], down&open[i]
		way.stairs, above = t.stairs[i]&open[i], down>>32
	}
	reached[from/64%8] = 1 << (from % 64)
	steps := 0
	for band, bound := range bandSteps {
		for ; steps < bound; steps++ {
			var above, stairs uint64
			for i := range words {
				w, way := reached[i], &ways[i]
				near := w<<1&way.right | w>>1&way.left | (w<<32|above)&way.down | (w>>32|reached[i+1]<<32)&way.up
				above, stairs, reached[i] = w>>32, stairs|near&^w&way.stairs, w|near
			}
			for i := uint(0); stairs != 0 && i < words; i++ {
				reached[i] |= ways[i].stairs
			}
		}
		within[band] = area(reached[:len(area{})])
		within[band][from/64%8] &^= 1 << (from % 64)
	}
}

// common counts the fields that two areas share.
func (t *terrain) common(a, b *area) (n int) {
	for i := range min(uint(t.words), uint(len(a))) {
		n += bits.OnesCount64(a[i] & b[i])
	}
	return n
}

func (a *area) meets(b *area) bool {
	return a[0]&b[0]|a[1]&b[1]|a[2]&b[2]|a[3]&b[3]|a[4]&b[4]|a[5]&b[5]|a[6]&b[6]|a[7]&b[7] != 0
}
