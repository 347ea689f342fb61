package sim

import (
	"fmt"
	"slices"
	"strings"

	"github.com/playtest/playtest/engine/content"
	"github.com/playtest/playtest/internal/settings"
)

// maxAxes is far more than a grid of MaxArms or a search can use.
const maxAxes = 100

// An axis offers a choice of values.
type axis struct {
	name     string
	at       content.Node
	fromFile bool
	size     int
	// changes gives one assignment for a setting's value, and any number for a variant.
	changes func(value int) []settings.Assignment
	labels  []string // nil until Study.labels has been asked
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
	assign := func(value content.Node) settings.Assignment {
		item, _ := value.Scalar()
		a, _ := settings.ParseAssignment("", name+"="+item, new(content.Faults)) // it has a name and an "="
		item, _ = a.Value.Scalar()
		a.Value = at.WithText(item)
		return a
	}
	values := readValues(at, settings.IsFile, &f)
	for _, span := range values.spans {
		s.yieldPlayers(assign(span.value(0)))
	}
	s.addAxis(&axis{at: at}, values, assign, &f)
	return f.Err()
}

// addAxis completes the axis of a setting and adds it, unless it has no values.
func (s *Study) addAxis(x *axis, values *valueList, assign func(content.Node) settings.Assignment, f *content.Faults) {
	if values.size == 0 {
		return
	}
	first := assign(values.value(0))
	x.name, x.size = string(content.Fold(first.Name)), values.size
	x.changes = func(value int) []settings.Assignment { return []settings.Assignment{assign(values.value(value))} }
	total, place := x.size, len(s.axes)
	for i, other := range s.axes {
		switch {
		case other.name == variantAxis:
		case other.fromFile && !x.fromFile && s.same(other.name, x.name):
			place = i
			continue
		case i < place && (s.same(other.name, x.name) || s.overwrites(first, other.name, false)):
			f.Errorf(x.at, "%s is already varied, as %s at %s", x.name, other.name, other.at)
			return
		}
		total += other.size
	}
	switch {
	case total > maxValues:
		f.Errorf(x.at, "the axes have over %d values, but a study may have at most %d arms", maxValues, MaxArms)
	case place < len(s.axes):
		s.axes[place] = x
	case place == maxAxes:
		f.Errorf(x.at, "the study has more than the limit of %d axes", maxAxes)
	default:
		s.axes = append(s.axes, x)
	}
}

// variants returns the axis of the variants, or nil.
func (s *Study) variants() *axis {
	if len(s.axes) > 0 && s.axes[0].name == variantAxis {
		return s.axes[0]
	}
	return nil
}

// labels names each value of an axis, keeping apart different content that has
// one name.
func (s *Study) labels(x *axis) []string {
	if x.labels != nil {
		return x.labels
	}
	origins := map[string][]string{}
	for value := range x.size {
		a := x.changes(value)[0]
		label, origin := s.valueLabel(a), s.game.Schema.Origin(a)
		n := slices.Index(origins[label], origin)
		if n < 0 {
			n, origins[label] = len(origins[label]), append(origins[label], origin)
		}
		if n > 0 {
			label = fmt.Sprintf("%s (%d)", label, n+1)
		}
		x.labels = append(x.labels, label)
	}
	return x.labels
}

func (s *Study) valueLabel(a settings.Assignment) string {
	if a.Add {
		return "add " + s.game.Schema.Label(a)
	}
	return s.game.Schema.Label(a)
}

// Axes lists the varied settings, with "variant" first if there are variants.
func (s *Study) Axes() []Axis {
	var axes []Axis
	for _, x := range s.axes {
		axes = append(axes, Axis{x.name, slices.Clone(s.labels(x))})
	}
	return axes
}

// Axis finds an axis by any spelling of its name, and returns its index in Axes.
func (s *Study) Axis(name string) (int, error) {
	var names []string
	for i, x := range s.axes {
		if s.same(x.name, name) {
			return i, nil
		}
		names = append(names, x.name)
	}
	return 0, fmt.Errorf("the study does not vary %q%s", name, content.Hint(name, names))
}

// Values returns the labels of the values of an axis that a node names, as one
// value, a list or a range. A value that the axis lacks is a fault, and so is a
// range that holds none of its values.
func (s *Study) Values(axis int, n content.Node, f *content.Faults) []string {
	x := s.axes[axis]
	labels, known := s.labels(x), map[string]string{}
	for _, label := range slices.Backward(labels) {
		known[string(content.Fold(label))] = label
	}
	for _, label := range labels {
		known[label] = label
	}
	find := func(value content.Node) (label string, ok bool) {
		text, _ := value.Scalar()
		if label, ok = known[text]; ok {
			return label, true
		}
		if x.name != variantAxis {
			text = s.valueLabel(change(x.name, value))
		}
		if label, ok = known[string(content.Fold(text))]; ok {
			return label, true
		}
		return text, false
	}
	isLabel := func(value content.Node) bool {
		text, _ := value.Scalar()
		return known[text] != "" || settings.IsFile(value)
	}
	var found []string
	for _, span := range readValues(n, isLabel, f).spans {
		before := len(found)
		for i := range span.count {
			if label, ok := find(span.value(i)); ok {
				found = append(found, label)
			}
		}
		if len(found) == before {
			text, _ := find(span.at)
			f.Errorf(span.at, "no arm has %s=%s%s", x.name, text, content.Hint(text, labels))
		}
	}
	return found
}
