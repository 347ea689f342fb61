package engine

import (
	"slices"
	"testing"
)

// handles holds one metric of each kind, so that each has a neighbour.
type handles struct {
	Metrics
	counter   Counter
	mean      Mean
	rate      Rate
	histogram Histogram
	die       Die
	grid      Grid
}

func declare() *handles {
	h, keyed := new(handles), Metric{Keys: []string{"a", "b"}}
	h.counter, h.mean, h.rate = h.Counter(keyed), h.Mean(Metric{}), h.Rate(keyed)
	h.histogram, h.die, h.grid = h.Histogram(Metric{}, 2), h.Die(keyed), h.Grid(Metric{}, 0, 2)
	h.Grid(Metric{}, 0, 1)
	return h
}

func (h *handles) write(t *Tally) {
	t.Count(h.counter, 1, 5)
	t.Measure(h.mean, 0, -3)
	t.Measure(h.mean, 0, 7)
	t.Trial(h.rate, 0, true)
	t.Trial(h.rate, 0, false)
	t.Record(h.histogram, 1)
	t.Record(h.histogram, 40)
	t.Rolled(h.die, 1)
	t.Chose(h.die, 0)
	t.Visit(h.grid, 1)
}

func TestEachMetricIsTalliedInItsOwnPlace(t *testing.T) {
	h := declare()
	tally := NewTally(h.Metrics)
	h.write(tally)
	ratios := []Ratio{{0, 0}, {5, 0}, {4, 2}, {1, 2}, {0, 0}, {41, 2}}
	bins := slices.Concat([]int64{0, 1, 1}, []int64{0, 1}, []int64{1, 0}, []int64{0, 1}, []int64{0})
	if !slices.Equal(tally.Ratios, ratios) || !slices.Equal(tally.Bins, bins) {
		t.Errorf("got %v and %v, want %v and %v", tally.Ratios, tally.Bins, ratios, bins)
	}
}

func TestAKeyOutOfRangeNeverCountsTowardsANeighbour(t *testing.T) {
	h := declare()
	tally := NewTally(h.Metrics)
	for name, write := range map[string]func(){
		"counter":   func() { tally.Count(h.counter, 2, 1) },
		"mean":      func() { tally.Measure(h.mean, 1, 1) },
		"rate":      func() { tally.Trial(h.rate, -1, true) },
		"histogram": func() { tally.Record(h.histogram, -1) },
		"rolled":    func() { tally.Rolled(h.die, 2) },
		"chosen":    func() { tally.Chose(h.die, 2) },
		"grid":      func() { tally.Visit(h.grid, 2) },
	} {
		t.Run(name, func(t *testing.T) {
			defer func() {
				if recover() == nil {
					t.Error("it was counted")
				}
			}()
			write()
		})
	}
}

func TestTallyingAllocatesNothingAndNeedsNoTally(t *testing.T) {
	h := declare()
	for _, tally := range []*Tally{nil, NewTally(h.Metrics)} {
		if n := testing.AllocsPerRun(10, func() { h.write(tally); tally.Tell(Event{}) }); n != 0 || tally.Recording() {
			t.Errorf("%v allocations, and recording is %v", n, tally.Recording())
		}
	}
}

func TestEventsReachTheListener(t *testing.T) {
	var heard []string
	tally := &Tally{Listen: func(e Event) { heard = append(heard, e.Text) }}
	tally.Tell(Event{Text: "rolled"})
	if !tally.Recording() || !slices.Equal(heard, []string{"rolled"}) {
		t.Errorf("heard %q", heard)
	}
}
