package deadend_test

import (
	"fmt"

	"github.com/playtest/playtest/policies/deadend"
)

func ExampleGame() {
	fmt.Println(deadend.Game().Name())
	// Output: deadend
}
