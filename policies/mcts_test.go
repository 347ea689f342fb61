package policies

import (
	"math"
	"testing"

	"github.com/playtest/playtest/engine"
	"github.com/playtest/playtest/engine/pig"
)

func TestIsqrtRoundsDown(t *testing.T) {
	for root := int64(1); root < 1<<31; root += 1 + root/50 {
		if below, at := isqrt(root*root-1), isqrt(root*root); below != root-1 || at != root {
			t.Fatalf("around %d squared the roots are %d and %d", root, below, at)
		}
	}
}

func TestLn16RisesAndStaysJustUnderTheLogarithm(t *testing.T) {
	last := int64(-1)
	for x := uint32(1); x < 1<<31; x += 1 + x/50 {
		// A chord of log2 between two powers of 2 lies at most 0.0861 below it.
		if gap := math.Log(float64(x)) - float64(ln16(x))/65536; gap < 0 || gap > 0.0862*math.Ln2 || ln16(x) <= last {
			t.Fatalf("ln16(%d) is %d", x, ln16(x))
		}
		last = ln16(x)
	}
}

func TestScoreIsUCB1(t *testing.T) {
	n := node{visits: 4, offers: 64, reward: 2400}
	if got, want := float64(n.score())/256, 600+explore*math.Sqrt(math.Log(64)/4); math.Abs(got-want) > 2 {
		t.Errorf("the score is %g, want %g", got, want)
	}
}

func pigSearch(t *testing.T, playouts int, assignments ...string) (*pig.Game, Policy[pig.State]) {
	game, err := pig.Spec().Build(assignments...)
	if err != nil {
		t.Fatal(err)
	}
	return game, mctsBot[pig.State, pig.State, *pig.Game]().New(game, playouts)()
}

func TestMCTSPlaysForTheSeatThatDecides(t *testing.T) {
	// Both lack two points, so a roll wins five times in six, and holding hands that chance over.
	_, bot := pigSearch(t, 200)
	for seat := range int8(2) {
		for number := range uint64(20) {
			bot.Reset(engine.NewRand(1, number, 0))
			view := pig.State{Scores: [engine.MaxSeats]int16{98, 98}, Seat: seat}
			if bot.Choose(&view, []engine.Move{pig.Hold, pig.Roll}) != pig.Roll {
				t.Errorf("seat %d held, with the luck of game %d", seat+1, number)
			}
		}
	}
}

func TestMCTSBeatsRandom(t *testing.T) {
	game, bot := pigSearch(t, 50, "goal=20")
	table, wins := NewTable[pig.State, pig.State](game, new(random[pig.State]), bot), 0
	for number := range uint64(200) {
		outcome, err := table.Play(1, number+1, nil)
		if err != nil {
			t.Fatal(err)
		}
		wins += int(outcome.Winners >> 1)
	}
	if wins < 130 { // over four standard deviations above an even game
		t.Errorf("it won %d of 200 games from the second seat", wins)
	}
}
