package canvas

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"gonum.org/v1/plot/vg"
)

// A frame is the SVG transform matrix(a b c d e f). It applies to a gonum
// point once y has been negated, since SVG's y runs down.
type frame struct{ a, b, c, d, e, f float64 }

func (m frame) times(n frame) frame {
	return frame{
		a: m.a*n.a + m.c*n.b, c: m.a*n.c + m.c*n.d, e: m.a*n.e + m.c*n.f + m.e,
		b: m.b*n.a + m.d*n.b, d: m.b*n.c + m.d*n.d, f: m.b*n.e + m.d*n.f + m.f,
	}
}

// onlyShifts is true of the usual frame, which is added to each point and
// needs no attribute.
func (m frame) onlyShifts() bool { return m.a == 1 && m.b == 0 && m.c == 0 && m.d == 1 }

func (m frame) place(p vg.Point) (x, y float64) {
	if m.onlyShifts() {
		return m.e + float64(p.X), m.f - float64(p.Y)
	}
	return float64(p.X), -float64(p.Y)
}

func (m frame) attribute() string {
	if m.onlyShifts() {
		return ""
	}
	return fmt.Sprintf(` transform="matrix(%s %s %s %s %s %s)"`,
		rounded(m.a, 1e5), rounded(m.b, 1e5), rounded(m.c, 1e5), rounded(m.d, 1e5), number(m.e), number(m.f))
}

// number writes a length to a hundredth of a point.
func number(x float64) string { return rounded(x, 100) }

func rounded(x, steps float64) string {
	x = math.Round(x*steps) / steps
	if x == 0 || math.IsNaN(x) || math.IsInf(x, 0) {
		return "0"
	}
	return strconv.FormatFloat(x, 'f', -1, 64)
}

// A tracer writes the d attribute of a path.
type tracer struct {
	strings.Builder
	frame frame
	// x and y are the current point as written, or empty if there is none.
	x, y string
}

func pathData(path vg.Path, m frame) string {
	t := &tracer{frame: m}
	for _, part := range path {
		switch part.Type {
		case vg.MoveComp:
			t.to("M", part.Pos)
		case vg.LineComp:
			t.line(part.Pos)
		case vg.ArcComp:
			t.arc(part)
		case vg.CurveComp:
			command := "Q"
			if len(part.Control) == 2 {
				command = "C"
			}
			for _, control := range part.Control {
				t.to(command, control)
				command = " "
			}
			t.to(command, part.Pos)
		case vg.CloseComp:
			t.WriteByte('Z')
			t.x, t.y = "", ""
		}
	}
	return t.String()
}

func (t *tracer) point(p vg.Point) (x, y string) {
	across, down := t.frame.place(p)
	return number(across), number(down)
}

func (t *tracer) to(command string, p vg.Point) {
	t.x, t.y = t.point(p)
	t.WriteString(command + t.x + " " + t.y)
}

func (t *tracer) line(p vg.Point) {
	switch x, y := t.point(p); {
	case t.Len() == 0:
		t.to("M", p)
	case x == t.x && y == t.y:
	case y == t.y:
		t.WriteString("H" + x)
		t.x = x
	case x == t.x:
		t.WriteString("V" + y)
		t.y = y
	default:
		t.to("L", p)
	}
}

// arc draws in two halves, because one SVG arc cannot make a full circle.
func (t *tracer) arc(part vg.PathComp) {
	at := func(angle float64) vg.Point {
		sin, cos := math.Sincos(angle)
		return part.Pos.Add(vg.Point{X: vg.Length(cos), Y: vg.Length(sin)}.Scale(part.Radius))
	}
	sweep := max(-2*math.Pi, min(part.Angle, 2*math.Pi))
	clockwise := 0
	if sweep < 0 {
		clockwise = 1
	}
	command := fmt.Sprintf("A%s %[1]s 0 0 %d ", number(float64(part.Radius)), clockwise)
	t.line(at(part.Start))
	t.to(command, at(part.Start+sweep/2))
	t.to(command, at(part.Start+sweep))
}
