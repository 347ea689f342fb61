package skully

import (
	"math/bits"

	"github.com/playtest/playtest/engine"
)

const maxPlayers = 4

// The moves. A turn may ask for one of the first five before its roll, then for a
// face or Pass, and on a draw space for a deck.
const (
	Roll      engine.Move = iota
	Buy                   // the next base (SK-20)
	Advance               // one base, with a jail-free card (SK-28)
	PayBail               // SK-26
	LeaveJail             // with a jail-free card (SK-24)
	FirstDie              // its number or BASE; a pair is offered once, as this
	SecondDie
	CardFromA // take the CARD face, and draw from deck A
	CardFromB
	Pass  // pick the illegal die, where the rulings allow it
	DeckA // on a draw space
	DeckB
)

// A Role says which way a piece runs.
type Role uint8

// The roles.
const (
	Baserunner Role = iota
	Skuller
)

// A Status says what stands between a player and their next move.
type Status uint8

// The statuses.
const (
	Racing  Status = iota
	Freed          // out of jail, but off the track until the piece moves
	Delayed        // a Skuller that misses its next turn (SK-23)
	Jailed
	Eliminated
)

// A Cell is a place on the track, from 0 on Base 1.
type Cell uint8

const (
	// NoCell is the target of something that does not move a piece.
	NoCell Cell = 255
	// sheltered stands in View.exposed for a piece that cannot be attacked.
	sheltered Cell = 254
)

// A Player is one seat's piece, money and cards.
type Player struct {
	Cash, Account int32
	// Cell is where the piece stands, or will resume from after jail.
	Cell   Cell
	Role   Role
	Status Status
	// FailedRolls counts those of the present stay in jail.
	FailedRolls uint8
	// JailFree counts the jail-free cards held, by the deck that they came from.
	JailFree [2]uint8

	turns uint16 // begun so far, which addresses the player's dice
}

// A View is all that the players know. It is the same for every seat: only the
// order of the decks is secret.
type View struct {
	Players [maxPlayers]Player
	// piles has a bit for each card that is still to be drawn from each deck.
	piles [2]uint64
	// exposed has a byte for each seat: the cell on which it can be attacked, or
	// sheltered. One comparison then finds whoever is on a cell.
	exposed uint32
	// Turn counts the turns of all players, from 1.
	Turn uint16
	// offered has a bit for each legal move, and none once the game is over.
	offered uint16
	// Seat is the player whose turn it is, and Dice what they last rolled.
	Seat uint8
	Dice [2]Face

	// places gives each seat's place in the turn order, and follower the next seat
	// that is still in.
	places, follower [maxPlayers]uint8
	reachedLast      uint8 // a bit for each seat that has reached the last base as a Baserunner
	draws            uint8 // in this turn
	spent            uint8 // Buy and Advance, as in offered, if made in this turn
	left             uint8 // players who are not eliminated
	firstSkuller     int8  // a seat, or engine.Nobody
	ending           ending
}

// An ending is a cause in Describe.
type ending int8

const (
	notOver ending = iota - 1
	reachedHome
	lastPlayerLeft
	turnCap
)

// A State is a game in progress.
type State struct {
	view  View
	ranks [2]pileOrder
	// shuffles counts those of each deck, to address their luck.
	shuffles [2]int32
}

// Mover is the player whose turn it is.
func (v *View) Mover() *Player { return &v.Players[v.Seat%maxPlayers] }

// Offers reports whether the mover may make a move now.
func (v *View) Offers(m engine.Move) bool { return m < 16 && v.offered>>(m%16)&1 != 0 }

// Defender returns the seat that a piece would attack by landing on a cell, if
// there is one (SK-10, SK-11).
func (v *View) Defender(cell Cell) (seat uint8, ok bool) {
	found := v.matches(cell)
	return uint8(bits.TrailingZeros32(found) / 8), found != 0
}

// matches is not 0 if a byte of exposed is the cell, and its lowest bit is in that byte.
func (v *View) matches(cell Cell) uint32 {
	const ones, highs = 0x01010101, 0x80808080
	x := v.exposed ^ uint32(cell)*ones
	return (x - ones) &^ x & highs
}

// open reports whether a piece may be put on a cell without an attack (SK-9).
func (v *View) open(cell Cell) bool { return v.matches(cell) == 0 }

// expose records where a seat can be attacked.
func (v *View) expose(seat uint8, cell Cell) {
	shift := seat * 8 % 32
	v.exposed = v.exposed&^(0xff<<shift) | uint32(cell)<<shift
}

func (p *Player) hasCard() bool { return p.JailFree != [2]uint8{} }

func (p *Player) cardsHeld() int { return int(p.JailFree[0]) + int(p.JailFree[1]) }

// bit is 1 for true. It lets luck decide a value without a branch, which the
// processor would often guess wrong.
func bit(b bool) uint8 {
	if b {
		return 1
	}
	return 0
}
