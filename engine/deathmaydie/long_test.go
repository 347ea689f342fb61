//go:build long

package deathmaydie

import "testing"

func TestLongRandomGamesLoseNothingAndEnd(t *testing.T) { soak(t, 100_000, 1) }

func TestLongConformanceForEveryPairingPlayerCountAndRuling(t *testing.T) {
	variations := [][]string{nil}
	for _, ruling := range rulings {
		variations = append(variations, append([]string{ruling}, sturdy...))
	}
	conform(t, 5, variations...)
}
