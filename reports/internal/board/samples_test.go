package board

import (
	"strconv"
	"strings"

	"github.com/playtest/playtest/engine"
	"github.com/playtest/playtest/engine/content"
)

var sampleIcons = map[rune]engine.Icon{
	'.': engine.IconNone, '~': engine.IconVoid, '#': engine.IconBlocked, '^': engine.IconStairs, '@': engine.IconPerson,
	'*': engine.IconStar, '!': engine.IconHazard, '=': engine.IconCard, '+': engine.IconDoor, '1': engine.IconRing,
}

// gridBoard makes a board from rows of marks, and rows of area letters from a.
// A capital is a disc.
func gridBoard(marks, areas string, names ...engine.Area) engine.Board {
	b := engine.Board{Name: "Test plan", Areas: names}
	areaRows := strings.Fields(areas)
	for y, row := range strings.Fields(marks) {
		b.Width, b.Height, b.Rows = len(row), y+1, append(b.Rows, strconv.Itoa(y+1))
		for x, mark := range row {
			icon, known := sampleIcons[mark]
			cell := engine.Cell{X: x, Y: y, Name: content.CellName(x, y), Icon: icon}
			if !known {
				cell.Icon = engine.IconDisc
			}
			if !known || icon == engine.IconRing {
				cell.Label = string(mark)
			}
			if y < len(areaRows) && areaRows[y][x] >= 'a' && areaRows[y][x] <= 'z' {
				cell.Area = int(areaRows[y][x]-'a') + 1
			}
			b.Cells = append(b.Cells, cell)
		}
	}
	for x := range b.Width {
		b.Columns = append(b.Columns, strings.TrimSuffix(content.CellName(x, 0), "1"))
	}
	return b
}

// samplePlan has every icon, with walls and areas of many shapes.
func samplePlan() engine.Board {
	b := gridBoard(`
		~~.@.O.#.A.B.KO~
		~.SCP..S..C..^..
		A^....1....*..!.
		.K.#.@.....P.@=+
		.1......@.O...L~`, `
		~~aaa...ccc...e~
		~.aaa...ccc...e.
		....bb..c...ff..
		.dddbb......ff..
		.ddd...........~`,
		engine.Area{Name: "pool", Tint: engine.Blue}, engine.Area{Name: "technical room", Tint: engine.Red},
		engine.Area{Name: "restaurant", Tint: engine.Red}, engine.Area{Name: "Maschinenkontrollraum", Tint: engine.Blue},
		engine.Area{Name: "bridge", Tint: engine.Blue}, engine.Area{Name: "船室", Tint: engine.Red})
	b.StandIn, b.Walls = true, [][2]int{{37, 38}, {22, 38}, {23, 39}, {56, 57}}
	b.Legend = []engine.Legend{
		{Icon: engine.IconDisc, Label: "A", Meaning: "anchor"}, {Icon: engine.IconDisc, Label: "K", Meaning: "Schlüssel"},
		{Icon: engine.IconRing, Label: "1", Meaning: "start"}, {Icon: engine.IconStairs, Meaning: "staircase"},
		{Icon: engine.IconPerson, Meaning: "passenger"}, {Icon: engine.IconBlocked, Meaning: "blocked"},
		{Icon: engine.IconVoid, Meaning: "sea"}, {Icon: engine.IconHazard, Meaning: "a trap, which ends the turn of whoever steps on it"},
		{Icon: engine.IconStar, Label: "12", Meaning: "star"}, {Icon: engine.IconCard, Label: "C", Meaning: "card"},
		{Icon: engine.IconDoor, Label: "OUT", Meaning: "door"},
	}
	return b
}

// sampleMap has large cells in a row, and a link that must go round one.
func sampleMap() engine.Board {
	return engine.Board{
		Name: "Test map", Width: 14, Height: 8,
		Areas: []engine.Area{{Name: "west wing", Tint: engine.Green}, {Name: "cellar", Tint: engine.Yellow}},
		Cells: []engine.Cell{
			{X: 0, Y: 2, W: 3, H: 2, Name: "hall", Label: "Great hall", Area: 1},
			{X: 5, Y: 2, W: 3, H: 2, Name: "library", Label: "Library of forbidden books"},
			{X: 10, Y: 2, W: 3, H: 2, Name: "tower", Label: "Tower"},
			{X: 5, Y: 5, W: 3, H: 3, Name: "crypt", Icon: engine.IconHazard, Area: 2},
			{X: 9, Y: 7, W: 5, Icon: engine.IconText, Label: "A caption beside the crypt"},
		},
		Links: []engine.Link{{From: 0, To: 1}, {From: 1, To: 2}, {From: 1, To: 3, Label: "a very steep stair"}, {From: 0, To: 2, Label: "tunnel"}},
	}
}
