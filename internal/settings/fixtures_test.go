package settings

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/playtest/playtest/engine/content"
)

type plan struct {
	content.Header
	Size   int          `yaml:"size" min:"1" max:"9"`
	Fields content.Grid `yaml:"fields,omitempty"`
}

type sheet struct {
	content.Header
	Rounds int    `yaml:"rounds" min:"1" max:"9"`
	Tasks  []task `yaml:"tasks"`
}

type task struct {
	Gain int `yaml:"gain" min:"0" max:"9"`
}

func (s *sheet) Check(f *content.Faults) {
	if len(s.Tasks) == 0 {
		f.Errorf(s.At().Key("tasks"), "a sheet needs a task")
	}
}

type options struct {
	Plans  []*plan `yaml:"plan" default:"A"`
	Sheet  *sheet  `yaml:"sheet" default:"standard"`
	Killer bool    `yaml:"killer" default:"on"`
	Goal   int     `yaml:"goal" default:"50" min:"1" max:"100"`
	Lives  []int   `yaml:"lives" default:"3" min:"1" max:"9"`
	Ties   uint8   `yaml:"ties" default:"share" enum:"share,replay"`
}

var cruise = Declare[options](Game{
	Name: "cruise", Players: Players{Min: 1, Max: 4, Default: 2}, DefaultBot: "greedy",
	Shorthands: map[string]string{"start_rounds": "sheet.rounds"},
	Files: fstest.MapFS{
		"plan-a.yaml": {Data: []byte("source: stand-in\nsize: 1")},
		"plan-b.yaml": {Data: []byte("source: stand-in\nsize: 2")},
		"sheet.yaml":  {Data: []byte("source: stand-in\nrounds: 4\ntasks: [{gain: 1}, {gain: 2}]")},
	},
})

// inFolder moves the test to a new folder that holds a user's files.
func inFolder(t testing.TB) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"mine.yaml":     "source: printed\nsize: 5",
		"a+b.yaml":      "source: custom\nsize: 6",
		"sub/mine.yaml": "source: custom\nsize: 7",
		"tasks.yaml":    "source: custom\nrounds: 8\ntasks: [{gain: 5}]",
		"bad.yaml":      "source: custom\nsize: 0",
		"shared.yaml":   "source: stand-in\nfields: |\n  a b",
	} {
		if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

func mustResolve(t *testing.T, assignments ...string) *Resolved {
	t.Helper()
	r, err := cruise.ResolveText(assignments)
	if err != nil {
		t.Fatalf("%q: %v", assignments, err)
	}
	return r
}

// summary writes what a game and its bots would be built from.
func summary(r *Resolved) string {
	o := Values[options](r)
	var sizes []int
	var bots []string
	for _, p := range o.Plans {
		sizes = append(sizes, p.Size)
	}
	for _, bot := range r.Bots {
		text, _ := bot.Scalar()
		bots = append(bots, text)
	}
	return fmt.Sprintf("players=%d bots=%s sizes=%v rounds=%d tasks=%v killer=%v goal=%d lives=%v ties=%d",
		r.Players, strings.Join(bots, "+"), sizes, o.Sheet.Rounds, o.Sheet.Tasks, o.Killer, o.Goal, o.Lives, o.Ties)
}

// fromFile returns the assignments that a YAML mapping makes.
func fromFile(root content.Node) (assignments []Assignment) {
	keys, _ := root.Keys()
	for i, key := range keys {
		assignments = append(assignments, Assignment{Name: key, Value: root.Item(i)})
	}
	return assignments
}
