package sim

import "math/bits"

// bounds returns floor((I-1)G/N) and floor(IG/N): the game before the shard's
// first, and its last.
func (s Shard) bounds(games int64) (before, last int64) {
	if s.Count == 0 {
		return 0, games
	}
	part := func(i int64) int64 {
		hi, lo := bits.Mul64(uint64(i), uint64(games))
		quotient, _ := bits.Div64(hi, lo, uint64(s.Count))
		return int64(quotient)
	}
	return part(s.Index - 1), part(s.Index)
}

// fits reports whether the shard is the whole, or a part with at least one game.
func (s Shard) fits(games int64) bool {
	return s == Shard{} || 1 <= s.Index && s.Index <= s.Count && s.Count <= games
}
