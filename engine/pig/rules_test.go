package pig

import (
	"slices"
	"testing"

	"github.com/playtest/playtest/engine"
	"github.com/playtest/playtest/engine/enginetest"
)

func TestConformance(t *testing.T) {
	enginetest.Run(t, Spec(), enginetest.Options[*Game, State]{
		Also: [][]string{{"goal=1"}, {"goal=500", "sides=20", "head_start=499"}, {"sides=2"}},
	})
}

// play makes moves in a new game: a number is a roll that shows it, and 0 a hold.
func play(g *Game, script ...int) *State {
	s := new(State)
	g.Start(s, engine.Chance{}, nil)
	for _, pips := range script {
		m := Roll
		if pips == 0 {
			m = Hold
		}
		g.Apply(s, m, enginetest.Loaded(map[engine.Purpose][]int{rollDie: {pips - 1}}), nil)
	}
	return s
}

func TestPG1_SeatsTakeTurnsFromTheFirst(t *testing.T) {
	g := enginetest.Build(t, Spec(), "players=3")
	for holds, want := range []int{0, 1, 2, 0} {
		if got := g.Actor(play(g, make([]int, holds)...)); got != want {
			t.Errorf("after %d turns seat %d acts, want %d", holds, got, want)
		}
	}
}

func TestPG2_RollOrHoldAtAnyTime(t *testing.T) {
	g := enginetest.Build(t, Spec())
	for _, s := range []*State{play(g), play(g, 2, 3, 4, 5, 6, 6, 6)} {
		if got := g.Moves(s, nil); !slices.Equal(got, []engine.Move{Roll, Hold}) || g.Actor(s) != 0 {
			t.Errorf("%+v offers %v", s, got)
		}
	}
}

func TestPG3_AOneLosesTheTurnTotal(t *testing.T) {
	g := enginetest.Build(t, Spec())
	if s := play(g, 2, 6); s.Total != 8 {
		t.Errorf("2 and 6 total %d", s.Total)
	}
	if s := play(g, 2, 6, 1); s.Total != 0 || s.Scores[0] != 0 || g.Actor(s) != 1 {
		t.Errorf("after a 1: %+v", s)
	}
}

func TestPG4_HoldingBanks(t *testing.T) {
	g := enginetest.Build(t, Spec(), "head_start=7")
	if s := play(g, 4, 5, 0, 3, 0); s.Scores[0] != 9 || s.Scores[1] != 10 || s.Total != 0 || g.Actor(s) != 0 {
		t.Errorf("after banking 9, and 3 on top of 7: %+v", s)
	}
}

func TestPG5_AtTheGoalAPlayerMustHoldAndWins(t *testing.T) {
	g := enginetest.Build(t, Spec(), "goal=10")
	if !g.Legal(play(g, 0, 4, 5), Roll) {
		t.Error("a player on 9 of 10 may not roll")
	}
	if got := g.Moves(play(g, 0, 4, 6), nil); !slices.Equal(got, []engine.Move{Hold}) {
		t.Errorf("at the goal the moves are %v", got)
	}
	s := play(g, 0, 4, 6, 0)
	if o := g.Outcome(s); g.Actor(s) != engine.Over || o.Winners != 0b10 || o.Won || o.Rounds != 2 {
		t.Errorf("seat 2 should have won in turn 2: %+v", o)
	}
}

func TestPG6_UnfinishedAfterAThousandDecisions(t *testing.T) {
	g := enginetest.Build(t, Spec())
	if g.Actor(play(g, make([]int, 999)...)) == engine.Over {
		t.Error("the game ended after 999 decisions")
	}
	s := play(g, make([]int, 1000)...)
	if o := g.Outcome(s); g.Actor(s) != engine.Over || !o.Unfinished || o.Winners != 0 {
		t.Errorf("after 1,000 decisions: %+v", o)
	}
}
