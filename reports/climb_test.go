package reports_test

import (
	"context"
	"encoding/csv"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing/fstest"

	"github.com/playtest/playtest/engine"
	"github.com/playtest/playtest/engine/content"
	"github.com/playtest/playtest/policies"
	"github.com/playtest/playtest/policies/pig"
	"github.com/playtest/playtest/reports"
	"github.com/playtest/playtest/sim"
)

// Climb is a team game for testing reports, whose truth is known. Game number
// by game number, luck is one roll from 0 to 99, and the team wins if that is
// below the chance. A bold move adds the bonus to the chance.
type climbSettings struct {
	Chance  int    `yaml:"chance" default:"50" min:"0" max:"100" help:"the percentage won"`
	Bonus   int    `yaml:"bonus" default:"0" min:"-100" max:"100" help:"what a bold move adds"`
	Dice    int    `yaml:"dice" default:"0" min:"0" max:"9999" help:"picks the luck, which arms then do not share"`
	Idle    int    `yaml:"idle" default:"0" min:"0" max:"9999" help:"changes nothing"`
	Length  int    `yaml:"length" default:"3" min:"1" max:"9999" help:"the fewest rounds"`
	Spread  int    `yaml:"spread" default:"4" min:"1" max:"9999" help:"the number of different lengths"`
	Stall   int    `yaml:"stall" default:"0" min:"0" max:"100" help:"the percentage left unfinished"`
	Favour  int    `yaml:"favour" default:"0" min:"0" max:"50" help:"how much better the north face is"`
	Selfish bool   `yaml:"selfish" default:"false" help:"seat 2 shares only half the wins"`
	Route   *route `yaml:"route" default:"standard" help:"the route"`
}

type route struct {
	content.Header
	Word string `yaml:"word" help:"a word that goes into every name"`
}

type climbState struct {
	over, bold, won, stalled bool
	luck, rounds             int
}

type climb struct {
	climbSettings
	players         int
	about           engine.Description
	gear            engine.Counter
	height, unknown engine.Mean
	face            engine.Rate
	slips           engine.Histogram
	die             engine.Die
	camps           engine.Grid
}

func newClimb(s climbSettings, players int) (*climb, error) {
	word := s.Route.Word
	g := &climb{climbSettings: s, players: players, about: engine.Description{
		RoundName: "round", Causes: []string{"summit", "fell from the " + word, "froze", "cap"},
		Stages: []string{"foot", word, "peak"},
		Boards: []engine.Board{{Name: word, Width: 3, Height: 1, Cells: []engine.Cell{{Name: "A1"}, {X: 1, Name: "B1"}, {X: 2}}}},
	}}
	ms := &g.about.Metrics
	g.gear = ms.Counter(engine.Metric{Name: "gear", Help: "Gear used, by kind", Keys: []string{"rope", word}, Plot: true})
	g.height = ms.Mean(engine.Metric{Name: "height", Help: "Height, by round", Keys: []string{"1", "2", "3"}, Plot: true})
	g.unknown = ms.Mean(engine.Metric{Name: "never", Help: "Never measured on the " + word, Plot: true})
	g.face = ms.Rate(engine.Metric{Name: "view", Help: "Good views, by face", Keys: []string{"north", "south"}, Plot: true, Fair: true})
	g.slips = ms.Histogram(engine.Metric{Name: "slips", Help: "Slips", Plot: true}, 2)
	g.die = ms.Die(engine.Metric{Name: "weather", Help: "The weather die", Keys: []string{"sun", word}, Weights: []int{3, 1}})
	g.camps = ms.Grid(engine.Metric{Name: "camps", Help: "Camps"}, 0, 3)
	return g, nil
}

func (g *climb) Seats() int                                            { return g.players }
func (g *climb) Start(s *climbState, _ engine.Chance, _ *engine.Tally) { *s = climbState{} }
func (g *climb) Moves(_ *climbState, buf []engine.Move) []engine.Move  { return append(buf, 0, 1) }
func (g *climb) Legal(_ *climbState, m engine.Move) bool               { return m < 2 }
func (g *climb) Observe(s *climbState, _ int, v *climbState)           { *v = *s }
func (g *climb) Sample(v *climbState, _ *engine.Rand, s *climbState)   { *s = *v }
func (g *climb) Describe() engine.Description                          { return g.about }
func (g *climb) MoveName(_ *climbState, m engine.Move) string          { return [...]string{"wait", "leap"}[m] }
func (g *climb) ViewJSON(*climbState) (json.RawMessage, error)         { return []byte("{}"), nil }
func (g *climb) Scene(*climbState) engine.Scene                        { return engine.Scene{} }

func (g *climb) Actor(s *climbState) int {
	if s.over {
		return engine.Over
	}
	return 0
}

