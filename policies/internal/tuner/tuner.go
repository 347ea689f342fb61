// Package tuner searches a bot's integer weights by the cross-entropy method.
// The bots' tuning commands share it.
package tuner

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"slices"
)

// A Search says how to look for weights. The same Search finds the same weights.
type Search struct {
	// Start is the first guess, and Spread how far from it each weight is tried.
	Start, Spread []int
	// Each of the Generations tries this many Candidates.
	Generations, Candidates int
	Seed                    uint64
	// Score measures weights on games of the given seed; higher is better. The
	// candidates of one generation share a seed, so their comparison is paired.
	Score func(weights []int, seed uint64) float64
	// Log gets a line for each generation.
	Log io.Writer
}

// Run returns the centre of the last generation's best quarter. That is steadier
// than the best candidate, whose score is partly luck.
func (s Search) Run() []int {
	type candidate struct {
		weights []int
		score   float64
	}
	r := rand.New(rand.NewPCG(s.Seed, 0))
	centre, spread := make([]float64, len(s.Start)), make([]float64, len(s.Start))
	for i := range centre {
		centre[i], spread[i] = float64(s.Start[i]), float64(s.Spread[i])
	}
	draw := func(width float64) []int {
		weights := make([]int, len(centre))
		for i := range weights {
			weights[i] = int(math.Round(centre[i] + width*spread[i]*r.NormFloat64()))
		}
		return weights
	}
	for generation := range s.Generations {
		field, seed := make([]candidate, s.Candidates), r.Uint64()
		for i := range field {
			weights := draw(1)
			field[i] = candidate{weights, s.Score(weights, seed)}
		}
		slices.SortStableFunc(field, func(a, b candidate) int { return cmp.Compare(b.score, a.score) })
		elite := field[:max(2, len(field)/4)]
		for i := range centre {
			var sum, squares float64
			for _, c := range elite {
				d := float64(c.weights[i]) - centre[i]
				sum, squares = sum+d, squares+d*d
			}
			// Spread is measured from the old centre, so it stays wide along a
			// slope, and is smoothed, so noise cannot collapse it.
			centre[i] += sum / float64(len(elite))
			spread[i] = 0.7*spread[i] + 0.3*math.Sqrt(squares/float64(len(elite)))
		}
		fmt.Fprintf(s.Log, "generation %d: best %.4f, median %.4f\n", generation+1, field[0].score, field[len(field)/2].score)
	}
	return draw(0)
}
