package engine

// A Metric describes one thing that a game measures.
type Metric struct {
	// Name is in snake_case. Users pick a metric as name, or name.key.
	Name string `json:"name"`
	// Help is a title that stands alone: "Passengers spent, by purpose".
	Help string `json:"help"`
	// Kind is set by the method of Metrics that declares the metric.
	Kind Kind `json:"kind"`
	// Keys split a counter, mean or rate, and name the faces of a die. Keys
	// that are all whole numbers are plotted as a curve.
	Keys []string `json:"keys,omitempty"`
	// Plot asks for a picture in the report. Dice and grids always get one.
	Plot bool `json:"plot,omitempty"`
	// Fair says that a rate would be the same for every key in a fair game,
	// and asks the report to test that.
	Fair bool `json:"fair,omitempty"`
	// Weights is the number of a die's sides that show each face.
	Weights []int `json:"weights,omitempty"`
	// Bins is the number of a histogram's values or of a grid's cells.
	Bins int `json:"bins,omitempty"`
	// Board indexes Description.Boards, for a grid.
	Board int `json:"board,omitempty"`
}

// A Kind says how a metric is tallied and drawn.
type Kind string

// The kinds of metric.
const (
	KindCounter   Kind = "counter"
	KindMean      Kind = "mean"
	KindRate      Kind = "rate"
	KindHistogram Kind = "histogram"
	KindDie       Kind = "die"
	KindGrid      Kind = "grid"
)

// Size is the room that the metric takes in a Tally. A histogram has one ratio,
// its mean. A die's bins are its faces as rolled, then as chosen.
func (m Metric) Size() (ratios, bins int) {
	switch m.Kind {
	case KindHistogram:
		return 1, m.Bins
	case KindDie:
		return 0, 2 * len(m.Keys)
	case KindGrid:
		return 0, m.Bins
	default:
		return max(1, len(m.Keys)), 0
	}
}

// Metrics is the list that a game declares when it is built. Each declaration
// returns the handle with which the rules write that metric to a Tally. A
// metric without keys takes the key 0.
type Metrics []Metric

// span is a metric's place among a Tally's ratios or bins.
type span struct{ from, size uint32 }

type (
	// A Counter is reported as its total per game.
	Counter struct{ ratios span }
	// A Mean is reported as the average of its measurements.
	Mean struct{ ratios span }
	// A Rate is reported as the share of its trials that hit.
	Rate struct{ ratios span }
	// A Histogram is reported as its mean and the share of each value.
	Histogram struct {
		mean uint32
		bins span
	}
	// A Die is reported as its faces rolled, expected and chosen.
	Die struct{ rolled, chosen span }
	// A Grid is reported as visits per game to each cell of a board.
	Grid struct{ bins span }
)

// Size is the room that all the metrics take in a Tally, in their order.
func (ms Metrics) Size() (ratios, bins int) {
	for _, m := range ms {
		r, b := m.Size()
		ratios, bins = ratios+r, bins+b
	}
	return ratios, bins
}

func (ms *Metrics) add(m Metric, kind Kind) (ratios, bins span) {
	m.Kind = kind
	r0, b0 := ms.Size()
	r, b := m.Size()
	*ms = append(*ms, m)
	return span{uint32(r0), uint32(r)}, span{uint32(b0), uint32(b)}
}

// Counter declares a count of events per game.
func (ms *Metrics) Counter(m Metric) Counter {
	ratios, _ := ms.add(m, KindCounter)
	return Counter{ratios}
}

// Mean declares a quantity that a game measures any number of times.
func (ms *Metrics) Mean(m Metric) Mean {
	ratios, _ := ms.add(m, KindMean)
	return Mean{ratios}
}

// Rate declares a question that a game answers yes or no any number of times.
func (ms *Metrics) Rate(m Metric) Rate {
	ratios, _ := ms.add(m, KindRate)
	return Rate{ratios}
}

// Histogram declares a quantity from 0 to top. Larger values count in full
// towards the mean, and share the top bin.
func (ms *Metrics) Histogram(m Metric, top int) Histogram {
	m.Keys, m.Bins = nil, top+1
	ratios, bins := ms.add(m, KindHistogram)
	return Histogram{ratios.from, bins}
}

// Die declares a die with m.Keys as its faces. Without m.Weights they are
// equally likely.
func (ms *Metrics) Die(m Metric) Die {
	if m.Weights == nil {
		for range m.Keys {
			m.Weights = append(m.Weights, 1)
		}
	}
	_, bins := ms.add(m, KindDie)
	faces := bins.size / 2
	return Die{span{bins.from, faces}, span{bins.from + faces, faces}}
}

// Grid declares a heat map over the board with the given index in
// Description.Boards, which has that many Cells. Grids on different boards may
// share a name.
func (ms *Metrics) Grid(m Metric, board, cells int) Grid {
	m.Keys, m.Board, m.Bins = nil, board, cells
	_, bins := ms.add(m, KindGrid)
	return Grid{bins}
}