func (g *climb) Apply(s *climbState, m engine.Move, c engine.Chance, t *engine.Tally) {
	roll := func(index, sides int) int { return c.Roll(0, g.Dice, index, sides) }
	*s = climbState{over: true, bold: m == 1, luck: roll(0, 100), rounds: g.Length + roll(1, g.Spread), stalled: roll(2, 100) < g.Stall}
	s.won = !s.stalled && s.luck < g.Chance+int(m)*g.Bonus
	t.Count(g.gear, 0, s.rounds)
	t.Measure(g.height, 0, s.luck)
	t.Measure(g.height, 2, 100)
	t.Trial(g.face, 0, roll(3, 100) < 50+g.Favour)
	t.Trial(g.face, 1, roll(4, 100) < 50)
	t.Record(g.slips, s.luck%4)
	t.Rolled(g.die, roll(5, 4)/3)
	t.Chose(g.die, 0)
	t.Visit(g.camps, 0)
	t.Visit(g.camps, 0)
}

// Outcome has three losses in four by a fall, and all on the second stage.
func (g *climb) Outcome(s *climbState) engine.Outcome {
	o := engine.Outcome{Won: s.won, Unfinished: s.stalled, Rounds: s.rounds, Cause: 1, Stage: 1}
	switch {
	case s.stalled:
		o.Cause = 3
	case s.won:
		o.Cause, o.Stage = 0, 2
	case s.luck%4 == 0:
		o.Cause = 2
	}
	for seat := range g.players {
		if o.Place[seat] = uint8(seat); s.bold {
			o.Reward[seat] = engine.MaxReward / 2
		}
		if s.won && !(g.Selfish && seat == 1 && s.luck%2 == 0) {
			o.Winners, o.Reward[seat] = o.Winners|1<<seat, engine.MaxReward
		}
	}
	return o
}

// always is a bot with one move.
type always engine.Move

func (always) Reset(engine.Rand)                               {}
func (a always) Choose(*climbState, []engine.Move) engine.Move { return engine.Move(a) }

func climbGame() policies.Game {
	bot := func(name string, move always) policies.Bot[*climb, climbState] {
		return policies.Bot[*climb, climbState]{Name: name, Version: 1, New: func(*climb, int) func() policies.Policy[climbState] {
			return func() policies.Policy[climbState] { return move }
		}}
	}
	return policies.Define(engine.Spec[climbSettings, *climb]{
		Name: "climb", Title: "Climb", Version: 1, Players: engine.Players{Min: 1, Max: 4, Default: 2}, New: newClimb,
		Files: fstest.MapFS{
			"route.yaml":      {Data: []byte("source: stand-in\nword: ridge\n")},
			"route-real.yaml": {Data: []byte("source: printed\nword: ridge\n")},
		},
	}, bot("timid", 0), bot("greedy", 1))
}

// A tester is a test, or a run of a property.
type tester interface {
	Helper()
	Fatal(...any)
}

func must(t tester, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// play runs a study file, whose entries are given a line each.
func play(t tester, lines ...string) *sim.Result {
	t.Helper()
	dir, err := os.MkdirTemp("", "study")
	must(t, err)
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, "study.yaml")
	must(t, os.WriteFile(path, []byte(strings.Join(lines, "\n")), 0o600))
	study, err := sim.ReadStudy(path, []policies.Game{climbGame(), pig.Game()})
	must(t, err)
	plan, err := study.Plan()
	must(t, err)
	r, err := plan.Start(sim.Shard{})
	must(t, err)
	must(t, plan.Run(context.Background(), r, sim.Options{Workers: 1}))
	return r
}

func printed(t tester, r *sim.Result, width int) string {
	t.Helper()
	var out strings.Builder
	must(t, reports.Print(&out, r, width))
	return out.String()
}

func written(t tester, r *sim.Result, opt reports.Options) map[string]string {
	t.Helper()
	files := map[string]string{}
	must(t, reports.Write(r, opt, func(name string, data []byte) error {
		if _, twice := files[name]; twice {
			t.Fatal(name, "was saved twice")
		}
		files[name] = string(data)
		return nil
	}))
	return files
}

// records reads a plain CSV file as a map for each row.
func records(t tester, file string) (rows []map[string]string) {
	t.Helper()
	lines, err := csv.NewReader(strings.NewReader(file)).ReadAll()
	must(t, err)
	for _, line := range lines[1:] {
		row := map[string]string{}
		for i, cell := range line {
			row[lines[0][i]] = cell
		}
		rows = append(rows, row)
	}
	return rows
}

// replayer replays games of Climb.
func replayer(r *sim.Result) func(int, int64) (*reports.Replay, error) {
	return func(arm int, game int64) (*reports.Replay, error) {
		recording, err := r.Replay(context.Background(), climbGame(), sim.GameID{Arm: arm, Game: game})
		return &reports.Replay{Title: r.Title, Arm: arm + 1, Number: game, Bots: []string{"greedy", "greedy"}, About: *r.About(arm), Recording: recording}, err
	}
}
