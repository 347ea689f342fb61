package deadofwinter_test

import (
	"fmt"

	"github.com/playtest/playtest/engine"
	"github.com/playtest/playtest/engine/deadofwinter"
)

// A colony in which nobody lifts a finger starves.
func Example() {
	g, err := deadofwinter.Spec().Build("players=3", "objective=shelter")
	if err != nil {
		fmt.Println(err)
		return
	}
	var s deadofwinter.State
	luck := engine.NewChance(1, 1)
	for g.Start(&s, luck, nil); g.Actor(&s) != engine.Over; {
		moves := g.Moves(&s, nil)
		g.Apply(&s, moves[len(moves)-1], luck, nil) // in a turn, the last move ends it
	}
	fmt.Println(g.Describe().Causes[g.Outcome(&s).Cause])
	// Output: out of morale
}
