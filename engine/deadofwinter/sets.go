package deadofwinter

import "math/bits"

// A Set holds numbers from 1 to 255: cards, or powers.
type Set[T ~uint8] [4]uint64

// Has reports whether x is in the set.
func (s *Set[T]) Has(x T) bool { return s[x>>6]>>(x&63)&1 != 0 }

func (s *Set[T]) add(x T)    { s[x>>6] |= 1 << (x & 63) }
func (s *Set[T]) remove(x T) { s[x>>6] &^= 1 << (x & 63) }

// Next returns the least member above x, or 0 if there is none.
func (s *Set[T]) Next(x T) T {
	word := uint(x >> 6)
	rest := s[word] & (^uint64(1) << (x & 63))
	for rest == 0 {
		if word++; word > 3 {
			return 0
		}
		rest = s[word]
	}
	return T(word<<6 | uint(bits.TrailingZeros64(rest)))
}

// Shared is the number of members that are also in other.
func (s *Set[T]) Shared(other *Set[T]) int {
	return bits.OnesCount64(s[0]&other[0]) + bits.OnesCount64(s[1]&other[1]) +
		bits.OnesCount64(s[2]&other[2]) + bits.OnesCount64(s[3]&other[3])
}

func (s *Set[T]) size() int { return s.Shared(s) }

func (s *Set[T]) within(other *Set[T]) Set[T] {
	return Set[T]{s[0] & other[0], s[1] & other[1], s[2] & other[2], s[3] & other[3]}
}

func (s *Set[T]) addAll(other *Set[T]) {
	for i := range s {
		s[i] |= other[i]
	}
}

func (s *Set[T]) removeAll(other *Set[T]) {
	for i := range s {
		s[i] &^= other[i]
	}
}

// A Mask holds numbers from 0 to 63, a bit each. m &= m-1 drops the least.
type Mask[T ~uint8] uint64

func only[T ~uint8](x T) Mask[T] { return 1 << x }

// Has reports whether x is in the mask.
func (m Mask[T]) Has(x T) bool { return m>>x&1 != 0 }

// First is the least member of a mask that is not empty.
func (m Mask[T]) First() T { return T(bits.TrailingZeros64(uint64(m))) }

// Len is the number of members.
func (m Mask[T]) Len() int { return bits.OnesCount64(uint64(m)) }

func (m Mask[T]) last() T { return T(bits.Len64(uint64(m)) - 1) }

func maskOf[T ~uint8](members []T) (m Mask[T]) {
	for _, x := range members {
		m |= only(x)
	}
	return m
}
