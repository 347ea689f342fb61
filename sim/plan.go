package sim

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"

	"github.com/playtest/playtest/engine"
	"github.com/playtest/playtest/engine/content"
	"github.com/playtest/playtest/internal/catalog"
	"github.com/playtest/playtest/internal/settings"
)

// A Plan is a study that has been checked, with its arms laid out.
type Plan struct {
	// Warnings are about content that is allowed, but probably not meant.
	Warnings []string

	game     *catalog.Game
	external []External
	arms     []plannedArm
	blank    Result // with no game played, and no tallies
}

type plannedArm struct {
	settings *settings.Resolved
	seats    []catalog.Seat
	outcomes outcomeMetrics
}

// Plan checks the study, and lays out an arm for every combination of its axes.
// Any error is bad input.
func (s *Study) Plan() (*Plan, error) {
	picks := [][]int{nil}
	for _, x := range s.axes {
		if len(picks)*len(x.values) > MaxArms {
			return nil, fmt.Errorf("%s: the study has %d arms or more, but the limit is %d", x.at, len(picks)*len(x.values), MaxArms)
		}
		var longer [][]int
		for _, pick := range picks {
			for i := range x.values {
				longer = append(longer, append(slices.Clone(pick), i))
			}
		}
		picks = longer
	}
	p, err := s.PlanArms(picks)
	if err != nil {
		return nil, err
	}
	if len(s.axes) > 0 {
		for i := range picks {
			p.blank.Arms[i].Reference = i % (len(picks) / len(s.axes[0].values))
		}
	}
	return p, nil
}

// PlanArms is Plan for some combinations only, each an index into the values of
// every axis. Its arms are not paired, and its results are not for storing.
func (s *Study) PlanArms(picks [][]int) (*Plan, error) {
	b := planner{
		Study: s, files: map[*settings.File]int{}, descriptions: map[[sha256.Size]byte]int{},
		plan: &Plan{game: s.game, external: s.external, blank: s.header()},
	}
	s.checkVariants(&b.faults)
	for _, pick := range picks {
		// One fault often recurs in every arm, so a few arms are enough.
		if b.addArm(pick); b.broken > 50 {
			break
		}
	}
	if err := errors.Join(b.faults.Err(), b.misfit); err != nil {
		return nil, err
	}
	b.plan.Warnings, b.plan.blank.Identity = b.faults.Warnings(), b.plan.identity()
	return b.plan, errors.Join(s.checkSize(), b.chooseMetric())
}

func (s *Study) header() Result {
	r := Result{
		Format: format, Game: s.game.Name(), Title: s.game.Title, RulesVersion: s.game.Version,
		Seed: s.Seed, Axes: s.Axes(), Games: cmp.Or(s.Games, defaultGames), Precision: s.Precision,
	}
	if s.Precision > 0 && s.Games == 0 {
		r.Games = MaxGames
	}
	for i, a := range s.set {
		replaced := slices.ContainsFunc(s.set[i+1:], func(b assignment) bool { return s.overwrites(b.Assignment, a.Name, false) }) ||
			slices.ContainsFunc(s.axes, func(x axis) bool {
				return x.name != variantAxis && s.overwrites(x.values[0].changes[0], a.Name, false)
			})
		if !replaced {
			r.Set = append(r.Set, s.describe(a.Assignment))
		}
	}
	if len(s.axes) > 0 && s.axes[0].name == variantAxis {
		for _, c := range s.axes[0].values {
			v := Variant{Name: c.label}
			for _, a := range c.changes {
				v.Changes = append(v.Changes, s.describe(a))
			}
			r.Variants = append(r.Variants, v)
		}
	}
	return r
}

func (s *Study) checkSize() error {
	switch {
	case s.Games < 0 || s.Games > MaxGames:
		return fmt.Errorf("%d games is out of range: it must be from 1 to %d", s.Games, int64(MaxGames))
	case !(s.Precision >= 0):
		return fmt.Errorf("a precision of %g is out of range: it must be above 0", s.Precision)
	}
	return nil
}

func (s *Study) checkVariants(f *content.Faults) {
	if len(s.axes) == 0 || s.axes[0].name != variantAxis {
		return
	}
	for _, variant := range s.axes[0].values {
		for _, a := range variant.changes {
			for _, x := range s.axes[1:] {
				if s.overwrites(a, x.name, true) {
					f.Errorf(a.Value, "the variant %s overwrites the axis %s, so its arms would be mislabelled", variant.label, x.name)
				}
			}
		}
	}
}

// planner builds a Plan arm by arm.
type planner struct {
	*Study
	plan         *Plan
	faults       content.Faults
	misfit       error // the first arm's whose settings do not fit together
	broken       int
	files        map[*settings.File]int
	descriptions map[[sha256.Size]byte]int
}

