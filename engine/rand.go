package engine

// Rand is a SplitMix64 stream, for a bot's own choices and imagined futures.
type Rand struct{ state uint64 }

// NewRand returns the stream of one seat in the numbered game under a seed. It
// is independent of that game's Chance.
func NewRand(seed, game uint64, seat int) Rand {
	return Rand{mix(mix(^NewChance(seed, game).key) + uint64(seat+1)*golden)}
}

// Uint64 returns the next word.
func (r *Rand) Uint64() uint64 {
	r.state += golden
	return mix(r.state)
}

// IntN returns a number from 0 to n-1. n must be positive.
func (r *Rand) IntN(n int) int { return scale(r.Uint64(), n) }

// Chance returns fresh luck for one imagined future.
func (r *Rand) Chance() Chance { return Chance{key: r.Uint64()} }

// Scramble puts items in a random order.
func Scramble[T comparable](r *Rand, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := r.IntN(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}
