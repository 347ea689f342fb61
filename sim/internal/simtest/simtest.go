// Package simtest holds what the tests of sim and its packages share: a game
// whose truth is plain arithmetic, and short ways to run a study.
package simtest

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/playtest/playtest/engine"
	"github.com/playtest/playtest/engine/content"
	"github.com/playtest/playtest/policies"
	"github.com/playtest/playtest/policies/pig"
	"github.com/playtest/playtest/sim"
)

type odds struct {
	content.Header
	Bonuses []int  `yaml:"bonuses" min:"-1000" max:"1000"`
	Note    string `yaml:"note,omitempty"`
}

type settings struct {
	Chance int   `yaml:"chance" default:"500" min:"0" max:"1000"`
	Odds   *odds `yaml:"odds" default:"standard"`
	Idle   int   `yaml:"idle" default:"0" min:"0" max:"100000"`
	// Fault is a roll at which the game panics.
	Fault int `yaml:"fault" default:"-1" min:"-1" max:"999"`
}

// lottery is won if one roll below 1000 is under the chance plus the bonuses.
type lottery struct {
	limit, fault, players int
	metrics               engine.Metrics
	rolls                 engine.Mean
}

type ticket struct{ roll int }

func (g *lottery) Seats() int                                       { return g.players }
func (g *lottery) Actor(*ticket) int                                { return engine.Over }
func (g *lottery) Moves(_ *ticket, buf []engine.Move) []engine.Move { return buf }
func (g *lottery) Legal(*ticket, engine.Move) bool                  { return false }
func (g *lottery) Observe(s *ticket, _ int, v *ticket)              { *v = *s }
func (g *lottery) Sample(v *ticket, _ *engine.Rand, s *ticket)      { *s = *v }
func (g *lottery) MoveName(*ticket, engine.Move) string             { return "" }
func (g *lottery) ViewJSON(*ticket) (json.RawMessage, error)        { return []byte("{}"), nil }
func (g *lottery) Scene(*ticket) engine.Scene                       { return engine.Scene{} }

func (g *lottery) Apply(*ticket, engine.Move, engine.Chance, *engine.Tally) {}

func (g *lottery) Start(s *ticket, c engine.Chance, t *engine.Tally) {
	if s.roll = c.Roll(0, 0, 0, 1000); s.roll == g.fault {
		panic("the ticket tore")
	}
	t.Measure(g.rolls, 0, s.roll)
}

func (g *lottery) Outcome(s *ticket) engine.Outcome {
	o := engine.Outcome{Rounds: 1 + s.roll%3, Place: [engine.MaxSeats]uint8{0, 1}}
	if s.roll < g.limit {
		o.Won, o.Winners, o.Reward[0] = true, 1, engine.MaxReward
	}
	return o
}

func (g *lottery) Describe() engine.Description {
	return engine.Description{RoundName: "round", Causes: []string{"drawn"}, Metrics: g.metrics}
}

// Lottery returns a game whose win rate is (chance + the sum of odds.bonuses) / 1000.
// The setting idle does nothing, and the metric roll is the roll.
func Lottery(version int) policies.Game {
	return policies.Define(engine.Spec[settings, *lottery]{
		Name: "lottery", Title: "Lottery", Version: version, Players: engine.Players{Min: 1, Max: 2, Default: 1},
		Files:      fstest.MapFS{"odds.yaml": {Data: []byte("{source: stand-in, bonuses: [0, 0]}")}},
		Shorthands: map[string]string{"bonus": "odds.bonuses.1"},
		New: func(s settings, players int) (*lottery, error) {
			g := &lottery{limit: s.Chance, fault: s.Fault, players: players}
			for _, bonus := range s.Odds.Bonuses {
				g.limit += bonus
			}
			g.rolls = g.metrics.Mean(engine.Metric{Name: "roll", Help: "The roll"})
			return g, nil
		},
	})
}

// Games returns the lottery and Pig.
func Games() []policies.Game { return []policies.Game{Lottery(1), pig.Game()} }

// Write puts a text in a new file, and returns its path.
func Write(t testing.TB, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	Must(t, os.WriteFile(path, []byte(text), 0o666))
	return path
}

// Must ends a test at an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Study reads the text of a study file.
func Study(t testing.TB, text string) *sim.Study {
	t.Helper()
	study, err := sim.ReadStudy(Write(t, "study.yaml", text), Games())
	Must(t, err)
	return study
}

// Start plans a study, and returns its result before any game.
func Start(t testing.TB, study *sim.Study, shard sim.Shard) (*sim.Plan, *sim.Result) {
	t.Helper()
	plan, err := study.Plan()
	Must(t, err)
	r, err := plan.Start(shard)
	Must(t, err)
	return plan, r
}

// Run plays a whole study.
func Run(t testing.TB, study *sim.Study) *sim.Result {
	t.Helper()
	plan, r := Start(t, study, sim.Shard{})
	Must(t, plan.Run(context.Background(), r, sim.Options{}))
	return r
}
