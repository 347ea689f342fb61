package policies_test

import (
	"fmt"

	"github.com/playtest/playtest/engine"
	"github.com/playtest/playtest/engine/pig"
	"github.com/playtest/playtest/policies"
)

// timid rolls once a turn.
type timid struct{}

func (*timid) Reset(engine.Rand) {}

func (*timid) Choose(v *pig.State, _ []engine.Move) engine.Move {
	if v.Total == 0 {
		return pig.Roll
	}
	return pig.Hold
}

// Define joins a game's rules with its bots. cmd.Main takes what it returns.
func ExampleDefine() {
	game := policies.Define(pig.Spec(), policies.Bot[*pig.Game, pig.State]{
		Name: "timid", Help: "rolls once a turn", Version: 1,
		New: func(*pig.Game, int) func() policies.Policy[pig.State] {
			return func() policies.Policy[pig.State] { return new(timid) }
		},
	})
	fmt.Println(game.Name())
	// Output: pig
}

// A Table plays numbered games, each the same every time.
func ExampleTable() {
	game, err := pig.Spec().Build("goal=20")
	if err != nil {
		panic(err)
	}
	table := policies.NewTable[pig.State, pig.State](game, new(timid), new(timid))
	first, _ := table.Play(1, 17, nil) // seed 1, game 17
	again, _ := table.Play(1, 17, nil)
	fmt.Println(game.Describe().Causes[first.Cause], first == again)
	// Output: goal reached true
}
