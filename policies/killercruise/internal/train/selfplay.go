package main

import (
	"log"
	"math/rand/v2"
	"slices"

	"github.com/playtest/playtest/engine"
	kc "github.com/playtest/playtest/engine/killercruise"
	"github.com/playtest/playtest/policies"
	"github.com/playtest/playtest/policies/killercruise/internal/bots"
	"github.com/playtest/playtest/policies/killercruise/internal/shipyard"
)

// lambda is the share of each round's surprise that is passed back to the round
// before, as in TD(lambda).
const lambda = 0.5

// practice is narrower than real play, and never looks at the next roll.
var practice = bots.Effort{
	Scout: &bots.GuessedWeights, // so that tuning greedy does not change the training
	Now:   bots.Breadth{Turns: 3, Spend: 3, Tasks: 1},
	Next:  bots.Breadth{Turns: 1, Spend: 1, Tasks: 1},
}

// A lesson is a position between rounds, and the chance of a win to learn for it.
type lesson struct {
	inputs bots.Inputs
	// estimate is the network's at the time.
	target, estimate float32
}

// A ship is one generated game, with an expert whose rounds it notes down.
type ship struct {
	*bots.Expert
	game      *kc.Game
	network   *bots.Network
	describer *bots.Describer
	table     *policies.Table[kc.State, kc.State]
	lessons   []lesson
	// players are as the last round left them, before the killer came.
	players [kc.MaxPlayers]kc.Player
}

func launch(r *rand.Rand, berth int, network *bots.Network) *ship {
	g := shipyard.Game(r, []int{1, 1, 1, 1, 1, 2, 2, 2, 3, 4}[berth%10])
	s := &ship{Expert: bots.NewExpert(g, network, practice), game: g, network: network, describer: bots.NewDescriber(g)}
	s.table = policies.NewTable[kc.State](g, slices.Repeat([]policies.Policy[kc.State]{s}, g.Seats())...)
	return s
}

// Plan lets the expert move, and makes a lesson of each round.
func (s *ship) Plan(v *kc.State) engine.Move {
	m := s.Expert.Plan(v)
	if v.Phase != kc.PickPair {
		return m
	}
	before := *v
	before.RoundsLeft++
	for seat := 0; seat < kc.MaxPlayers && v.Round > 1; seat++ {
		before.Players[seat].Entered = s.players[seat].Entered
	}
	inputs := s.describer.Describe(&before)
	after, value := s.Foresee(v)
	s.lessons = append(s.lessons, lesson{*inputs, float32(value) / bots.Certain, float32(s.network.Value(inputs)) / bots.Certain})
	s.players = after.Players
	return m
}

// play adds the lessons of a few games, and returns the share that was won.
func (s *ship) play(seed uint64, lessons *[]lesson) (wins float64) {
	games := []int{1: 8, 2: 3, 3: 2, 4: 2}[s.game.Seats()]
	for number := range games {
		s.lessons = s.lessons[:0]
		outcome, err := s.table.Play(seed, uint64(number), nil)
		if err != nil {
			log.Fatal(err)
		}
		if outcome.Won {
			wins++
		}
		var surprise float32
		for i := len(s.lessons) - 1; i >= 0; i-- {
			l := &s.lessons[i]
			l.target += lambda * surprise
			surprise = l.target - l.estimate
		}
		*lessons = append(*lessons, s.lessons...)
	}
	return wins / float64(games)
}
