package killercruise

import (
	"testing"

	"github.com/playtest/playtest/engine"
	"github.com/playtest/playtest/internal/catalog"
	"github.com/playtest/playtest/policies/policytest"
)

const testdata = "../../engine/killercruise/testdata/"

var (
	largeShip = []string{"plan=" + testdata + "large-plan.yaml", "sheet=" + testdata + "large-sheet.yaml"}
	oddShip   = []string{"plan=" + testdata + "odd-plan.yaml", "sheet=" + testdata + "odd-sheet.yaml"}
)

func play(t testing.TB, games int, bot string, settings ...string) []engine.Outcome {
	outcomes, _ := policytest.Play(t, Game(), games, append([]string{"bot=" + bot}, settings...)...)
	return outcomes
}

func TestContract(t *testing.T) {
	// Short games keep the search cheap.
	policytest.Run(t, Game(), 2, "plan=D", "start_rounds=1", "sheet.main_tasks.*.rounds=1")
}

// ladder requires each bot to beat the one before it.
func ladder(t *testing.T, games int, bots []string, settings ...string) {
	t.Helper()
	below := play(t, games, bots[0], settings...)
	for i, bot := range bots[1:] {
		above := play(t, games, bot, settings...)
		t.Logf("%v: %s wins %.1f%%, %s %.1f%%", settings, bot, 100*policytest.WinRate(above), bots[i], 100*policytest.WinRate(below))
		if !policytest.Beats(above, below) {
			t.Errorf("with %v, %s does not beat %s", settings, bot, bots[i])
		}
		below = above
	}
}

func TestEachRungBeatsTheOneBelow(t *testing.T) {
	for _, plan := range []string{"plan=A", "plan=B", "plan=C", "plan=D"} {
		ladder(t, 400, []string{"random", "casual", "greedy"}, plan)
	}
	ladder(t, 60, []string{"greedy", "expert"}, "plan=C", "players=1")
}

func TestTheLadderHoldsOnUnusualShips(t *testing.T) {
	for _, ship := range [][]string{largeShip, oddShip} {
		ladder(t, 1000, []string{"random", "casual", "greedy"}, ship...)
	}
	ladder(t, 100, []string{"casual", "expert:1"}, append(largeShip, "players=1")...)
	ladder(t, 100, []string{"greedy", "expert:3"}, append(oddShip, "players=1")...)
}

func TestEveryRulingIsPlayedSensibly(t *testing.T) {
	var all []string
	for _, setting := range Game().(*catalog.Game).Schema.Settings {
		for _, option := range setting.Options {
			ruling := setting.Name + "=" + option
			all = append(all, ruling)
			ladder(t, 100, []string{"casual", "greedy"}, ruling)
		}
	}
	ladder(t, 50, []string{"casual", "expert:1"}, all...)
	for _, ship := range [][]string{largeShip, oddShip} {
		for _, team := range []string{"casual+greedy+expert:2", "expert:1+greedy+expert:1+greedy"} {
			play(t, 2, team, append(all, ship...)...)
		}
	}
}

func benchmark(b *testing.B, bot string) {
	for _, players := range []string{"players=1", "players=2", "players=4"} {
		b.Run(players, func(b *testing.B) { policytest.Benchmark(b, Game(), "plan=B", "bot="+bot, players) })
	}
}

func BenchmarkGreedy(b *testing.B) { benchmark(b, "greedy") }
func BenchmarkExpert(b *testing.B) { benchmark(b, "expert") }
