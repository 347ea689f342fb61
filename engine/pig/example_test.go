package pig_test

import (
	"fmt"

	"github.com/playtest/playtest/engine"
	"github.com/playtest/playtest/engine/enginetest"
	"github.com/playtest/playtest/engine/pig"
)

// Seat 1 rolls a 6 and a 4 and holds. Seat 2 rolls a 5, and loses it to a 1.
func Example() {
	game, err := pig.Spec().Build()
	if err != nil {
		panic(err)
	}
	luck := enginetest.Loaded(map[engine.Purpose][]int{0: {5, 3, 4, 0}}) // faces count from 0
	var s pig.State
	game.Start(&s, luck, nil)
	for _, m := range []engine.Move{pig.Roll, pig.Roll, pig.Hold, pig.Roll, pig.Roll} {
		game.Apply(&s, m, luck, nil)
	}
	fmt.Println(s.Scores[:2])
	// Output: [10 0]
}
