//go:build long

package deadofwinter

import "testing"

func TestLongRandomGamesLoseNothing(t *testing.T) { playAtRandom(t, 100_000) }
