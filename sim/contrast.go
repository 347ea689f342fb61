package sim

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
)

// Changes lists how an arm differs from an arm of an older result of the same
// game, in its rules, bots, settings and content. It is empty if the two play
// the same games under one seed.
func (r *Result) Changes(arm int, old *Result, oldArm int) []string {
	var changes []string
	note := func(format string, from, to string) { changes = append(changes, fmt.Sprintf(format, from, to)) }
	a, b := &r.Arms[arm], &old.Arms[oldArm]
	if r.RulesVersion != old.RulesVersion {
		note("the rules changed from version %s to %s", fmt.Sprint(old.RulesVersion), fmt.Sprint(r.RulesVersion))
	}
	if a.Players != b.Players {
		note("the setting players changed from %s to %s", fmt.Sprint(b.Players), fmt.Sprint(a.Players))
	}
	if a.Bot() != b.Bot() {
		note("the bot changed from %s to %s", b.Bot(), a.Bot())
	} else if from, to := b.botVersions(), a.botVersions(); from != to {
		note("the bot changed from version %s to %s", from, to)
	}
	for _, now := range a.Settings {
		i := slices.IndexFunc(b.Settings, func(s Setting) bool { return s.Name == now.Name })
		if i < 0 {
			continue
		}
		then := b.Settings[i]
		if from, to := joinSeats(then.Values), joinSeats(now.Values); now.Files == nil && from != to {
			note("the setting "+now.Name+" changed from %s to %s", from, to)
		}
		for seat := range min(len(now.Files), len(then.Files)) {
			if x, y := r.Files[now.Files[seat]], old.Files[then.Files[seat]]; !bytes.Equal(x.Content, y.Content) {
				note("the content changed: the %s %s", now.Name, x.Name)
				break
			}
		}
	}
	return changes
}

func (a *Arm) botVersions() string {
	var versions []string
	for _, s := range a.Seats {
		version := fmt.Sprint(s.Version)
		if s.Budget != 0 {
			version += fmt.Sprintf(" (budget %d)", s.Budget)
		}
		versions = append(versions, version)
	}
	return joinSeats(versions)
}

// contrast says why two results are not of one study.
func (r *Result) contrast(old *Result) string {
	switch {
	case r.Game != old.Game:
		return fmt.Sprintf("the game is %s, not %s", old.Game, r.Game)
	case r.Seed != old.Seed:
		return fmt.Sprintf("the seed is %d, not %d", old.Seed, r.Seed)
	case len(r.Arms) != len(old.Arms):
		return fmt.Sprintf("it has %d arms, not %d", len(old.Arms), len(r.Arms))
	}
	for arm := range r.Arms {
		if changes := r.Changes(arm, old, arm); changes != nil {
			return strings.Join(changes, ", and ")
		}
	}
	return "its axes or metrics differ"
}

// sameShape reports whether the tallies of two results can be added.
func sameShape(a, b *Result) bool {
	if len(a.Arms) != len(b.Arms) {
		return false
	}
	for arm := range a.Arms {
		x, y := a.layout(arm), b.layout(arm)
		named := func(m, n Measure) bool { return m.Name == n.Name }
		if a.Arms[arm].Reference != b.Arms[arm].Reference || !slices.Equal(x.bins, y.bins) || !slices.EqualFunc(x.measures, y.measures, named) ||
			!slices.Equal(a.About(arm).Causes, b.About(arm).Causes) || !slices.Equal(a.About(arm).Stages, b.About(arm).Stages) {
			return false
		}
	}
	return true
}
