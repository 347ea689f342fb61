package policies

import (
	"math/bits"

	"github.com/playtest/playtest/engine"
)

// random picks every legal move with the same chance.
type random[V any] struct{ dice }

// dice is the part of random that is not generic, so that a Table can inline it.
// It draws each word one pick ahead: the branch on a random move is mispredicted
// half the time, and should not have to wait for the hash as well.
type dice struct {
	rand engine.Rand
	next uint64
}

func (d *dice) pick(legal []engine.Move) engine.Move {
	i, _ := bits.Mul64(d.next, uint64(len(legal)))
	d.next = d.rand.Uint64()
	return legal[i]
}

func (b *random[V]) Reset(r engine.Rand) {
	b.rand = r
	b.next = b.rand.Uint64()
}

func (b *random[V]) Choose(_ *V, legal []engine.Move) engine.Move { return b.pick(legal) }

func randomBot[G, V any]() Bot[G, V] {
	return Bot[G, V]{
		Name: "random", Help: "picks any legal move", Version: 1,
		New: func(G, int) func() Policy[V] {
			return func() Policy[V] { return new(random[V]) }
		},
	}
}
