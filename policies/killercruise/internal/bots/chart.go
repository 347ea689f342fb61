// Package bots implements Killercruise's bots, for package killercruise and for
// the commands that tune and train them.
package bots

import (
	"math/bits"
	"runtime"
	"slices"
	"sync"
	"weak"

	kc "github.com/playtest/playtest/engine/killercruise"
)

// An effort measures a way over the untouched plan: a point for each step, and
// lineEffort for each straight line, since a turn in the way takes a new die.
const (
	lineEffort = 3
	noWay      = 60
)

// rings are the efforts that bound seven rings around a field. The eighth holds
// all the rest.
var rings = [...]uint8{5, 7, 8, 10, 12, 15, 19, noWay}

// noRing is the ring of something that is nowhere.
const noRing = len(rings)

// A chart is what the bots work out once about a plan.
type chart struct {
	// lures are groups of up to eight fields that show the same item. Those of
	// item i, which is a symbol or passengerItem, are lures[first[i]:first[i+1]].
	lures [][]kc.Field
	first [passengerItem + 2]uint8
	// within has a word for each field and lure. Its byte r has a bit for each of
	// the lure's fields that is no further away than ring r.
	within []uint64
	terrain
	// toRoom is the effort from each field to each room, were that the last.
	toRoom [kc.Rooms][kc.MaxFields]uint8
	// toOpen is the mean of toRoom over the rooms that some locks leave open.
	toOpen    [][kc.MaxFields]uint8
	openRooms []uint16
}

const (
	passengerItem = kc.MaxSymbols
	// maxLures is enough for a plan with an item on every field.
	maxLures = kc.MaxFields/8 + passengerItem + 1
	allBytes = 0x0101010101010101
)

// charts holds the chart of each deck that is still in use.
var charts sync.Map

func chartOf(d *kc.Deck) *chart {
	key := weak.Make(d)
	if known, ok := charts.Load(key); ok {
		return known.(*chart)
	}
	c := &chart{}
	c.findLures(d)
	c.findRooms(d, 0)
	c.chartTerrain(d)
	known, loaded := charts.LoadOrStore(key, c)
	if !loaded {
		runtime.AddCleanup(d, func(key weak.Pointer[kc.Deck]) { charts.Delete(key) }, key)
	}
	return known.(*chart)
}

func (c *chart) findLures(d *kc.Deck) {
	for symbol := range kc.MaxSymbols {
		c.lures = slices.AppendSeq(c.lures, slices.Chunk(d.Symbol(symbol), 8))
		c.first[symbol+1] = uint8(len(c.lures))
	}
	c.lures = slices.AppendSeq(c.lures, slices.Chunk(d.Passengers(), 8))
	c.first[passengerItem+1] = uint8(len(c.lures))
	c.within = make([]uint64, kc.MaxFields*len(c.lures))
	for i, lure := range c.lures {
		for bit, target := range lure {
			for f, effort := range efforts(d, 0, target) {
				ring, _ := slices.BinarySearch(rings[:], effort)
				c.within[f*len(c.lures)+i] |= allBytes << (8*ring + bit)
			}
		}
	}
}

// findRooms fills the tables for some locks, and for all that can follow them.
func (c *chart) findRooms(d *kc.Deck, locks kc.Locks) {
	open := ^d.LockedRooms(locks) & (1<<kc.Rooms - 1)
	if locks.Clues() == kc.Clues {
		room := bits.TrailingZeros16(open)
		var fields []kc.Field
		for f := range kc.Field(kc.MaxFields) {
			if d.Room(f) == room {
				fields = append(fields, f)
			}
		}
		if c.toRoom[room] == [kc.MaxFields]uint8{} {
			c.toRoom[room] = efforts(d, locks, fields...)
		}
	}
	for face := 0; face < 6 && locks.Clues() < kc.Clues; face++ {
		if face == 0 || locks.After(face) != locks.After(face-1) {
			c.findRooms(d, locks.After(face))
		}
	}
	for len(c.toOpen) <= int(locks) {
		c.toOpen, c.openRooms = append(c.toOpen, [kc.MaxFields]uint8{}), append(c.openRooms, 0)
	}
	c.openRooms[locks] = open
	for f := range kc.MaxFields {
		sum := 0
		for rest := open; rest != 0; rest &= rest - 1 {
			sum += int(c.toRoom[bits.TrailingZeros16(rest)][f])
		}
		c.toOpen[locks][f] = uint8(sum / bits.OnesCount16(open))
	}
}

// efforts returns the least effort from each field to one of some targets.
func efforts(d *kc.Deck, locks kc.Locks, targets ...kc.Field) (effort [kc.MaxFields]uint8) {
	for f := range effort {
		effort[f] = noWay
	}
	queue := make([]kc.Field, 0, kc.MaxFields)
	reach := func(f kc.Field, e uint8) {
		if e < effort[f] {
			effort[f], queue = e, append(queue, f)
		}
	}
	for _, f := range targets {
		reach(f, 0)
	}
	for ; len(queue) > 0; queue = queue[1:] {
		to := queue[0]
		for lines := d.Lanes(0, to); lines != 0; lines &= lines - 1 {
			bit := lines.First()
			if from := to.Along(bit); d.Lanes(locks, from)>>(bit^8)&1 != 0 {
				reach(from, effort[to]+uint8(bit%8+1+lineEffort))
			}
		}
		if effort[to] > 0 && d.Floor(locks).Has(to) && slices.Contains(d.Staircases(), to) {
			// One who walks into another staircase gets here on the same die.
			for _, stairs := range d.Staircases() {
				for lines := d.Lanes(0, stairs); lines != 0 && stairs != to; lines &= lines - 1 {
					bit := lines.First()
					if from := stairs.Along(bit); d.Lanes(locks, from)>>(bit^8)&1 != 0 {
						reach(from, effort[to]+uint8(bit%8+2))
					}
				}
			}
		}
	}
	return effort
}

// A supply says which fields of each lure a player can still collect, with the
// same bits in every byte.
type supply [maxLures]uint64

// stock brings the lures of one item up to date.
func (c *chart) stock(s *supply, item int, entered *kc.Fields, floor *kc.Region) {
	for i := c.first[item]; i < c.first[item+1]; i++ {
		var left uint64
		for bit, f := range c.lures[i] {
			left |= uint64((floor[f.Y()]&^entered.Row(f.Y()))>>(f%kc.MaxWidth)&1) << (bit & 7)
		}
		s[i] = left * allBytes
	}
}

// around returns the fields of an item that are left, by ring around a field.
// The fields of several lures share their bits.
func (c *chart) around(s *supply, item int, at kc.Field) (left uint64) {
	row := c.within[int(at)*len(c.lures):]
	for i := c.first[item]; i < c.first[item+1]; i++ {
		left |= row[i] & s[i]
	}
	return left
}

// nearest is the ring of the nearest of some fields, or noRing.
func nearest(fields uint64) int { return bits.TrailingZeros64(fields) >> 3 }

// beyondNearest drops the nearest of some fields.
func beyondNearest(fields uint64) uint64 {
	return fields &^ (allBytes << (bits.TrailingZeros64(fields) & 7))
}

// elbowRoom is the free fields that a turn's end has in straight lines.
func elbowRoom(d *kc.Deck, locks kc.Locks, entered *kc.Fields, at kc.Field, behind kc.Rays) kc.Rays {
	return (d.Lanes(locks, at) &^ (entered.Around(at) | behind)).Unbroken()
}
