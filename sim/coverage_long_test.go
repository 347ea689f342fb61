//go:build long

package sim_test

import (
	"testing"

	"github.com/playtest/playtest/sim"
	"github.com/playtest/playtest/sim/internal/simtest"
	"github.com/playtest/playtest/sim/stats"
)

// Seat 1's exact win rates in Pig against hold:20.
const holdAt20, optimal = 0.53470, 0.57150

func TestLongIntervalsCoverPig(t *testing.T) {
	covered := map[string]int{}
	count := func(name string, i stats.Interval, truth float64) {
		if covered[name] += 0; i.Low <= truth && truth <= i.High {
			covered[name]++
		}
	}
	paired := simtest.Study(t, "{game: pig, games: 1000, vary: {bot: [greedy, expert+greedy]}}")
	precise := simtest.Study(t, "{game: pig, precision: 0.03}")
	for seed := range uint64(1000) {
		paired.Seed, precise.Seed = seed+1, seed+1
		r := simtest.Run(t, paired)
		count("a rate", r.Estimate(0, sim.WinRate, stats.Alpha), holdAt20)
		count("a paired difference", r.Difference(1, 0, sim.WinRate, stats.Alpha), optimal-holdAt20)
		count("a rate under a precision", simtest.Run(t, precise).Estimate(0, sim.WinRate, stats.Alpha), holdAt20)
	}
	for name, n := range covered {
		if t.Logf("%s is covered for %d of 1000 seeds", name, n); n < 930 || n > 970 {
			t.Fail()
		}
	}
}
