package killercruise_test

import (
	"fmt"

	"github.com/playtest/playtest/policies/killercruise"
)

// The game with its bots is what cmd.Main takes.
func Example() {
	fmt.Println(killercruise.Game().Name())
	// Output: killercruise
}
