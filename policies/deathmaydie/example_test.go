package deathmaydie_test

import (
	"fmt"

	"github.com/playtest/playtest/policies/deathmaydie"
)

// Game is what a binary hands to cmd.Main.
func Example() {
	fmt.Println(deathmaydie.Game().Name())
	// Output: deathmaydie
}
