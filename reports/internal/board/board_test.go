package board

import (
	"bytes"
	"fmt"
	"image/color"
	"image/png"
	"math"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/recorder"
	"pgregory.net/rapid"

	"github.com/playtest/playtest/engine"
	_ "github.com/playtest/playtest/internal/seeded"
	"github.com/playtest/playtest/reports/internal/canvas"
)

// A reader collects the lines of text in a picture, with the space that each takes.
type reader struct {
	recorder.Canvas
	lines []string
	boxes []Box
}

func (r *reader) FillString(face font.Face, at vg.Point, line string) {
	size := float64(face.Font.Size)
	r.lines = append(r.lines, line)
	r.boxes = append(r.boxes, Box{float64(at.X), float64(at.Y) - 0.2*size, measure(face, line), 0.95 * size})
}

func read(p canvas.Picture) *reader {
	r := new(reader)
	p.Draw(draw.NewCanvas(r, p.Width, p.Height))
	return r
}

// labelFault names a label that is clipped, overlapped or missing, if there is one.
func labelFault(p canvas.Picture, labels ...string) error {
	r, page := read(p), Box{W: float64(p.Width), H: float64(p.Height)}
	for i, box := range r.boxes {
		if !page.holds(point{box.X, box.Y}) || !page.holds(point{box.right(), box.bottom()}) {
			return fmt.Errorf("%q is clipped", r.lines[i])
		}
		if other := slices.IndexFunc(r.boxes[:i], box.overlaps); other >= 0 {
			return fmt.Errorf("%q overlaps %q", r.lines[i], r.lines[other])
		}
	}
	all := strings.ReplaceAll(strings.Join(r.lines, ""), " ", "")
	for _, label := range labels {
		if !strings.Contains(all, strings.ReplaceAll(label, " ", "")) {
			return fmt.Errorf("%q is missing", label)
		}
	}
	return nil
}

// randomBoard fills slots of one size with cells, and lists all its labels.
func randomBoard(t *rapid.T) (b engine.Board, labels []string) {
	upTo := func(n int) int { return rapid.IntRange(0, n).Draw(t, "n") }
	label := func() string {
		length := []int{0, 1, 3, 10, 30, 120}[upTo(5)]
		labels = append(labels, rapid.StringOfN(rapid.RuneFrom([]rune("aWmiß船 ")), length, length, -1).Draw(t, "label"))
		return labels[len(labels)-1]
	}
	icons := []engine.Icon{"", "", "", "text", "blocked", "disc", "ring", "stairs", "person", "star", "hazard", "card", "door"}
	w, h, gap, columns, rows := 1+upTo(2), 1+upTo(2), upTo(2), 1+upTo(3), 1+upTo(2)
	b = engine.Board{Name: label(), Width: columns * (w + gap), Height: rows * (h + gap), StandIn: upTo(1) == 1}
	for i := range columns * rows {
		cell := engine.Cell{X: i % columns * (w + gap), Y: i / columns * (h + gap), W: w, H: h, Name: fmt.Sprint("c", i), Icon: icons[upTo(12)]}
		if upTo(1) == 1 {
			cell.Label = label()
		}
		if cell.Area = upTo(len(b.Areas) + 1); cell.Icon == engine.IconText {
			cell.Area = 0
		} else if cell.Area > len(b.Areas) {
			b.Areas = append(b.Areas, engine.Area{Name: label(), Tint: engine.Red})
		}
		if b.Cells = append(b.Cells, cell); i > 0 && upTo(2) == 0 {
			b.Links = append(b.Links, engine.Link{From: upTo(i - 1), To: i, Label: label()})
		}
	}
	for range upTo(min(b.Width, b.Height)) {
		b.Columns, b.Rows = append(b.Columns, label()), append(b.Rows, label())
		b.Legend = append(b.Legend, engine.Legend{Icon: icons[upTo(12)], Label: label(), Meaning: label()})
	}
	return b, labels
}

func TestNoLabelIsClippedOverlappedOrLost(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b, labels := randomBoard(t)
		values := rapid.SliceOfN(rapid.Float64(), len(b.Cells), len(b.Cells)).Draw(t, "values")
		for _, p := range []canvas.Picture{Draw(b), Heat(b, b.Name, "visits", values)} {
			if err := labelFault(p, labels...); err != nil {
				t.Fatalf("%v on %+v", err, b)
			}
		}
	})
}

