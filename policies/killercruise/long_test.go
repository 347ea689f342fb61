//go:build long

package killercruise

import (
	"testing"

	"github.com/playtest/playtest/policies/policytest"
)

func TestLongLadderOnEveryPlan(t *testing.T) {
	for _, plan := range []string{"plan=A", "plan=B", "plan=C", "plan=D"} {
		ladder(t, 10_000, []string{"random", "casual", "greedy"}, plan)
		ladder(t, 200, []string{"greedy", "expert"}, plan)
	}
}

func TestLongExpertLeadsATeamByFifteenPoints(t *testing.T) {
	for _, players := range []string{"players=2", "players=4"} {
		expert, greedy := play(t, 300, "expert", "plan=C", players), play(t, 10_000, "greedy", "plan=C", players)
		if lead := policytest.WinRate(expert) - policytest.WinRate(greedy); lead < 0.15 {
			t.Errorf("with %s, expert leads by %.1f points", players, 100*lead)
		}
	}
}

func TestLongSixteenTimesTheBudgetIsStronger(t *testing.T) {
	ladder(t, 1000, []string{"expert", "expert:80"}, "plan=C", "players=1")
}

func TestLongExpertIsNearTheOptimumInEndgames(t *testing.T) { checkEndgames(t, 500, 40, 0.02) }
