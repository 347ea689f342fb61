//go:build long

package deathmaydie

import (
	"testing"

	"github.com/playtest/playtest/policies/policytest"
)

func TestLongBotsKeepTheContractInWholeGames(t *testing.T) { policytest.Run(t, Game(), 2) }

func TestLongEachRungBeatsTheOneBelowInEveryPairing(t *testing.T) {
	for _, pairing := range pairings {
		requireBeats(t, 10_000, "casual", "random", pairing...)
		requireBeats(t, 10_000, "greedy", "casual", pairing...)
		requireBeats(t, 400, "expert", "greedy", pairing...)
	}
}
