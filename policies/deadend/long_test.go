//go:build long

package deadend

import (
	"testing"

	"github.com/playtest/playtest/engine/deadend"
	"github.com/playtest/playtest/policies"
	"github.com/playtest/playtest/policies/deadend/internal/player"
	"github.com/playtest/playtest/policies/policytest"
)

func TestLongLadderAtEveryPlayerCount(t *testing.T) {
	climb(t, 10_000, threeGreedy, 1.0/4)
	climb(t, 10_000, "+greedy+greedy", 1.0/3)
	climb(t, 10_000, "+greedy", 1.0/2)
}

// The blind expert keeps every weight, but takes no move as evidence of an owner.
func TestLongInferenceDoesNoHarm(t *testing.T) {
	blind := player.Expert()
	blind.Reading = &player.Reading{Urgency: blind.Reading.Urgency, Oust: blind.Reading.Oust}
	game := policies.Define(deadend.Spec(),
		bot{Name: "greedy", Version: 1, New: styled(player.Greedy())},
		bot{Name: "expert", Version: 1, New: styled(player.Expert())},
		bot{Name: "blind", Version: 1, New: styled(blind)},
	)
	with, _ := policytest.Play(t, game, 10_000, "bot=expert"+threeGreedy)
	without, _ := policytest.Play(t, game, 10_000, "bot=blind"+threeGreedy)
	t.Logf("expert wins %.4f with inference and %.4f without; clear gain: %t",
		policytest.WinRate(with), policytest.WinRate(without), policytest.Beats(with, without))
	if policytest.Beats(without, with) {
		t.Error("expert does better without inference")
	}
}
