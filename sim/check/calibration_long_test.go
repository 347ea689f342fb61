//go:build long

package check_test

import (
	"fmt"
	"testing"

	"github.com/playtest/playtest/policies"
	"github.com/playtest/playtest/policies/killercruise"
	"github.com/playtest/playtest/sim"
	"github.com/playtest/playtest/sim/check"
	"github.com/playtest/playtest/sim/internal/simtest"
)

// sixteen bounds four exact win rates of Pig from both sides and for both seats,
// each with some room to spare.
func sixteen(room float64) string {
	text := "game: pig\ngames: 20000\nvary: {bot: [expert, greedy, expert+greedy, greedy+expert]}\nchecks:\n"
	for bot, truth := range map[string]float64{"expert": 0.53059, "greedy": 0.53470, "expert+greedy": 0.57150, "greedy+expert": 0.49166} {
		for seat, p := range []float64{truth, 1 - truth} {
			text += fmt.Sprintf("- {metric: seat_win_rate.%d, where: {bot: %s}, at_least: %.5f}\n", seat+1, bot, p-room)
			text += fmt.Sprintf("- {metric: seat_win_rate.%d, where: {bot: %s}, at_most: %.5f}\n", seat+1, bot, p+room)
		}
	}
	return text
}

func TestLongTrueChecksPass(t *testing.T) {
	got := outcomes(t, sixteen(0.03), 200)
	if t.Log(got); got[check.Pass] < 190 {
		t.Fail()
	}
}

func TestLongChecksOnTheirBoundsRarelyFail(t *testing.T) {
	got := outcomes(t, sixteen(0), 200)
	if t.Log(got); got[check.Fail] > 16 {
		t.Fail()
	}
}

func TestLongALostStartRoundDrifts(t *testing.T) {
	path := simtest.Write(t, "study.yaml", "{game: killercruise, games: 20000, set: {plan: B}, checks: [{metric: win_rate, drift: 0.02}]}")
	failed := 0
	for seed := range uint64(200) {
		study, err := sim.ReadStudy(path, []policies.Game{killercruise.Game()})
		simtest.Must(t, err)
		study.Seed = seed + 1
		// A baseline of fewer games than the cap only makes the drift harder to show.
		study.Games = 2500
		baseline := simtest.Run(t, study)
		study.Games = 20_000
		simtest.Must(t, study.Set("start_rounds-=1"))
		if findings, _ := judge(t, study, baseline); check.Worst(findings) == check.Fail {
			failed++
		}
	}
	if t.Logf("the drift fails for %d of 200 seeds", failed); failed < 190 {
		t.Fail()
	}
}
