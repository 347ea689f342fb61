package engine

import "math/bits"

// golden is SplitMix64's increment, 2^64 divided by the golden ratio.
const golden = 0x9e3779b97f4a7c15

// mix is SplitMix64's finaliser: a bijection in which every input bit affects
// every output bit.
func mix(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// scale maps a uniform word to 0..n-1. The bias is below n/2^64.
func scale(word uint64, n int) int {
	hi, _ := bits.Mul64(word, uint64(n))
	return int(hi)
}

// A Purpose says what a piece of luck is for. Each game numbers its own.
type Purpose uint16

// An Address names one piece of luck within a game. A game uses an address at
// most once, and gives the same event the same address whatever happened
// before it. Two arms then share their luck even after their play has parted,
// which is what makes paired differences tight.
type Address struct {
	Purpose      Purpose
	Round, Index int
}

// Chance is all the luck of one game: a pure function from addresses to numbers.
type Chance struct {
	key   uint64
	watch func(at Address, sides, face int) int
}

// NewChance returns the luck of the numbered game under a seed.
func NewChance(seed, game uint64) Chance {
	return Chance{key: mix(mix(seed+golden) + mix(game)*golden)}
}

// Watch returns a Chance that passes each roll through f, which returns the
// face to use. Tests use it to load the dice or to audit addresses. Each card
// of a shuffle is a roll of a die with very many sides; the lowest comes first.
func (c Chance) Watch(f func(at Address, sides, face int) int) Chance {
	c.watch = f
	return c
}

// Roll returns a face from 0 to sides-1. round and index must not be negative.
func (c Chance) Roll(p Purpose, round, index, sides int) int {
	face := scale(mix(mix(c.key+(uint64(p)<<48|uint64(round))*golden)+uint64(index+1)*golden), sides)
	if c.watch != nil {
		return c.watch(Address{p, round, index}, sides, face)
	}
	return face
}

// Shuffle orders up to 256 cards, given by distinct, stable ids. number tells
// this shuffle from others of the same purpose. The order ignores the order
// that the cards came in, and adding a card leaves the others in theirs.
func Shuffle[Card ~uint8](c Chance, p Purpose, number int, cards []Card) {
	var keys [256]uint32
	for i, card := range cards {
		// The id breaks ties, which one pair of cards in 2^24 has.
		key := uint32(c.Roll(p, number, int(card), 1<<24))<<8 | uint32(card)
		for ; i > 0 && keys[i-1] > key; i-- {
			keys[i] = keys[i-1]
		}
		keys[i] = key
	}
	for i := range cards {
		cards[i] = Card(keys[i])
	}
}
