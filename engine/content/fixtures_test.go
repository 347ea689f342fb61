package content_test

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/playtest/playtest/engine/content"
	"github.com/playtest/playtest/engine/internal/effect"
)

// ship has a field of every kind that the reader knows.
type ship struct {
	content.Header
	Name    string                            `yaml:"name,omitempty"`
	Rounds  int                               `yaml:"rounds" default:"4" min:"1" max:"20"`
	Killer  bool                              `yaml:"killer" default:"on"`
	Seed    uint64                            `yaml:"seed,omitempty"`
	Small   int8                              `yaml:"small,omitempty" max:"300"`
	Share   float64                           `yaml:"share,omitempty"`
	Between []float64                         `yaml:"between,omitempty"`
	Counts  []int                             `yaml:"counts,omitempty"`
	Dice    []int                             `yaml:"dice" default:"6"`
	Symbols content.Map[string, content.Name] `yaml:"symbols,omitempty"`
	Faces   content.Map[content.Name, int]    `yaml:"faces,omitempty"`
	Fields  content.Grid                      `yaml:"fields,omitempty"`
	Rooms   []room                            `yaml:"rooms,omitempty"`
	Bonus   bonus                             `yaml:"bonus,omitempty"`
	Later   content.Node                      `yaml:"later,omitempty"`
}

type room struct {
	Name   content.Name  `yaml:"name"`
	Colour uint8         `yaml:"colour" alias:"color" enum:"red,blue"`
	Size   int           `yaml:"size,omitempty" min:"1" max:"99"`
	Noise  int           `yaml:"noise,omitempty" min:"0" max:"9"`
	Cap    *int          `yaml:"cap,omitempty"`
	Loot   effect.Amount `yaml:"loot,omitempty"`
	Bonus  bonus         `yaml:"bonus,omitempty"`
	Floor  content.Grid  `yaml:"floor,omitempty"`
	Inner  []room        `yaml:"inner,omitempty"`
}

type bonus struct {
	Times int   `yaml:"times" default:"2"`
	Steps int   `yaml:"steps,omitempty"`
	Turns []int `yaml:"turns,omitempty"`
}

// Check refuses the mark "?", as a game refuses marks that it does not know.
func (s *ship) Check(f *content.Faults) {
	width, height := s.Fields.Size()
	for y := range height {
		for x := range width {
			if s.Fields.Rows[y][x] == '?' {
				f.Errorf(s.Fields.At(x, y), "unknown mark in %s", content.CellName(x, y))
			}
		}
	}
}

const head = "source: custom\n"

func load(text string) (*ship, *content.Faults) {
	f := new(content.Faults)
	return content.Load[ship](content.Parse("f.yaml", []byte(text), f), f), f
}

func mustLoad(t testing.TB, text string) *ship {
	t.Helper()
	s, f := load(text)
	if s == nil {
		t.Fatalf("%q was refused:\n%v", text, f)
	}
	return s
}

// loadFiles writes names and contents in turn to a new working directory, and
// loads the first.
func loadFiles(t *testing.T, files ...string) (*ship, *content.Faults) {
	t.Chdir(t.TempDir())
	for i := 0; i < len(files); i += 2 {
		if err := os.MkdirAll(filepath.Dir(files[i]), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(files[i], []byte(files[i+1]), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	f := new(content.Faults)
	return content.Load[ship](content.Read(files[0], content.Text("the test", ""), f), f), f
}

func encode(s *ship) content.Node { return content.Encode("edited", reflect.ValueOf(s).Elem()) }

func canonical(s *ship) string {
	data, _ := encode(s).MarshalJSON()
	return string(data)
}

// wantLines requires one line for each wanted one, in order. A wanted line is a
// prefix, or a prefix and a later part with "…" between them.
func wantLines(t *testing.T, got []string, want ...string) {
	t.Helper()
	ok := len(got) == len(want)
	for i := 0; ok && i < len(want); i++ {
		start, part, _ := strings.Cut(want[i], "…")
		ok = strings.HasPrefix(got[i], start) && strings.Contains(got[i], part)
	}
	if !ok {
		t.Errorf("got:\n%s\nwant:\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func wantFaults(t *testing.T, f *content.Faults, want ...string) {
	t.Helper()
	wantLines(t, strings.FieldsFunc(f.Error(), func(r rune) bool { return r == '\n' }), want...)
}

// faultCases maps what follows the line "source: custom" to its faults.
type faultCases map[string][]string

func (cases faultCases) run(t *testing.T) {
	for text, want := range cases {
		t.Run(text, func(t *testing.T) {
			s, f := load(head + text)
			if s != nil {
				t.Errorf("%q loaded as %s", text, canonical(s))
			}
			wantFaults(t, f, want...)
		})
	}
}
