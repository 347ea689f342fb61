package cmd_test

import (
	"github.com/playtest/playtest/cmd"
	"github.com/playtest/playtest/policies/pig"
)

// This is the whole of a playtest that knows only Pig.
func Example() {
	cmd.Main(pig.Game())
}
