package sim

import (
	"fmt"
	"slices"

	"github.com/playtest/playtest/engine/content"
	"github.com/playtest/playtest/internal/settings"
	"github.com/playtest/playtest/internal/studyfile"
	"github.com/playtest/playtest/policies"
)

// FindGame returns the game with a name, in any letter case. The error gives the
// nearest valid spelling.
func FindGame(name string, games []policies.Game) (policies.Game, error) {
	var names []string
	for _, g := range games {
		if g.Name() == string(content.Fold(name)) {
			return g, nil
		}
		names = append(names, g.Name())
	}
	return nil, fmt.Errorf("unknown game %q%s", name, content.Hint(name, names))
}

// ReadStudy reads a study file that names one of the games.
func ReadStudy(path string, games []policies.Game) (*Study, error) {
	var f content.Faults
	root := content.Read(path, content.Node{}, &f)
	file := content.Load[studyfile.Study](root, &f)
	if name, ok := root.Key("game").Scalar(); ok {
		game, err := FindGame(name, games)
		if err != nil {
			f.Errorf(root.Key("game"), "%v", err)
		} else if file != nil {
			s := NewStudy(game)
			if s.adopt(file, root, &f); f.Len() == 0 {
				return s, nil
			}
		}
	}
	return nil, f.Err()
}

func (s *Study) adopt(file *studyfile.Study, root content.Node, f *content.Faults) {
	s.Games, s.Seed, s.Metric, s.Precision = file.Games, file.Seed, file.Metric, file.Precision
	s.checks, s.metricAt = root.Key("checks"), root.Key("metric")
	for _, a := range s.changes(file.Set, f) {
		s.set = append(s.set, assignment{a, true})
	}
	if len(file.Variants) > 0 {
		x := axis{name: variantAxis, at: root.Key("variants"), values: []choice{{label: baseVariant}}}
		for i, v := range file.Variants {
			if slices.ContainsFunc(x.values, func(c choice) bool { return content.Fold(c.label) == content.Fold(v.Key) }) {
				f.Errorf(x.at.Item(i), "there already is a variant %q; base, with no change, is always added first", v.Key)
			}
			x.values = append(x.values, choice{v.Key, s.changes(v.Value, f)})
		}
		s.axes = append(s.axes, x)
	}
	for _, entry := range file.Vary {
		s.varyFromFile(entry.Key, entry.Value, f)
	}
}

func (s *Study) varyFromFile(name string, n content.Node, f *content.Faults) {
	x, before := axis{name: name, at: n, fromFile: true}, f.Len()
	for _, value := range expandAll(n, f) {
		x.values = append(x.values, choice{changes: []settings.Assignment{change(name, value, f)}})
	}
	switch {
	case content.Fold(name) == variantAxis:
		f.Errorf(n, `variants go under "variants"`)
	case f.Len() == before:
		s.addAxis(x, f)
	}
}

func (s *Study) changes(m studyfile.Changes, f *content.Faults) []settings.Assignment {
	var all []settings.Assignment
	seen := map[string]bool{}
	for _, entry := range m {
		if key := s.key(entry.Key); seen[key] {
			f.Errorf(entry.Value, "%s is given twice", entry.Key)
		} else {
			seen[key] = true
		}
		all = append(all, change(entry.Key, entry.Value, f))
	}
	return all
}

// change reads a value, or {add: N}.
func change(name string, n content.Node, f *content.Faults) settings.Assignment {
	if keys, _ := n.Keys(); len(keys) == 1 && content.Fold(keys[0]) == "add" {
		return settings.Assignment{Name: name, Add: true, Value: n.Item(0)}
	}
	if !n.Exists() {
		f.Errorf(n, "the value is empty")
	}
	return settings.Assignment{Name: name, Value: n}
}
