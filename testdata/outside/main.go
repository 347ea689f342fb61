// Command climb is a playtest with one game of its own, built as another module
// would build it. Each move climbs one rung or two, and falls on a roll of 1 or,
// for two rungs, of 1 to 3.
package main

import (
	"encoding/json"
	"fmt"

	"github.com/playtest/playtest/cmd"
	"github.com/playtest/playtest/engine"
	"github.com/playtest/playtest/policies"
)

type settings struct {
	Height int `yaml:"height" default:"3" min:"1" max:"20" help:"the rungs to climb"`
}

type state struct {
	Rung, Moves int
	Fallen      bool
}

type game struct {
	settings
	metrics engine.Metrics
	die     engine.Die
}

func newGame(s settings, _ int) (*game, error) {
	g := &game{settings: s}
	g.die = g.metrics.Die(engine.Metric{Name: "die", Help: "The die", Keys: []string{"1", "2", "3", "4", "5", "6"}})
	return g, nil
}

func (g *game) Seats() int                                       { return 1 }
func (g *game) Start(s *state, _ engine.Chance, _ *engine.Tally) { *s = state{} }
func (g *game) Moves(_ *state, buf []engine.Move) []engine.Move  { return append(buf, 1, 2) }
func (g *game) Legal(_ *state, m engine.Move) bool               { return m == 1 || m == 2 }
func (g *game) Observe(s *state, _ int, v *state)                { *v = *s }
func (g *game) Sample(v *state, _ *engine.Rand, s *state)        { *s = *v }
func (g *game) MoveName(_ *state, m engine.Move) string          { return fmt.Sprint("climb ", m) }
func (g *game) ViewJSON(v *state) (json.RawMessage, error)       { return json.Marshal(v) }
func (g *game) Scene(*state) engine.Scene                        { return engine.Scene{} }

func (g *game) Actor(s *state) int {
	if s.Fallen || s.Rung >= g.Height {
		return engine.Over
	}
	return 0
}

func (g *game) Apply(s *state, m engine.Move, c engine.Chance, t *engine.Tally) {
	face := c.Roll(0, s.Moves, 0, 6)
	t.Rolled(g.die, face)
	s.Rung, s.Moves, s.Fallen = s.Rung+int(m), s.Moves+1, face < 2*int(m)-1
}

func (g *game) Outcome(s *state) engine.Outcome {
	if s.Fallen {
		return engine.Outcome{Cause: 1, Rounds: s.Moves}
	}
	return engine.Outcome{Won: true, Winners: 1, Rounds: s.Moves, Reward: [engine.MaxSeats]int16{engine.MaxReward}}
}

func (g *game) Describe() engine.Description {
	return engine.Description{RoundName: "move", Causes: []string{"at the top", "fallen"}, Metrics: g.metrics}
}

type careful struct{}

func (*careful) Reset(engine.Rand)                        {}
func (*careful) Choose(*state, []engine.Move) engine.Move { return 1 }

func main() {
	cmd.Main(policies.Define(
		engine.Spec[settings, *game]{
			Name: "climb", Title: "Climb", Summary: "climb a ladder", Version: 1,
			Players: engine.Players{Min: 1, Max: 1, Default: 1}, New: newGame,
		},
		policies.Bot[*game, state]{
			Name: "careful", Help: "climbs one rung at a time", Version: 1,
			New: func(*game, int) func() policies.Policy[state] {
				return func() policies.Policy[state] { return new(careful) }
			},
		},
	))
}
