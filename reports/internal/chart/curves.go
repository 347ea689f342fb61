package chart

import (
	"slices"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/playtest/playtest/reports/internal/canvas"
	"github.com/playtest/playtest/sim/stats"
)

// Curves shows estimates along an axis, as lines with bands.
type Curves struct {
	// X holds whole numbers in ascending order. Without it, Steps names evenly
	// spaced places, and the intervals are whiskers, as nothing lies between.
	X      []float64
	Steps  []string
	Series []string
	Panels []Panel
	Scale  Scale
	Axis   string
}

// A Panel has its estimates by series, then by place on the axis.
type Panel struct {
	Title  string
	Values [][]stats.Interval
}

// marked is the most places that get a glyph each.
const marked = 25

func (cs Curves) blocks() []block {
	var titles []string
	var tall extent
	for _, panel := range cs.Panels {
		titles = append(titles, panel.Title)
		for _, v := range slices.Concat(panel.Values...) {
			tall.addInterval(v)
		}
	}
	columns, height := 1, vg.Length(200)
	if len(titles) > 1 {
		if height = 135; cs.X != nil {
			columns = 2
		}
	}
	steps, lines := cs.stepTicks()
	body := panels(titles, columns, height+1.2*smallSize*vg.Length(lines-1), func(i int, width vg.Length) *plot.Plot {
		p := newPlot()
		cs.Scale.upright(&p.Y, cs.Scale.cover(tall), height)
		if cs.X == nil {
			setAxis(&p.X, extent{-0.5, float64(len(steps)) - 0.5, true}, steps)
		} else {
			first, last := cs.X[0], cs.X[len(cs.X)-1]
			pad := max(last-first, 1) / 30
			Scale{}.across(&p.X, extent{first - pad, last + pad, true}, 1, width-widest(p.Y.Tick.Marker.Ticks(0, 0))-gap)
		}
		p.Add(guides(p))
		for series, values := range cs.Panels[i].Values {
			p.Add(cs.curve(series, values))
		}
		return p
	})
	return []block{legend(glyphs(cs.Series)), column(2, body, caption(cs.Axis))}
}

// stepTicks wraps each step's name to its part of the axis.
func (cs Curves) stepTicks() (ticks []plot.Tick, lines int) {
	const axisWidth = 50
	lines = 1
	for i, step := range cs.Steps {
		room, face := (inner-axisWidth)/vg.Length(len(cs.Steps))-4, canvas.Sans(smallSize)
		if canvas.Width(face, step) > room {
			step = strings.ReplaceAll(step, "+", " +")
		}
		wrapped := canvas.Wrap(face, step, room)
		ticks, lines = append(ticks, plot.Tick{Value: float64(i), Label: strings.Join(wrapped, "\n")}), max(lines, len(wrapped))
	}
	return ticks, lines
}

func (cs Curves) curve(series int, values []stats.Interval) painter {
	mark := glyph(series)
	tint := canvas.Palette[series%MaxSeries]
	tint.A = 56
	return func(c draw.Canvas, x, y func(float64) vg.Length) {
		at := func(i int, value float64) vg.Point {
			if cs.X == nil {
				return vg.Point{X: x(float64(i)), Y: y(value)}
			}
			return vg.Point{X: x(cs.X[i]), Y: y(value)}
		}
		for _, run := range knownRuns(values) {
			var middle, upper, lower []vg.Point
			for _, i := range run {
				middle, upper, lower = append(middle, at(i, values[i].Value)), append(upper, at(i, values[i].High)), append(lower, at(i, values[i].Low))
			}
			for i := 0; i < len(run) && (cs.X == nil || len(run) == 1); i++ {
				stroke(c, mark.Color, 1.3, lower[i].X, lower[i].Y, upper[i].X, upper[i].Y)
			}
			if slices.Reverse(lower); cs.X != nil {
				c.FillPolygon(tint, append(upper, lower...))
			}
			c.StrokeLines(draw.LineStyle{Color: mark.Color, Width: 1.2}, middle)
			for i := 0; i < len(middle); i += 1 + (len(middle)-1)/marked {
				c.DrawGlyphNoClip(mark, middle[i])
			}
		}
	}
}

// knownRuns splits the places at those where nothing was measured.
func knownRuns(values []stats.Interval) (runs [][]int) {
	for i, v := range values {
		if !v.Known() {
			continue
		}
		if i == 0 || !values[i-1].Known() {
			runs = append(runs, nil)
		}
		runs[len(runs)-1] = append(runs[len(runs)-1], i)
	}
	return runs
}
