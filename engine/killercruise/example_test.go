package killercruise_test

import (
	"fmt"

	"github.com/playtest/playtest/engine"
	"github.com/playtest/playtest/engine/killercruise"
)

// A team that never moves loses once its start rounds are used up.
func Example() {
	game, err := killercruise.Spec().Build("plan=A+D", "start_rounds=3", "sheet.assistance_tasks.*.rounds=0")
	if err != nil {
		panic(err)
	}
	var s killercruise.State
	luck := engine.NewChance(1, 1)
	for game.Start(&s, luck, nil); game.Actor(&s) != engine.Over; {
		game.Apply(&s, game.Moves(&s, nil)[0], luck, nil) // in a walk, the first move is Stop
	}
	outcome := game.Outcome(&s)
	fmt.Println(outcome.Rounds, "rounds:", game.Describe().Causes[outcome.Cause])
	// Output: 3 rounds: out of rounds
}
