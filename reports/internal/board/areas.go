package board

import (
	"image"
	"image/color"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/plot/vg"

	"github.com/playtest/playtest/engine"
	"github.com/playtest/playtest/reports/internal/canvas"
)

const outlineWidth = 1.8

// shades are the colours of an area: its ground, its outline and its name.
type shades struct{ ground, outline, name color.NRGBA }

func shadesOf(tint engine.Tint) shades {
	base, paleness := canvas.RGB(0x777777), 0.84
	switch tint {
	case engine.Red:
		base = canvas.RGB(0xd03c14)
	case engine.Blue:
		base, paleness = canvas.Blue, 0.8
	case engine.Yellow:
		base, paleness = canvas.RGB(0xd9ac00), 0.78
	case engine.Green:
		base = canvas.Green
	}
	return shades{mix(base, white, paleness), base, mix(base, canvas.Black, 0.5)}
}

var hatchLine = mix(shadesOf(engine.Red).outline, white, 0.58)

// hatch rules a box with diagonals. They tell red from blue in grey print.
func (p pen) hatch(b Box) (path vg.Path) {
	const spacing = unit / 4.0
	for d := spacing; d < b.W+b.H; d += spacing {
		path = append(path, p.line(
			point{b.X + min(d, b.W), b.Y + max(0, d-b.W)},
			point{b.X + max(0, d-b.H), b.Y + min(d, b.H)},
		)...)
	}
	return path
}

// areaOf is a cell's index in Areas, or -1.
func (l *layout) areaOf(cell int) int {
	if area := l.Cells[cell].Area; area > 0 && area <= len(l.Areas) && isField(l.Cells[cell]) {
		return area - 1
	}
	return -1
}

func (l *layout) inArea(square image.Point, area int) bool {
	cell, ok := l.fields[square]
	return ok && l.areaOf(cell) == area
}

// drawAreaOutlines draws just inside each area, so that neighbours keep their
// own colours and no outline looks like a wall.
func (l *layout) drawAreaOutlines(p pen) {
	if l.heat != nil {
		l.drawAreaBands(p, outlineWidth+0.9, func(engine.Tint) color.NRGBA { return white })
	}
	l.drawAreaBands(p, outlineWidth, func(tint engine.Tint) color.NRGBA { return shadesOf(tint).outline })
}

func (l *layout) drawAreaBands(p pen, width float64, colour func(engine.Tint) color.NRGBA) {
	for area := range l.Areas {
		var band vg.Path
		for _, side := range sides {
			for _, e := range l.edges(side, func(in, out image.Point) bool { return l.inArea(in, area) && !l.inArea(out, area) }) {
				from, to := e.ends(width/2, 0)
				// Where the area goes on past an end, the band must reach round the corner.
				farFrom, farTo := e.ends(width/2, width)
				if l.inArea(e.first.Sub(e.along()), area) {
					from = farFrom
				}
				if l.inArea(e.last.Add(e.along()), area) {
					to = farTo
				}
				band = append(band, p.line(from, to)...)
			}
		}
		p.stroke(band, colour(l.Areas[area].Tint), width)
	}
}

func (l *layout) placeAreaNames() {
	members := make([][]int, len(l.Areas))
	for cell := range l.Cells {
		if area := l.areaOf(cell); area >= 0 {
			members[area] = append(members[area], cell)
		}
	}
	for area, cells := range members {
		name := l.Areas[area].Name
		repeatsLabel := len(cells) == 1 && l.Cells[cells[0]].Label == name
		if len(cells) == 0 || strings.TrimSpace(name) == "" || repeatsLabel {
			continue
		}
		if !l.nameOnLargeCell(area, cells) && !l.nameOnEmptyFields(area, cells) {
			l.nameInLegend(area, cells)
		}
	}
}

// addName sets an area's name off from the ground, if that is hatched or varies.
func (l *layout) addName(area int, name text) {
	tint := l.Areas[area].Tint
	name.colour = shadesOf(tint).name
	if l.heat != nil {
		name.plate = color.NRGBA{R: 255, G: 255, B: 255, A: 220}
	} else if tint == engine.Red {
		l.clearings = append(l.clearings, name.Box)
	}
	l.texts = append(l.texts, name)
}

// nameOnLargeCell writes the name along the top of one of the area's large cells.
func (l *layout) nameOnLargeCell(area int, cells []int) bool {
	for _, cell := range cells {
		strip := l.boxes[cell].inset(4)
		strip.H = 10
		if !isLarge(l.Cells[cell]) {
			continue
		}
		if name, ok := fit(canvas.Sans(8), l.Areas[area].Name, strip, ink); ok {
			l.addName(area, name)
			l.room[cell] = l.room[cell].below(strip.H + 1)
			return true
		}
	}
	return false
}

// nameOnEmptyFields writes the name on the run of empty fields that allows the
// largest type on the fewest lines, and of those the nearest to the top left.
func (l *layout) nameOnEmptyFields(area int, cells []int) bool {
	var best text
	bestScore := math.Inf(-1)
	for _, run := range l.emptyRuns(area, cells) {
		room := run.inset(3.5)
		name, ok := fit(canvas.Bold(8.5), l.Areas[area].Name, room, ink)
		if score := name.size() - 0.75*float64(len(name.lines)); ok && score > bestScore {
			name.X, name.Y, name.centred = room.X, room.Y, false
			best, bestScore = name, score
		}
	}
	if best.lines != nil {
		l.addName(area, best)
	}
	return best.lines != nil
}

// emptyRuns lists the rows of an area's fields that have nothing on or between them.
func (l *layout) emptyRuns(area int, cells []int) (runs []Box) {
	empty := func(cell int) bool {
		c := l.Cells[cell]
		return l.areaOf(cell) == area && c.Icon == engine.IconNone && c.Label == "" && !isLarge(c)
	}
	used := map[int]bool{}
	for _, cell := range cells {
		if used[cell] || !empty(cell) {
			continue
		}
		run := l.boxes[cell]
		for {
			next, ok := l.fields[image.Pt(int(run.right()/unit), int(run.Y/unit))]
			if !ok || !empty(next) || slices.Contains(l.Walls, [2]int{cell, next}) || slices.Contains(l.Walls, [2]int{next, cell}) {
				break
			}
			run.W, run.H = l.boxes[next].right()-run.X, unit
			cell, used[next] = next, true
		}
		runs = append(runs, run)
	}
	return runs
}

// nameInLegend leaves a key in a corner of the area's emptiest cell, whose
// content moves down to make room.
func (l *layout) nameInLegend(area int, cells []int) {
	const strip = 9
	cell := cells[max(0, slices.IndexFunc(cells, func(i int) bool {
		return l.Cells[i].Icon == engine.IconNone && l.Cells[i].Label == ""
	}))]
	key := paragraph(canvas.Bold(6.5), l.note(l.Areas[area].Name), unit, ink)
	key.X, key.Y = l.boxes[cell].X+3.5, l.boxes[cell].Y+2.5
	if l.Cells[cell].Icon == engine.IconBlocked {
		key.plate = white
	}
	l.addName(area, key)
	l.room[cell] = l.room[cell].below(strip)
}
