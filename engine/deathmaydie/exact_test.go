package deathmaydie

import (
	"math"
	"math/big"
	"slices"
	"testing"

	"github.com/playtest/playtest/engine"
	"github.com/playtest/playtest/engine/enginetest"
)

// exactly plays a scene on every fall of so many dice, and requires the mean of its results.
func exactly(r *rig, what, want string, dice int, scene func(apply func(engine.Move)) int) {
	r.Helper()
	r.moveNames()
	start, falls, sum := *r.state, int(math.Pow(6, float64(dice))), 0
	for fall := range falls {
		rest := fall
		luck := r.luck.Watch(func(engine.Address, int, int) int {
			face := rest % 6
			rest /= 6
			return face
		})
		sum += scene(func(m engine.Move) { r.Apply(r.state, m, luck, nil) })
		*r.state = start
	}
	is(r, what, big.NewRat(int64(sum), int64(falls)).RatString(), want)
}

func whether(b bool) int {
	if b {
		return 1
	}
	return 0
}

func TestExactValuesOfAnInvestigatorsRoll(t *testing.T) {
	twoOrMore := func(s, _ int) int { return whether(s >= 2) }
	for _, c := range []struct {
		what, modify string
		dice         int
		value        func(successes, tentacles int) int
		want         string
	}{
		{"a standard die's success", "standard_dice: -2", 1, func(s, _ int) int { return s }, "1/2"},
		{"a standard die's tentacle", "standard_dice: -2", 1, func(_, n int) int { return n }, "1/3"},
		{"a bonus die's success", "standard_dice: -3, bonus_dice: 1", 1, func(s, _ int) int { return s }, "1/2"},
		{"no success", "range: 1", 3, func(s, _ int) int { return whether(s == 0) }, "1/8"},
		{"one success", "range: 1", 3, func(s, _ int) int { return whether(s == 1) }, "3/8"},
		{"two successes", "range: 1", 3, func(s, _ int) int { return whether(s == 2) }, "3/8"},
		{"three successes", "range: 1", 3, func(s, _ int) int { return whether(s == 3) }, "1/8"},
		{"a tentacle", "range: 1", 3, func(_, n int) int { return whether(n > 0) }, "19/27"},
		{"mean tentacles", "range: 1", 3, func(_, n int) int { return n }, "1"},
		{"two successes and no tentacle", "range: 1", 3, func(s, n int) int { return whether(s >= 2 && n == 0) }, "4/27"},
		{"two with a bonus die", "bonus_dice: 1", 4, twoOrMore, "11/16"},
		{"two with one elder sign", "convert: {from: elder_sign, to: success, up_to: 1}", 3, twoOrMore, "17/24"},
		{"two with all elder signs", "convert: {from: elder_sign, to: success}", 3, twoOrMore, "20/27"},
		{"four with two bonus dice", "bonus_dice: 2", 5, func(s, _ int) int { return whether(s >= 4) }, "3/16"},
	} {
		r := newRig(t, skilled("{when: passive, modify: {"+c.modify+"}}"), "elder_one.minion.health=9").stand(inA, imp)
		exactly(r, c.what, c.want, c.dice, func(apply func(engine.Move)) int {
			apply(Attack.With(imp))
			apply(Done.With(0))
			return c.value(int(r.Figures[imp].Wounds), int(r.ann.Sanity))
		})
	}
}

func TestExactValueOfOneReroll(t *testing.T) {
	r := newRig(t).stand(inA, imp)
	exactly(r, "two successes", "11/16", 4, func(apply func(engine.Move)) int {
		apply(Attack.With(imp))
		for _, miss := range []Face{0, ShowsTentacle, ShowsElderSign} {
			if r.Roll.Dice[miss] > 0 {
				apply(Reroll.With(uint8(miss)))
				break
			}
		}
		apply(Done.With(0))
		return whether(r.Figures[imp].Wounds >= 2)
	})
}

func TestExactValueOfAHarmlessEnemyAttack(t *testing.T) {
	r := newRig(t).stand(inA, hound1)
	exactly(r, "no harm", "1/18", 3, func(apply func(engine.Move)) int {
		apply(Done.With(0))
		apply(Done.With(0))
		return whether(r.ann.Wounds+r.ann.Sanity == 0)
	})
}

// near requires a sample's mean to be within four standard errors of a value.
func near(t *testing.T, what string, sample []float64, want float64) {
	t.Helper()
	var sum, squares float64
	for _, x := range sample {
		sum, squares = sum+x-want, squares+(x-want)*(x-want)
	}
	if math.Abs(sum) > 4*math.Sqrt(squares) {
		t.Errorf("%s: the mean is %.4f, want %.4f", what, want+sum/float64(len(sample)), want)
	}
}

func TestExactValuesOfTheClock(t *testing.T) {
	for _, c := range []struct {
		symbols float64
		edits   []string
	}{
		{8, []string{symbols8}},
		{12, []string{symbols8, "elder_one.mythos=[{name: marked, copies: 4, symbol: yes}, {name: plain, copies: 4, symbol: no}]"}},
	} {
		g, s := enginetest.Build(t, Spec(), slices.Concat(bare, c.edits)...), new(State)
		var draws, justThree, lengths []float64
		for number := range uint64(6000) {
			luck, last := engine.NewChance(1, number), int16(0)
			for g.Start(s, luck, nil); g.Actor(s) != engine.Over; {
				track, turn := s.view.Track, s.view.Turn
				if g.Apply(s, Done.With(0), luck, nil); s.view.Track > track {
					draws, justThree = append(draws, float64(turn-last)), append(justThree, float64(whether(turn-last == 3)))
					last = turn
				}
			}
			lengths = append(lengths, float64(g.Outcome(s).Rounds))
		}
		near(t, "draws for an advance", draws, 51/(c.symbols+1))
		if c.symbols == 12 {
			near(t, "exactly three draws", justThree, 11.0/28)
			near(t, "turns", lengths, 357.0/13)
			if shortest := slices.Min(lengths); shortest != 21 {
				t.Errorf("the shortest game has %v turns, want 21", shortest)
			}
		}
	}
}
