package skully_test

import (
	"fmt"

	"github.com/playtest/playtest/engine/skully"
)

func Example() {
	g, err := skully.Spec().Build("players=2")
	if err != nil {
		panic(err)
	}
	fmt.Println("BASE takes a Baserunner from cell 7 to", g.Reach(skully.Baserunner, 7, skully.BaseFace))
	fmt.Println("and a Skuller to", g.Reach(skully.Skuller, 7, skully.BaseFace))
	// Output:
	// BASE takes a Baserunner from cell 7 to 10
	// and a Skuller to 5
}