func TestPlanSaysAllThatItShould(t *testing.T) {
	b := samplePlan()
	if err := labelFault(Draw(b), "Test plan", "stand-in", "technical room", "Maschinenkontrollraum", "船室", "wall", "red area"); err != nil {
		t.Error(err)
	}
	if b.StandIn = false; labelFault(Draw(b), "stand-in") == nil {
		t.Error("a printed board is called a stand-in")
	}
}

func TestAreaNamesHideNoIcon(t *testing.T) {
	l := newLayout(samplePlan(), nil)
	for _, name := range l.texts {
		for _, i := range l.icons {
			if name.overlaps(boxAround(i.centre, i.size, i.size).inset(2)) {
				t.Errorf("%q hides a %s", name.lines, i.kind)
			}
		}
	}
}

func TestAScatteredAreaIsNamedInTheLegend(t *testing.T) {
	l := newLayout(gridBoard(".....", "abba.", engine.Area{Name: "safe", Tint: engine.Green}, engine.Area{Name: "hall", Tint: engine.Blue}), nil)
	if len(l.notes) != 1 || l.notes[0].meaning != "safe" || l.notes[0].sample == nil {
		t.Errorf("the legend has %+v", l.notes)
	}
}

func TestEveryIconLooksDifferent(t *testing.T) {
	seen := map[string]rune{}
	for _, mark := range ".~#^@*!=+1AB" {
		b := gridBoard(string(mark), "")
		svg := string(Draw(b).SVG())
		if other, same := seen[svg]; same {
			t.Errorf("%c looks like %c", mark, other)
		}
		seen[svg] = mark
	}
}

func TestLinksGoRoundCells(t *testing.T) {
	l := newLayout(sampleMap(), nil)
	for i, r := range l.routes {
		for cell, box := range l.boxes {
			if r.crosses(box.inset(1)) {
				t.Errorf("link %d crosses %s", i, l.Cells[cell].Name)
			}
		}
	}
}

func TestAWallLiesBetweenItsCells(t *testing.T) {
	b := gridBoard(".. ..", "")
	b.Walls = [][2]int{{1, 3}, {0, 3}, {0, 9}} // Only the first pair has a side in common.
	backdrop := NewBackdrop(b)
	file, err := backdrop.Grid.PNG()
	if err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	for cell, want := range []color.NRGBA{white, ink} {
		box := backdrop.Cells[cell]
		if got := color.NRGBAModel.Convert(picture.At(int(2*box.centre().x), int(2*box.bottom())+2)); got != want {
			t.Errorf("below cell %d: %v, want %v", cell, got, want)
		}
	}
}

func TestHeatColoursOnlyNamedFields(t *testing.T) {
	b := gridBoard("....#..", "")
	b.Cells[5].Name = ""
	l := newLayout(b, newHeat(b, "visits", []float64{0, 0.01, 8, math.NaN(), 0, 99}))
	for i, want := range []color.NRGBA{white, canvas.RGB(ramp[0]), canvas.RGB(ramp[len(ramp)-1]), noValue, blockedGround, noValue, noValue} {
		if got := l.ground(i); got != want {
			t.Errorf("cell %d is %v, want %v", i, got, want)
		}
	}
	if got, want := l.heat.caption(), "visits (highest 8, at C1; white is 0)"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := l.heat.ticks(); !slices.Equal(got, []float64{0, 2, 4, 6, 8}) {
		t.Errorf("the ticks are %v", got)
	}
}

func TestHeatDarkensSteadily(t *testing.T) {
	grey := func(level int) uint16 { return color.Gray16Model.Convert(levelColour(level)).(color.Gray16).Y }
	for level := 1; level < levels; level++ {
		if grey(level) >= grey(level-1) {
			t.Errorf("level %d is no darker than the one below", level)
		}
	}
}

func TestHeatTakesFlatAndBrokenData(t *testing.T) {
	for value, want := range map[float64]string{0: "0 everywhere", 0.25: "highest 0.25;", -3: "-3", 12345: "highest 12300;", math.Inf(1): "no data"} {
		p := Heat(gridBoard("..", ""), "Flat", "visits", []float64{value, value})
		if _, err := p.PNG(); err != nil {
			t.Error(err)
		}
		if err := labelFault(p, want); err != nil {
			t.Errorf("%v: %v", value, err)
		}
	}
}

func TestAnEmptyBoardDraws(t *testing.T) {
	if _, err := Draw(engine.Board{}).PNG(); err != nil {
		t.Error(err)
	}
}
