package box

import (
	"fmt"
	"slices"
	"strings"

	"github.com/playtest/playtest/engine"
	"github.com/playtest/playtest/engine/content"
	"github.com/playtest/playtest/engine/deathmaydie/internal/script"
)

// space returns the index of the named space, or -1.
func (e *Episode) space(name content.Name) int {
	return slices.IndexFunc(e.Spaces, func(s Space) bool { return s.Name == name })
}

// links lists the pairs of adjacent spaces: those with an arrow on both sides,
// and those that a passage joins (DM-12).
func (e *Episode) links() (links []engine.Link) {
	for i, a := range e.Spaces {
		for k, b := range e.Spaces[:i] {
			if slices.Contains(a.Arrows, b.Name) && slices.Contains(b.Arrows, a.Name) {
				links = append(links, engine.Link{From: k, To: i})
			}
		}
	}
	for _, p := range e.Passages {
		if from, to := e.space(p.From), e.space(p.To); from >= 0 && to >= 0 && from != to {
			links = append(links, engine.Link{From: from, To: to, Label: p.Kind})
		}
	}
	return links
}

func (g Gates) spaces() [3]content.Name { return [3]content.Name{g.Red, g.Yellow, g.Blue} }

// layMap builds the graph, and returns the names of its spaces and tags.
func (b *builder) layMap(e *Episode) (places script.Names) {
	at := e.At()
	for i, s := range e.Spaces {
		b.fresh(s.Name, at.Key("spaces").Item(i).Key("name"), b.common.Places, places)
		script.Mark(&places, s.Name, 1<<i)
		b.SpaceNames = append(b.SpaceNames, s.Name)
		b.All |= 1 << i
	}
	before, named := b.f.Len(), slices.Clone(places)
	for i, s := range e.Spaces {
		item := at.Key("spaces").Item(i)
		b.checkSpace(e, i, item)
		for k, tag := range s.Tags {
			b.fresh(tag, item.Key("tags").Item(k), b.common.Places, named)
			script.Mark(&places, tag, 1<<i)
		}
	}
	for i, p := range e.Passages {
		item := at.Key("passages").Item(i)
		b.findSpace(p.From, item.Key("from"))
		b.findSpace(p.To, item.Key("to"))
		if p.From == p.To {
			b.f.Errorf(item, "the passage leads from %s to itself", p.From)
		}
	}
	var gates [3]uint8
	for i, name := range e.Gates.spaces() {
		gates[i] = b.findSpace(name, at.Key("gates").Key(string(gateNames[i])))
	}
	b.Start, b.c.AllSpaces = b.findSpace(e.Start, at.Key("start")), b.All
	b.landmarks(b.Start, gates)
	b.measure(e.links())
	if b.f.Len() == before { // a misspelt arrow would otherwise be reported twice
		for i := range Each(b.All &^ b.Near(b.Start, MaxSpaces)) {
			b.f.Errorf(at.Key("spaces").Item(int(i)), "no path leads from the start to %s", b.SpaceNames[i])
		}
	}
	return places
}

func (b *builder) findSpace(name content.Name, at content.Node) uint8 {
	i := slices.Index(b.SpaceNames, name)
	if i < 0 {
		b.f.Errorf(at, "unknown space %q%s", name, content.Hint(name, b.SpaceNames))
	}
	return uint8(max(0, i))
}

func (b *builder) checkSpace(e *Episode, i int, at content.Node) {
	s := e.Spaces[i]
	if k := slices.IndexFunc(e.Spaces, func(o Space) bool { return o.X == s.X && o.Y == s.Y }); k < i {
		b.f.Errorf(at.Key("x"), "%s is drawn in the same place as %s", s.Name, e.Spaces[k].Name)
	}
	for k, name := range s.Arrows {
		arrow := at.Key("arrows").Item(k)
		if to := e.Spaces[b.findSpace(name, arrow)]; to.Name == name && !slices.Contains(to.Arrows, s.Name) {
			b.f.Warnf(arrow, "%s has no arrow back, so it is not adjacent to %s", name, s.Name)
		}
	}
}

// measure fills in the distances.
func (m *Map) measure(links []engine.Link) {
	for _, l := range links {
		m.Adjacent[l.From] |= 1 << l.To
		m.Adjacent[l.To] |= 1 << l.From
	}
	for from := range Each(m.All) {
		ball := uint32(1) << from
		for n := range m.Ball[from] {
			m.Ball[from][n] = ball
			for space := range Each(ball) {
				ball |= m.Adjacent[space]
			}
		}
	}
}

// The size of a space in the picture, and the distance from one to the next.
const (
	spaceWidth, spaceHeight = 4, 2
	pitchX, pitchY          = 5, 4
)

// Picture draws the map. Its first cells are the spaces, in order; under each
// is a row of icons for what starts there.
func (e *Episode) Picture() engine.Board {
	board := engine.Board{
		Name: e.Title, Links: e.links(), StandIn: e.StandIn(),
		Areas: []engine.Area{{Name: "red gate", Tint: engine.Red}, {Name: "yellow gate", Tint: engine.Yellow}, {Name: "blue gate", Tint: engine.Blue}},
	}
	gates := e.Gates.spaces()
	var icons []engine.Cell
	for _, s := range e.Spaces {
		x, y := (s.X-1)*pitchX, (s.Y-1)*pitchY
		board.Width, board.Height = max(board.Width, x+spaceWidth), max(board.Height, y+spaceHeight+1)
		board.Cells = append(board.Cells, engine.Cell{
			X: x, Y: y, W: spaceWidth, H: spaceHeight, Name: string(s.Name), Label: s.label(), Area: slices.Index(gates[:], s.Name) + 1,
		})
		for i, entry := range e.contents(s) {
			if !slices.Contains(board.Legend, entry) {
				board.Legend = append(board.Legend, entry)
			}
			// The corners come first, which leaves the middle free for a link.
			column := [spaceWidth]int{0, 3, 1, 2}[i]
			icons = append(icons, engine.Cell{X: x + column, Y: y + spaceHeight, Icon: entry.Icon, Label: entry.Label})
		}
	}
	board.Cells = append(board.Cells, icons...)
	return board
}

// label is a space's name, with its tags.
func (s Space) label() string {
	label := string(s.Name)
	for _, tag := range s.Tags {
		label += " (" + string(tag) + ")"
	}
	return label
}

// contents lists the icons under a space. The last stands for all that do not fit.
func (e *Episode) contents(s Space) (icons []engine.Legend) {
	if s.Name == e.Start {
		icons = append(icons, engine.Legend{Icon: engine.IconRing, Label: "S", Meaning: "start"})
	}
	for _, name := range s.Tokens {
		icons = append(icons, engine.Legend{Icon: engine.IconDisc, Label: Initials(string(name)), Meaning: string(name)})
	}
	for _, name := range s.Enemies {
		icons = append(icons, engine.Legend{Icon: engine.IconPerson, Label: Initials(string(name)), Meaning: string(name)})
	}
	for range s.Fire {
		icons = append(icons, engine.Legend{Icon: engine.IconHazard, Meaning: "fire"})
	}
	if more := len(icons) - spaceWidth + 1; more > 1 {
		icons = append(icons[:spaceWidth-1], engine.Legend{Icon: engine.IconText, Label: fmt.Sprint("+", more), Meaning: "more pieces"})
	}
	return icons
}

// Initials shortens a name to two letters, for a piece.
func Initials(name string) string {
	letters := []rune(name)
	return strings.ToUpper(string(letters[:1])) + string(letters[1:min(2, len(letters))])
}
