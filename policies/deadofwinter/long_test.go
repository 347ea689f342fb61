//go:build long

package deadofwinter

import "testing"

func TestLongEachQuickRungBeatsTheOneBelow(t *testing.T) {
	ladder(t, 10_000, "random", "casual", "greedy")
}

func TestLongExpertBeatsGreedy(t *testing.T) { ladder(t, 600, "greedy", "expert") }
