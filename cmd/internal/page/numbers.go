package page

import (
	"fmt"
	"math"
	"strconv"

	"github.com/playtest/playtest/engine"
	"github.com/playtest/playtest/sim"
	"github.com/playtest/playtest/sim/stats"
)

// StandIn is the notice on whatever rests on stand-in content.
const StandIn = "The content is a stand-in, so these figures do not describe the published game."

// A Scale writes the numbers of one metric: rates as percentages and their
// changes as points.
type Scale struct{ rate, change bool }

// ScaleOf returns the scale of a measure that an arm has.
func ScaleOf(r *sim.Result, arm int, measure string) Scale {
	m, err := r.Measure(arm, measure)
	return Scale{rate: err == nil && m.Metric.Kind == engine.KindRate}
}

// Change is the scale of differences in the metric.
func (s Scale) Change() Scale { return Scale{s.rate, true} }

// digits writes a number without its unit. A rate gets a decimal, or two
// significant digits of its distance from none or all.
func (s Scale) digits(x float64) string {
	if math.IsNaN(x) || math.IsInf(x, 0) {
		return "?"
	}
	places, size := 2, math.Abs(x)
	if s.rate {
		x, places, size = 100*x, 1, 100*min(size, math.Abs(1-size))
	}
	if size > 1e-9 {
		places = max(places, 1-int(math.Floor(math.Log10(size))))
	}
	if s.change && x > 0 {
		return "+" + strconv.FormatFloat(x, 'f', places, 64)
	}
	return strconv.FormatFloat(x+0, 'f', places, 64)
}

// Number writes a value with its unit.
func (s Scale) Number(x float64) string {
	switch {
	case math.IsNaN(x):
		return "not measured"
	case s.rate && s.change:
		return s.digits(x) + " points"
	case s.rate:
		return s.digits(x) + "%"
	}
	return s.digits(x)
}

// Range writes two bounds, of which one may be infinite.
func (s Scale) Range(low, high float64) string {
	switch {
	case math.IsInf(low, 0) && math.IsInf(high, 0):
		return "unbounded"
	case math.IsInf(low, 0):
		return "at most " + s.Number(high)
	case math.IsInf(high, 0):
		return "at least " + s.Number(low)
	}
	return s.digits(low) + " to " + s.Number(high)
}

// Interval writes an estimate with its bounds.
func (s Scale) Interval(i stats.Interval) string {
	if !i.Known() {
		return s.Number(i.Value)
	}
	return fmt.Sprintf("%s (%s)", s.Number(i.Value), s.Range(i.Low, i.High))
}
