//go:build long

package deadend

import "testing"

func TestLongLadderAtEveryPlayerCount(t *testing.T) {
	climb(t, 10_000, threeGreedy, 1.0/4)
	climb(t, 10_000, "+greedy+greedy", 1.0/3)
	climb(t, 10_000, "+greedy", 1.0/2)
}