func (b *planner) addArm(pick []int) {
	r := &b.plan.blank
	arm := Arm{Reference: len(r.Arms)}
	for i, x := range b.axes {
		arm.Values = append(arm.Values, x.values[pick[i]].label)
	}
	resolved := b.resolver.Resolve(b.assignments(pick), &b.faults)
	seats := b.seats(resolved, &b.faults)
	if !resolved.Sound {
		b.broken++
		return
	}
	r.Arms = append(r.Arms, arm)
	rules, err := b.game.Compile(resolved)
	if err != nil {
		if label := r.Label(len(r.Arms) - 1); label != "" {
			err = fmt.Errorf("with %s: %w", label, err)
		}
		b.misfit, b.broken = cmp.Or(b.misfit, err), b.broken+1
		return
	}
	about := rules.Describe()
	b.plan.arms = append(b.plan.arms, plannedArm{resolved, seats, declareOutcomes(&about, resolved.Players)})
	b.record(&r.Arms[len(r.Arms)-1], resolved, seats, about)
}

// seats reads an arm's bots, the external ones among them.
func (s *Study) seats(resolved *settings.Resolved, f *content.Faults) []catalog.Seat {
	var names []string
	for _, e := range s.external {
		names = append(names, e.Name)
	}
	seats := s.game.Seats(resolved.Bots, names, f)
	for i := range seats {
		if k := slices.Index(names, seats[i].Bot); k >= 0 {
			seats[i].External, seats[i].Version = true, s.fingerprints[k]
		}
	}
	return seats
}

// record writes an arm's settings into the result, sharing files and descriptions.
func (b *planner) record(arm *Arm, resolved *settings.Resolved, seats []catalog.Seat, about engine.Description) {
	r := &b.plan.blank
	arm.Players = resolved.Players
	for _, s := range seats {
		arm.Seats = append(arm.Seats, Seat{b.game.Label(s), s.Bot, s.Budget, s.Version, s.External})
	}
	for _, v := range resolved.Values {
		setting := Setting{Name: v.Name, Values: v.Texts}
		for _, file := range v.Files {
			if _, known := b.files[file]; !known {
				b.files[file] = len(r.Files)
				r.Files = append(r.Files, File{file.Name, file.Setting, file.StandIn, file.JSON})
			}
			setting.Files, arm.StandIn = append(setting.Files, b.files[file]), arm.StandIn || file.StandIn
		}
		arm.Settings = append(arm.Settings, setting)
	}
	key := sha256.Sum256(engine.JSON(about))
	if _, known := b.descriptions[key]; !known {
		b.descriptions[key] = len(r.Descriptions)
		r.Descriptions, r.layouts = append(r.Descriptions, about), append(r.layouts, newLayout(about.Metrics))
	}
	arm.Description = b.descriptions[key]
}

// chooseMetric settles the headline metric, which every arm must have.
func (b *planner) chooseMetric() error {
	r := &b.plan.blank
	if r.Metric = b.Metric; r.Metric == "" {
		r.Metric = WinRate
		if r.About(0).Rivals && !slices.ContainsFunc(r.Arms, unequalSeats) {
			r.Metric = FirstPlayerWinRate
		}
	}
	for arm := range r.Arms {
		m, err := r.Measure(arm, r.Metric)
		if text, _ := b.metricAt.Scalar(); err != nil && text == b.Metric {
			return fmt.Errorf("%s: %w", b.metricAt, err)
		} else if err != nil {
			return err
		}
		r.Metric = m.Name
	}
	return nil
}

func unequalSeats(a Arm) bool {
	return len(slices.Compact(slices.Clone(a.Seats))) > 1 ||
		slices.ContainsFunc(a.Settings, func(s Setting) bool { return joinSeats(s.Values) != s.Values[0] })
}

// identity hashes what decides how the games go. It leaves out names that are
// only labels, and settings at their defaults, so that a release that adds a
// setting can still extend older results.
func (p *Plan) identity() string {
	r, h := &p.blank, sha256.New()
	sums := make([][sha256.Size]byte, len(r.Files))
	for i, file := range r.Files {
		sums[i] = sha256.Sum256(file.Content)
	}
	fmt.Fprintln(h, r.Game, r.RulesVersion, r.Seed)
	for _, axis := range r.Axes {
		fmt.Fprintln(h, "axis", len(axis.Values))
	}
	for _, arm := range r.Arms {
		fmt.Fprintln(h, "arm")
		for _, s := range arm.Seats {
			fmt.Fprintln(h, "seat", s.Bot, s.Budget, s.Version)
		}
		for _, s := range arm.Settings {
			for _, file := range s.Files {
				fmt.Fprintf(h, "%s %x\n", s.Name, sums[file])
			}
			if s.Files == nil && joinSeats(s.Values) != p.game.Schema.Find(s.Name).Default {
				fmt.Fprintf(h, "%s %q\n", s.Name, s.Values)
			}
		}
	}
	return hex.EncodeToString(h.Sum(nil))
}
