package deathmaydie_test

import (
	"fmt"
	"log"

	"github.com/playtest/playtest/engine"
	"github.com/playtest/playtest/engine/deathmaydie"
)

// This lists the first decision of a game.
func Example() {
	g, err := deathmaydie.Spec().Build("episode=kegs", "elder_one=whisper")
	if err != nil {
		log.Fatal(err)
	}
	var s deathmaydie.State
	var v deathmaydie.View
	g.Start(&s, engine.NewChance(1, 1), nil)
	g.Observe(&s, g.Actor(&s), &v)
	for _, m := range g.Moves(&s, nil) {
		fmt.Println(g.MoveName(&v, m))
	}
	// Output:
	// end the actions
	// run to market
	// run to boathouse
	// rest: heal 0 wounds and 0 stress
}
