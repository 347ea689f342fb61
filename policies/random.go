package policies

import "github.com/playtest/playtest/engine"

// random picks every legal move with the same chance.
type random[V any] struct{ rand engine.Rand }

func (b *random[V]) Reset(r engine.Rand) { b.rand = r }

func (b *random[V]) Choose(_ *V, legal []engine.Move) engine.Move {
	return legal[b.rand.IntN(len(legal))]
}

func randomBot[G, V any]() Bot[G, V] {
	return Bot[G, V]{
		Name: "random", Help: "picks any legal move", Version: 1,
		New: func(G, int) func() Policy[V] {
			return func() Policy[V] { return new(random[V]) }
		},
	}
}
