package sim

import (
	"fmt"
	"slices"
	"strings"

	"github.com/playtest/playtest/engine/content"
	"github.com/playtest/playtest/internal/catalog"
	"github.com/playtest/playtest/internal/settings"
	"github.com/playtest/playtest/policies"
)

// The limits of a study.
const (
	MaxArms    = 10_000
	MaxGames   = 1_000_000_000_000
	MaxWorkers = 1024
)

const (
	defaultGames = 10_000
	variantAxis  = "variant"
	baseVariant  = "base"
)

// A Study is a game with some fixed and some varied settings.
type Study struct {
	// Games is the number of games per arm or, with a Precision, their cap. 0
	// means 10,000, or no cap.
	Games int64
	Seed  uint64
	// Metric is the headline metric, or "" for the game's usual one.
	Metric string
	// Precision, if not 0, plays until the metric is known to ± that in every arm.
	Precision float64

	game         *catalog.Game
	set          []assignment
	axes         []axis
	external     []External
	fingerprints []int // beside external
	checks       content.Node
	metricAt     content.Node // where a study file names its metric
	resolver     *settings.Resolver
}

type assignment struct {
	settings.Assignment
	fromFile bool
}

// An axis offers a choice of values. Each of a setting's is one assignment, and
// each of the variants' is any number.
type axis struct {
	name     string
	at       content.Node
	values   []choice
	fromFile bool
}

type choice struct {
	label   string
	changes []settings.Assignment
}

// NewStudy returns a study of a game's defaults, with seed 1.
func NewStudy(game policies.Game) *Study {
	g := game.(*catalog.Game)
	return &Study{Seed: 1, game: g, resolver: g.Schema.NewResolver()}
}

// Game is the game that the study plays.
func (s *Study) Game() policies.Game { return s.game }

// Checks is the list of checks in the study's file, which package check reads.
func (s *Study) Checks() content.Node { return s.checks }

// Set fixes a setting, or edits content: "plan=A", "sheet.main_tasks.*.rounds+=1".
// It overrides what a study file sets or varies under the same name.
func (s *Study) Set(text string) error {
	var f content.Faults
	if a, ok := settings.ParseAssignment("--set", text, &f); ok {
		if !a.Add {
			s.axes = slices.DeleteFunc(s.axes, func(x axis) bool { return x.fromFile && s.same(x.name, a.Name) })
		}
		s.yieldPlayers(a)
		s.set = append(s.set, assignment{Assignment: a})
	}
	return f.Err()
}

// Vary adds an axis: "plan=A,B", "players=1..4", "bot=hold:10..30:5". It replaces
// a study file's axis of the same name.
func (s *Study) Vary(text string) error {
	var f content.Faults
	name, list, found := strings.Cut(text, "=")
	at := content.Text("--vary "+text, list)
	if !found || strings.TrimSpace(name) == "" {
		f.Errorf(at, "expected NAME=A,B,C or NAME=LOW..HIGH")
		return &f
	}
	if content.Fold(name) == variantAxis {
		f.Errorf(at, "variants are declared in a study file")
		return &f
	}
	x := axis{at: at}
	for _, value := range expand(at, &f) {
		item, _ := value.Scalar()
		a, _ := settings.ParseAssignment("--vary", name+"="+item, &f)
		text, _ := a.Value.Scalar()
		a.Value = at.WithText(text)
		s.yieldPlayers(a)
		x.name, x.values = a.Name, append(x.values, choice{changes: []settings.Assignment{a}})
	}
	if f.Len() == 0 {
		s.addAxis(x, &f)
	}
	return f.Err()
}

// yieldPlayers lets a flag that implies the player count override a study file.
func (s *Study) yieldPlayers(a settings.Assignment) {
	if len(s.game.Schema.Path(a.Name)) == 1 && len(settings.Seats(a.Value)) > 1 {
		s.set = slices.DeleteFunc(s.set, func(b assignment) bool { return b.fromFile && s.same(b.Name, settings.PlayersName) })
	}
}

func (s *Study) addAxis(x axis, f *content.Faults) {
	x.name = string(content.Fold(x.name))
	s.labelValues(&x)
	for i, other := range s.axes {
		switch {
		case other.name == variantAxis:
		case other.fromFile && !x.fromFile && s.same(other.name, x.name):
			s.axes[i] = x
			return
		case s.same(other.name, x.name) || s.overwrites(x.values[0].changes[0], other.name, false):
			f.Errorf(x.at, "%s is already varied, as %s at %s", x.name, other.name, other.at)
			return
		}
	}
	s.axes = append(s.axes, x)
}

// labelValues names each value of an axis, keeping apart different files that
// have one name.
func (s *Study) labelValues(x *axis) {
	paths := map[string][]string{}
	for i := range x.values {
		a := x.values[i].changes[0]
		label := s.valueLabel(a)
		if s.game.Schema.NamesFile(a.Name, a.Value) {
			path := settings.FilePath(a.Value)
			if !slices.Contains(paths[label], path) {
				paths[label] = append(paths[label], path)
			}
			if n := slices.Index(paths[label], path); n > 0 {
				label = fmt.Sprintf("%s (%d)", label, n+1)
			}
		}
		x.values[i].label = label
	}
}

func (s *Study) valueLabel(a settings.Assignment) string {
	if a.Add {
		return "add " + s.game.Schema.Label(a)
	}
	return s.game.Schema.Label(a)
}

// key is the same for all spellings of one name.
func (s *Study) key(name string) string {
	return string(content.Fold(strings.Join(s.game.Schema.Path(name), ".")))
}

func (s *Study) same(a, b string) bool { return s.key(a) == s.key(b) }

// overwrites reports whether an assignment undoes what an earlier one to the
// given name did: all of it or, if partly is set, any of it. Choosing a file
// undoes no edit, since files load first, and editing one does not undo its choice.
func (s *Study) overwrites(a settings.Assignment, name string, partly bool) bool {
	later, earlier := s.game.Schema.Path(a.Name), s.game.Schema.Path(name)
	if a.Add || (len(later) == 1) != (len(earlier) == 1) || !partly && len(later) > len(earlier) {
		return false
	}
	for i := range min(len(later), len(earlier)) {
		if later[i] != "*" && !(partly && earlier[i] == "*") && content.Fold(later[i]) != content.Fold(earlier[i]) {
			return false
		}
	}
	return true
}

// Axes lists the varied settings, with "variant" first if there are variants.
func (s *Study) Axes() []Axis {
	var axes []Axis
	for _, x := range s.axes {
		labels := make([]string, len(x.values))
		for i := range x.values {
			labels[i] = x.values[i].label
		}
		axes = append(axes, Axis{x.name, labels})
	}
	return axes
}

// assignments lists, in order, what makes the arm with one value of each axis.
func (s *Study) assignments(pick []int) []settings.Assignment {
	all := s.fixed()
	var variant []settings.Assignment
	for i, x := range s.axes {
		if x.name == variantAxis {
			variant = x.values[pick[i]].changes
		} else {
			all = append(all, x.values[pick[i]].changes...)
		}
	}
	return append(all, variant...)
}

// describe writes an assignment without any path.
func (s *Study) describe(a settings.Assignment) string {
	operator := "="
	if a.Add {
		operator = "+="
	}
	return string(content.Fold(a.Name)) + operator + s.game.Schema.Label(a)
}
