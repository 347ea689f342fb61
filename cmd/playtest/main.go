// Command playtest measures the balance of tabletop games by playing them many
// times. Run playtest --help for its commands.
package main

import (
	"github.com/playtest/playtest/cmd"
	"github.com/playtest/playtest/policies"
	"github.com/playtest/playtest/policies/deadend"
	"github.com/playtest/playtest/policies/deadofwinter"
	"github.com/playtest/playtest/policies/deathmaydie"
	"github.com/playtest/playtest/policies/killercruise"
	"github.com/playtest/playtest/policies/pig"
	"github.com/playtest/playtest/policies/skully"
)

func main() { cmd.Main(games()...) }

func games() []policies.Game {
	return []policies.Game{
		killercruise.Game(),
		deadend.Game(),
		skully.Game(),
		deadofwinter.Game(),
		deathmaydie.Game(),
		pig.Game(),
	}
}
