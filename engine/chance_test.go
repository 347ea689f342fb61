package engine

import (
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"
	"pgregory.net/rapid"

	_ "github.com/playtest/playtest/internal/seeded"
)

// wantUniform draws 200 times for each outcome. It fails if chi-square is in
// either 0.01% tail: counts that are too even are no luck either.
func wantUniform(t *testing.T, name string, outcomes int, draw func(i int) int) {
	t.Helper()
	const each = 200
	counts := make([]float64, outcomes)
	for i := range each * outcomes {
		counts[draw(i)]++
	}
	sum := 0.0
	for _, n := range counts {
		sum += (n - each) * (n - each) / each
	}
	if p := (distuv.ChiSquared{K: float64(outcomes - 1)}).Survival(sum); p < 1e-4 || p > 1-1e-4 {
		t.Errorf("%s: chi-square is %.1f over %d outcomes, p = %g", name, sum, outcomes, p)
	}
}

func TestNeighbouringRollsAreFairAndIndependent(t *testing.T) {
	luck := NewChance(1, 1)
	for name, roll := range map[string]func(i int) int{
		"seeds":      func(i int) int { return NewChance(uint64(i), 1).Roll(0, 0, 0, 6) },
		"high seeds": func(i int) int { return NewChance(uint64(i)<<46, 1).Roll(0, 0, 0, 6) },
		"games":      func(i int) int { return NewChance(0, uint64(i)).Roll(0, 0, 0, 6) },
		"purposes":   func(i int) int { return luck.Roll(Purpose(i), i>>16, 0, 6) },
		"rounds":     func(i int) int { return luck.Roll(0, i, 0, 6) },
		"indexes":    func(i int) int { return luck.Roll(0, 0, i, 6) },
		"seats":      func(i int) int { r := NewRand(1, uint64(i/3), i%3); return r.IntN(6) },
	} {
		wantUniform(t, name, 6*6*6, func(i int) int { return 36*roll(3*i) + 6*roll(3*i+1) + roll(3*i+2) })
	}
}

func TestSwappingPartsOfAnAddressGivesOtherLuck(t *testing.T) {
	for name, pair := range map[string]func(i uint64) (a, b int){
		"seed and game": func(i uint64) (a, b int) {
			return NewChance(i+2, 1).Roll(0, 0, 0, 6), NewChance(1, i+2).Roll(0, 0, 0, 6)
		},
		"next seed, previous game": func(i uint64) (a, b int) {
			return NewChance(1, i+1).Roll(0, 0, 0, 6), NewChance(2, i).Roll(0, 0, 0, 6)
		},
		"round and index":   func(i uint64) (a, b int) { return NewChance(1, i).Roll(0, 1, 0, 6), NewChance(1, i).Roll(0, 0, 1, 6) },
		"purpose and round": func(i uint64) (a, b int) { return NewChance(1, i).Roll(1, 0, 0, 6), NewChance(1, i).Roll(0, 1, 0, 6) },
		"game and bot":      func(i uint64) (a, b int) { r := NewRand(1, i, 0); return NewChance(1, i).Roll(0, 0, 0, 6), r.IntN(6) },
		"game and future": func(i uint64) (a, b int) {
			r := NewRand(1, i, 0)
			return NewChance(1, i).Roll(0, 0, 0, 6), r.Chance().Roll(0, 0, 0, 6)
		},
	} {
		wantUniform(t, name, 36, func(i int) int { a, b := pair(uint64(i)); return 6*a + b })
	}
}

func TestRandIsSplitMix64(t *testing.T) {
	var r Rand
	for _, want := range []uint64{0xe220a8397b1dcdaf, 0x6e789e6aa1b965f4, 0x06c45d188009454f} {
		if got := r.Uint64(); got != want {
			t.Errorf("got %#x, want %#x", got, want)
		}
	}
}

func TestWatchSeesAndReplacesARoll(t *testing.T) {
	luck := NewChance(3, 4)
	loaded := luck.Watch(func(at Address, sides, face int) int {
		if at != (Address{5, 6, 7}) || sides != 1000 || face != luck.Roll(5, 6, 7, 1000) {
			t.Errorf("saw %d of %d at %v", face, sides, at)
		}
		return 999
	})
	if got := loaded.Roll(5, 6, 7, 1000); got != 999 {
		t.Errorf("rolled %d, want 999", got)
	}
}

// rank numbers the orders of some cards from 0.
func rank(cards []uint8) (n int) {
	for i, card := range cards {
		n *= len(cards) - i
		for _, later := range cards[i+1:] {
			if later < card {
				n++
			}
		}
	}
	return n
}

func TestEveryOrderOfADeckIsEquallyLikely(t *testing.T) {
	r := NewRand(1, 1, 0)
	for name, shuffle := range map[string]func(i int, cards []uint8){
		"games":    func(i int, cards []uint8) { Shuffle(NewChance(1, uint64(i)), 0, 0, cards) },
		"shuffles": func(i int, cards []uint8) { Shuffle(NewChance(1, 1), 0, i, cards) },
		"scramble": func(_ int, cards []uint8) { Scramble(&r, cards) },
	} {
		wantUniform(t, name, 120, func(i int) int {
			cards := []uint8{0, 1, 2, 100, 255}
			shuffle(i, cards)
			return rank(cards)
		})
	}
}

func TestShuffleIgnoresInputOrderAndOtherCards(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		luck := NewChance(rapid.Uint64().Draw(t, "seed"), 1)
		cards := rapid.SliceOfNDistinct(rapid.Uint8(), 1, 60, rapid.ID).Draw(t, "cards")
		added, without := cards[0], slices.Clone(cards[1:])
		with, reordered := slices.Clone(cards), slices.Clone(rapid.Permutation(cards).Draw(t, "reordered"))
		for _, deck := range [][]uint8{with, reordered, without} {
			Shuffle(luck, 2, 3, deck)
		}
		if !slices.Equal(slices.Sorted(slices.Values(with)), slices.Sorted(slices.Values(cards))) || !slices.Equal(with, reordered) {
			t.Fatalf("%v was shuffled to %v and to %v", cards, with, reordered)
		}
		if rest := slices.DeleteFunc(with, func(c uint8) bool { return c == added }); !slices.Equal(rest, without) {
			t.Fatalf("adding %d turned %v into %v", added, without, rest)
		}
	})
}

func TestShuffleBreaksTiesByIDInAFullDeck(t *testing.T) {
	cards := make([]uint8, 256)
	for i := range cards {
		cards[i] = uint8(255 - i)
	}
	Shuffle(Chance{}.Watch(func(Address, int, int) int { return 7 }), 0, 0, cards)
	for i, card := range cards {
		if int(card) != i {
			t.Fatalf("card %d is at %d", card, i)
		}
	}
}
