package skully_test

import (
	"fmt"

	"github.com/playtest/playtest/policies/skully"
)

func ExampleGame() {
	fmt.Println(skully.Game().Name())
	// Output: skully
}
