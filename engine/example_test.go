package engine_test

import (
	"fmt"
	"slices"

	"github.com/playtest/playtest/engine"
)

// Luck has an address, so a house rule that rolls an extra die leaves every
// other roll of the game as it was.
func Example() {
	const (
		move engine.Purpose = iota
		weather
	)
	play := func(storms bool) (moves []int) {
		luck := engine.NewChance(1, 42) // seed 1, game 42
		for round := range 5 {
			if storms {
				luck.Roll(weather, round, 0, 6)
			}
			moves = append(moves, 1+luck.Roll(move, round, 0, 6))
		}
		return moves
	}
	fmt.Println(slices.Equal(play(false), play(true)))
	// Output: true
}

func ExampleTally() {
	var metrics engine.Metrics
	hits := metrics.Rate(engine.Metric{Name: "hits", Help: "Shots that hit, by range", Keys: []string{"near", "far"}})

	tally := engine.NewTally(metrics)
	tally.Trial(hits, 0, true)
	tally.Trial(hits, 1, true)
	tally.Trial(hits, 1, false)
	fmt.Printf("%+v\n", tally.Ratios)
	// Output: [{Sum:1 N:1} {Sum:1 N:2}]
}

func ExampleSpec_Build() {
	type settings struct {
		Goal  int   `yaml:"goal" default:"100" min:"1" max:"500" help:"the score that wins"`
		Lives []int `yaml:"lives" default:"3" min:"1" max:"9" help:"each seat's lives"`
	}
	spec := engine.Spec[settings, string]{
		Name:    "race",
		Players: engine.Players{Min: 2, Max: 4, Default: 2},
		New: func(s settings, players int) (string, error) { // a real game returns its engine.Game
			return fmt.Sprintf("%d players with %v lives race to %d", players, s.Lives, s.Goal), nil
		},
	}
	game, _ := spec.Build("lives=3+3+5", "goal+=20")
	fmt.Println(game)
	_, err := spec.Build("goal=1000")
	fmt.Println(err)
	// Output:
	// 3 players with [3 3 5] lives race to 120
	// goal=1000: 1000 is out of range: it must be from 1 to 500; the nearest valid value is 500
}
