package killercruise

import (
	"testing"

	"github.com/playtest/playtest/policies/policytest"
)

func TestContract(t *testing.T) { policytest.Run(t, Game(), 3) }

func BenchmarkGreedy(b *testing.B) {
	for _, players := range []string{"players=1", "players=2", "players=4"} {
		b.Run(players, func(b *testing.B) { policytest.Benchmark(b, Game(), "plan=B", "bot=greedy", players) })
	}
}
