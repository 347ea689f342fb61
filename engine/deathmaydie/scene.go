package deathmaydie

import (
	"fmt"
	"strings"

	"github.com/playtest/playtest/engine"
	"github.com/playtest/playtest/engine/deathmaydie/internal/box"
)

// Scene shows the map with its figures and tokens, the tracks and each investigator's board.
func (g *Game) Scene(s *State) engine.Scene {
	v := &s.view
	scene := engine.Scene{Panels: []engine.Panel{{Title: g.settings.Episode.Title, Marks: g.marks(v)}}}
	fact := func(name, value string) { scene.Facts = append(scene.Facts, engine.Fact{Name: name, Value: value}) }
	fact("Summoning track", fmt.Sprintf("space %d of %d, with %s showing",
		v.Track, g.parts.Track, plural(countOf(v.mythos.discards&g.tables.SymbolSet), "symbol")))
	if v.Disrupted {
		fact("Ritual", "disrupted")
	} else {
		fact("Ritual", fmt.Sprintf("%d%% undone", g.RitualProgress(v)))
	}
	switch {
	case v.ending == won:
		fact(g.enemyName(ElderOne), "dead")
	case v.Summoned:
		fact(g.enemyName(ElderOne), fmt.Sprintf("stage %d, %d health left", v.Stage, g.HealthLeft(v, v.Active, ElderOne)))
	default:
		fact(g.enemyName(ElderOne), "not summoned")
	}
	for who := range uint8(g.team) {
		fact(g.name(v, who), g.summary(v, who))
	}
	return scene
}

func (g *Game) marks(v *View) (marks []engine.Mark) {
	piece := func(space uint8, label, name string, seat int) {
		marks = append(marks, engine.Mark{Cell: int(space), Kind: engine.MarkPiece, Label: label, Name: name, Seat: seat})
	}
	for who := range box.Each(g.living(v)) {
		piece(v.Investigators[who].Space, box.Initials(g.name(v, who)), g.name(v, who), g.seat(who))
	}
	for figure := range box.Each(v.OnMap) {
		label := box.Initials(g.kind(figure).Name)
		if figure == ElderOne {
			label = "EO"
		}
		piece(v.Figures[figure].Space, label, g.enemyName(figure)+", "+plural(int(v.Figures[figure].Wounds), "wound"), engine.Nobody)
	}
	for space := range box.Each(g.tables.All) {
		for token, name := range g.tables.TokenNames {
			if n := int(v.Tokens.lying[token][space]); n > 0 {
				piece(space, box.Initials(string(name)), plural(n, string(name)+" token"), engine.Nobody)
			}
		}
		if n := int(v.Fire[space]); n > 0 {
			piece(space, fmt.Sprint("F", n), plural(n, "fire token"), engine.Nobody)
		}
	}
	return marks
}

func (g *Game) skillLevels(inv *Investigator) (skills []string) {
	for skill, level := range inv.Levels {
		if level > 0 {
			skills = append(skills, fmt.Sprint(g.skillName(uint8(skill)), " ", level))
		}
	}
	return skills
}

// summary is an investigator's board in a line.
func (g *Game) summary(v *View, who uint8) string {
	inv := &v.Investigators[who]
	if inv.Dead {
		return "dead"
	}
	held := g.skillLevels(inv)
	for side := range box.Each(inv.sides) {
		held = append(held, string(g.tables.Sides[side].Name))
	}
	for token, name := range g.tables.TokenNames {
		if n := int(v.Tokens.carried[token][who]); n > 0 {
			held = append(held, plural(n, string(name)+" token"))
		}
	}
	if inv.Fire > 0 {
		held = append(held, plural(int(inv.Fire), "fire token"))
	}
	return fmt.Sprintf("wounds %d/%d, stress %d/%d, sanity lost %d/%d; %s",
		inv.Wounds, inv.MaxWounds, inv.Stress, inv.MaxStress, inv.Sanity, inv.MaxSanity, strings.Join(held, ", "))
}
