package deadend_test

import (
	"fmt"
	"log"

	"github.com/playtest/playtest/engine"
	"github.com/playtest/playtest/engine/deadend"
)

// A game in which every decision is the first legal move, stopped after five turns.
func Example() {
	g, err := deadend.Spec().Build("players=3", "max_turns=5")
	if err != nil {
		log.Fatal(err)
	}
	s, luck := new(deadend.State), engine.NewChance(1, 1)
	for g.Start(s, luck, nil); g.Actor(s) != engine.Over; {
		g.Apply(s, g.Moves(s, nil)[0], luck, nil)
	}
	o := g.Outcome(s)
	fmt.Println(g.Describe().Causes[o.Cause], "after", o.Rounds, "turns")
	// Output: turn cap after 5 turns
}
