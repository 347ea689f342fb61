package deadend

import (
	"fmt"
	"strings"

	"github.com/playtest/playtest/engine"
)

func seatName(seat int) string { return fmt.Sprint("Seat ", seat+1) }

func (g *Game) heirName(heir int) string   { return g.settings.Heirs.Names[heir] }
func (g *Game) trapName(trap int) string   { return string(g.settings.Mansion.Traps[trap].Value) }
func (g *Game) cardName(design int) string { return g.parts.Designs[design].name }

// ownedName tells a spectator whose the heir is.
func (g *Game) ownedName(s *State, heir int) string {
	if s.unseen.Has(heir) {
		return fmt.Sprintf("%s (seat %d's, unseen)", g.heirName(heir), s.owners[heir]+1)
	}
	return fmt.Sprintf("%s (seat %d's)", g.heirName(heir), s.owners[heir]+1)
}

func (g *Game) heirNames(heirs HeirSet) []string {
	names := []string{}
	for heir := range heirs.All {
		names = append(names, g.heirName(heir))
	}
	return names
}

// cardNames names each copy.
func (g *Game) cardNames(cards *Cards) []string {
	names := []string{}
	for design, copies := range cards {
		for range copies {
			names = append(names, g.cardName(design))
		}
	}
	return names
}

// list joins words as in a sentence.
func list(words []string) string {
	switch last := len(words) - 1; last {
	case -1:
		return "none"
	case 0:
		return words[0]
	default:
		return strings.Join(words[:last], ", ") + " and " + words[last]
	}
}

// MoveName words a move: "move Dusty by 4", then "to K4".
func (g *Game) MoveName(_ *View, m engine.Move) string {
	switch kind, argument := split(m); kind {
	case pick:
		heir, steps := splitPick(argument)
		return fmt.Sprintf("move %s by %d", g.heirName(heir), steps)
	case moveTo:
		return "to " + Cell(argument).String()
	case play:
		return "play " + g.cardName(argument)
	case discard:
		return "discard " + g.cardName(argument)
	}
	return map[engine.Move]string{
		KeepPortrait: "keep the portrait", ChangePortrait: "change the portrait",
		Draw: "draw", Pass: "pass", PlayDrawn: "play the drawn card", KeepDrawn: "keep the drawn card",
	}[m]
}

// Scene shows each pawn in its owner's colour, with the portrait's heir highlighted.
func (g *Game) Scene(s *State) engine.Scene {
	t := &s.table
	panel := engine.Panel{Title: g.settings.Mansion.Name}
	mark := func(heir int, kind engine.MarkKind, label, name string, seat int) {
		panel.Marks = append(panel.Marks, engine.Mark{Cell: t.Pawns[heir].index(g.floor.width), Kind: kind, Label: label, Name: name, Seat: seat})
	}
	mark(int(t.Portrait), engine.MarkGoal, "", "the heir of the portrait", engine.Nobody)
	for heir := range t.Alive.All {
		letters := []rune(g.heirName(heir))
		mark(heir, engine.MarkPiece, string(letters[:min(len(letters), 3)]), g.ownedName(s, heir), int(s.owners[heir]))
	}
	facts := []engine.Fact{
		{Name: "Portrait", Value: g.ownedName(s, int(t.Portrait))},
		{Name: "Detective", Value: fmt.Sprintf("step %d of %d", t.DetectiveAt, g.settings.DetectiveSteps)},
		count("Cards in the deck", int(t.DeckSize)),
	}
	for seat := range g.Seats() {
		value := fmt.Sprintf("heirs: %s; cards: %s", list(g.heirNames(s.living(seat))), list(g.cardNames(&s.hands[seat])))
		if t.Out>>seat&1 != 0 {
			value = fmt.Sprint("out since turn ", t.outAt[seat])
		}
		facts = append(facts, engine.Fact{Name: seatName(seat), Value: value})
	}
	dead := HeirSet(1<<g.heirs()-1) &^ t.Alive
	return engine.Scene{Panels: []engine.Panel{panel}, Facts: append(facts, engine.Fact{Name: "Dead", Value: list(g.heirNames(dead))})}
}
