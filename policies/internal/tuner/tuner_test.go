package tuner

import (
	"io"
	"slices"
	"testing"
)

func TestFindsThePeakOfABowl(t *testing.T) {
	got := Search{
		Start: []int{0, 0}, Spread: []int{30, 30}, Generations: 40, Candidates: 24, Log: io.Discard,
		Score: func(w []int, _ uint64) float64 { return -float64((w[0]-70)*(w[0]-70) + (w[1]+15)*(w[1]+15)) },
	}.Run()
	if !slices.Equal(got, []int{70, -15}) {
		t.Errorf("found %v, want [70 -15]", got)
	}
}
