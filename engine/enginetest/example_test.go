package enginetest_test

import (
	"fmt"

	"github.com/playtest/playtest/engine"
	"github.com/playtest/playtest/engine/enginetest"
)

// A test of a rule sets the dice that the rule is about.
func ExampleLoaded() {
	const attack engine.Purpose = 0
	luck := enginetest.Loaded(map[engine.Purpose][]int{attack: {5, 0}})
	fmt.Println(1+luck.Roll(attack, 0, 0, 6), 1+luck.Roll(attack, 0, 1, 6))
	// Output: 6 1
}
