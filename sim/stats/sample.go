package stats

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"
)

// Moments are the sums, over games, of x, n, x*x, x*n and n*n, where a game
// adds up n measurements to x. The estimate is the ratio of the first two.
// Games are independent; the measurements within one need not be.
type Moments [5]int64

// Add counts one game.
func (m *Moments) Add(x, n int64) {
	m[0] += x
	m[1] += n
	m[2] += x * x
	m[3] += x * n
	m[4] += n * n
}

// Sum is the total of all measurements.
func (m Moments) Sum() int64 { return m[0] }

// N is the number of measurements.
func (m Moments) N() int64 { return m[1] }

// Products are the sums of x*y, x*m, n*y and n*m over games that were played in
// two arms, giving x of n in the first and y of m in the second.
type Products [4]int64

// Add counts one game.
func (p *Products) Add(x, n, y, m int64) {
	p[0] += x * y
	p[1] += x * m
	p[2] += n * y
	p[3] += n * m
}

// A Sample is one metric over some games.
type Sample struct {
	Moments
	Games int64
	// Rate is true if every measurement is 0 or 1.
	Rate bool
	// Count is true if no measurement can be negative.
	Count bool
}

// oncePerGame reports whether the sample is a rate with one trial in each game.
func (s Sample) oncePerGame() bool { return s.Rate && s.N() == s.Games && s.Moments[4] == s.Games }

func (s Sample) value() float64 { return float64(s.Sum()) / float64(s.N()) }

// covariance is that of two ratios over the same games, by the delta method.
func covariance(a, b Sample, p Products) float64 {
	ra, rb := a.value(), b.value()
	residuals := float64(p[0]) - rb*float64(p[1]) - ra*float64(p[2]) + ra*rb*float64(p[3])
	return residuals / float64(a.N()) / float64(b.N())
}

func (s Sample) variance() float64 {
	m := s.Moments
	return max(0, covariance(s, s, Products{m[2], m[3], m[3], m[4]}))
}

// clusters is Kish's effective number of games that measured anything.
func (s Sample) clusters() float64 { return float64(s.N()) * float64(s.N()) / float64(s.Moments[4]) }

// unseen is how far the estimate could be moved by a kind of game that is too
// rare to have come up, and differs by one unit: Wilson's bound for no hits.
// It keeps an interval from shrinking to a point when all games agree.
func (s Sample) unseen(alpha float64) float64 {
	z := normal(alpha)
	return z * z / (s.clusters() + z*z)
}

// Interval estimates the metric. A rate gets Wilson's interval, with as many
// independent trials as its variance is worth. Any other ratio gets Student's.
func (s Sample) Interval(alpha float64) Interval {
	if s.N() == 0 {
		return unknown()
	}
	x, k := s.value(), s.clusters()
	switch {
	case s.Rate && s.Moments[4] == s.N():
		return Wilson(s.Sum(), s.N(), alpha)
	case s.Rate:
		// Few games cannot show their own variance, so each counts as one trial.
		trials := k
		if v := s.variance(); k >= 30 && v > 0 {
			trials = min(float64(s.N()), x*(1-x)/v*(k-1)/k)
		}
		return wilson(x, trials, normal(alpha))
	}
	half := math.Inf(1)
	if k >= 2 {
		half = max(student(alpha, k-1)*math.Sqrt(s.variance()*k/(k-1)), s.unseen(alpha))
	}
	if s.Count && k >= 2 && x >= 0 {
		return Interval{x, max(0, x-half), x + half}
	}
	return Interval{x, x - half, x + half}
}

// Paired estimates a minus b over the same games, whose products are p.
func Paired(a, b Sample, p Products, alpha float64) Interval {
	if a.oncePerGame() && b.oncePerGame() {
		return Tango(a.Sum()-p[0], b.Sum()-p[0], a.Games, alpha)
	}
	correlation := 0.0
	if a.N() > 0 && b.N() > 0 && min(a.clusters(), b.clusters()) >= 30 {
		if spread := math.Sqrt(a.variance() * b.variance()); spread > 0 {
			correlation = max(-1, min(1, covariance(a, b, p)/spread))
		}
	}
	return combine(a, b, correlation, alpha)
}

// Unpaired estimates a minus b as if they shared no luck. Where they do, and it
// favours both alike, the interval is wider than it needs to be.
func Unpaired(a, b Sample, alpha float64) Interval { return combine(a, b, 0, alpha) }

// combine recovers each bound of a difference from the bounds of its two terms
// (Newcombe, 1998), so it holds wherever they do.
func combine(a, b Sample, correlation, alpha float64) Interval {
	if a.N() == 0 || b.N() == 0 {
		return unknown()
	}
	x, y := a.Interval(alpha), b.Interval(alpha)
	arm := func(u, v float64) float64 {
		if math.IsInf(u+v, 0) {
			return math.Inf(1)
		}
		return max(math.Sqrt(max(0, u*u+v*v-2*correlation*u*v)), min(a.unseen(alpha), b.unseen(alpha)))
	}
	d := x.Value - y.Value
	i := Interval{d, d - arm(x.Value-x.Low, y.High-y.Value), d + arm(x.High-x.Value, y.Value-y.Low)}
	if a.Rate && b.Rate {
		i.Low, i.High = max(-1, i.Low), min(1, i.High)
	}
	return i
}

// Strict is Interval for a decision at a small alpha. Wilson's interval is too
// short on the skewed side of a handful of hits or misses, so there it is
// widened to the exact Poisson bounds.
func (s Sample) Strict(alpha float64) Interval {
	i := s.Interval(alpha)
	if !s.oncePerGame() || s.Games == 0 {
		return i
	}
	least := func(count int64) float64 {
		return distuv.Gamma{Alpha: float64(count), Beta: float64(s.Games)}.Quantile(alpha / 2)
	}
	if hits := s.Sum(); 0 < hits && hits < 100 {
		i.Low = min(i.Low, least(hits))
	}
	if misses := s.Games - s.Sum(); 0 < misses && misses < 100 {
		i.High = max(i.High, 1-least(misses))
	}
	return i
}
