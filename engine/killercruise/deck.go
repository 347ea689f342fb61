package killercruise

import (
	"fmt"
	"slices"

	"github.com/playtest/playtest/engine/content"
)

// A Deck is a plan compiled into tables. It is immutable.
type Deck struct {
	*layout
	plan *Plan
	// symbols names the symbols by number: the sheet's first, then the rest.
	symbols    []content.Name
	items      [MaxFields]Haul
	withSymbol [MaxSymbols][]Field
	passengers []Field
	staircases []Field

	spots [MaxFields]spot
	lanes [stagesOfLocks]*[MaxFields]lane
	open  [stagesOfLocks]Region
	// sighted is the symbols on the rays from each field, for each set of the first,
	// the second and the third four kinds.
	sighted [MaxSymbols / 4][16][MaxFields]Rays
	strides [MaxFields][32]stride // by the bit of the last field in Rays
}

// A spot is what lies on the rays from a field.
type spot struct {
	items, passengers, stairs Rays
}

// A lane is where one may walk from a field under some locks. barren is the part
// that is still inside the locked room that the field is in.
type lane struct{ open, barren Rays }

// A stride is one straight line on an untouched plan. It spells out its patch,
// whose padding would make the table half as large again.
type stride struct {
	haul    Haul
	columns uint32
	rows    uint16
	to      Field
}

func (s *stride) patch() patch { return patch{s.columns, s.rows} }

// A patch is the fields that are in one of some columns and in one of some rows.
type patch struct {
	columns uint32
	rows    uint16
}

func patchOf(f Field) patch { return patch{1 << (f % MaxWidth), 1 << f.Y()} }

// deckFor compiles a plan that has all of a sheet's symbols.
func deckFor(p *Plan, needed []content.Name) *Deck {
	key := fmt.Sprintf("%q", needed)
	if known, ok := p.decks.Load(key); ok {
		return known.(*Deck)
	}
	d := &Deck{layout: newLayout(p), plan: p, symbols: slices.Clone(needed)}
	for _, name := range p.symbolNames() {
		if !slices.Contains(needed, name) {
			d.symbols = append(d.symbols, name)
		}
	}
	d.placeItems()
	for _, f := range d.floor.list() {
		d.castRays(f)
	}
	d.layLanes(0)
	known, _ := p.decks.LoadOrStore(key, d)
	return known.(*Deck)
}

func (d *Deck) placeItems() {
	for symbol, name := range d.symbols {
		d.withSymbol[symbol] = marked(&d.plan.Fields, d.plan.symbolMark(name))
		for _, f := range d.withSymbol[symbol] {
			d.items[f] = OneSymbol(symbol)
		}
	}
	d.passengers, d.staircases = marked(&d.plan.Fields, string(markPassenger)), d.stairs.list()
	for _, f := range d.passengers {
		d.items[f] = OnePassenger
	}
}

func (d *Deck) castRays(from Field) {
	for direction := range directions {
		line := stride{to: from}
		for bit := 8 * direction; bit < 8*direction+MaxPips; bit++ {
			to, ok := d.next(line.to, direction)
			if !ok {
				break
			}
			one := patchOf(to)
			line = stride{line.haul + d.items[to], line.columns | one.columns, line.rows | one.rows, to}
			d.strides[from][bit] = line
			if d.items[to] != 0 {
				d.spots[from].items |= 1 << bit
			}
			if d.items[to] == OnePassenger {
				d.spots[from].passengers |= 1 << bit
			} else if d.items[to] != 0 {
				symbol := d.items[to].First()
				for set := range Rays(16) {
					d.sighted[symbol/4][set][from] |= set >> (symbol % 4) & 1 << bit
				}
			}
			if d.stairs.Has(to) {
				d.spots[from].stairs |= 1 << bit
			}
		}
	}
}

// layLanes fills the tables for some locks, and for all that can follow them.
func (d *Deck) layLanes(locks Locks) {
	if d.lanes[locks] != nil {
		return
	}
	d.lanes[locks], d.open[locks] = new([MaxFields]lane), d.unlocked(d.LockedRooms(locks))
	for _, from := range d.floor.list() {
		for direction := range directions {
			at := from
			for bit := 8 * direction; bit < 8*direction+MaxPips; bit++ {
				to, ok := d.next(at, direction)
				if !ok || !d.admits(locks, at, to) {
					break
				}
				d.lanes[locks][from].open |= 1 << bit
				if !d.open[locks].Has(to) {
					d.lanes[locks][from].barren |= 1 << bit
				}
				at = to
			}
		}
	}
	if locks.Clues() < Clues {
		for face := range sides {
			d.layLanes(locks.After(face))
		}
	}
}

// admits reports whether the locks let a player go from one field to another:
// nobody enters a locked room, but whoever is in one may move within it (KC-24).
func (d *Deck) admits(locks Locks, from, to Field) bool {
	return d.open[locks].Has(to) || d.room[from%MaxFields] == d.room[to%MaxFields]
}

// Floor is the fields that are neither sea nor blocked, nor in a locked room.
// The caller must not change it.
func (d *Deck) Floor(locks Locks) *Region { return &d.open[locks] }

// Lanes is the fields that a straight line from f can reach, entered or not.
func (d *Deck) Lanes(locks Locks, f Field) Rays { return d.lanes[locks][f%MaxFields].open }

// Room is the number of the room that a field is in, or NoRoom.
func (d *Deck) Room(f Field) int { return int(d.room[f%MaxFields]) }

// item is the symbol or passenger that is printed on a field, if any.
func (d *Deck) item(f Field) Haul { return d.items[f%MaxFields] }

// Symbol lists the fields that show a symbol. The caller must not change them.
func (d *Deck) Symbol(symbol int) []Field { return d.withSymbol[symbol] }

// Passengers lists the fields that show one. The caller must not change them.
func (d *Deck) Passengers() []Field { return d.passengers }

// Staircases lists the staircases. The caller must not change them.
func (d *Deck) Staircases() []Field { return d.staircases }
