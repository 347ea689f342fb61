package sim

import (
	"math"
	"math/bits"

	"github.com/playtest/playtest/engine"
	"github.com/playtest/playtest/sim/stats"
)

// Sample returns the tallies of a measure in an arm. They are empty if the arm
// has no such measure.
func (r *Result) Sample(arm int, measure string) stats.Sample {
	l := r.layout(arm)
	i, ok := l.find(measure)
	if !ok {
		return stats.Sample{}
	}
	m := l.measures[i].Metric
	return stats.Sample{
		Moments: r.Arms[arm].Moments[i], Games: r.Played, Rate: m.Kind == engine.KindRate,
		Count: m.Kind != engine.KindMean || m.Name == Rounds || m.Name == Reward || m.Name == WinningSeats,
	}
}

// Estimate returns a measure in an arm, with its interval.
func (r *Result) Estimate(arm int, measure string, alpha float64) stats.Interval {
	return r.Sample(arm, measure).Interval(alpha)
}

// Difference estimates a measure in arm a minus the same in arm b. It is paired
// over all games if one is the other's reference. Between other arms only the
// win rate can be paired, and only while every game has its bit.
func (r *Result) Difference(a, b int, measure string, alpha float64) stats.Interval {
	x, y := r.Sample(a, measure), r.Sample(b, measure)
	switch {
	case x.N() == 0 || y.N() == 0:
	case a == b:
		return stats.Interval{}
	case r.Arms[a].Reference == b:
		i, _ := r.layout(a).find(measure)
		return stats.Paired(x, y, r.Arms[a].Products[i], alpha)
	case r.Arms[b].Reference == a:
		return r.Difference(b, a, measure, alpha).Negated()
	case measureKey(measure) == WinRate && r.First()+r.Played-1 <= PairedGames:
		gained, lost := discordant(&r.Arms[a].Tallies, &r.Arms[b].Tallies, r.First()+r.Played-1)
		return stats.Tango(gained, lost, r.Played, alpha)
	}
	return stats.Unpaired(x, y, alpha)
}

// Drift estimates a measure in an arm minus the same in an arm of an older result
// with the same seed, and gives the old value. Neither result may be a shard. The
// win rate is paired game by game, over the games that both hold bits for. Other
// measures are unpaired.
func (r *Result) Drift(arm int, old *Result, oldArm int, measure string, alpha float64) (change stats.Interval, was float64) {
	if measureKey(measure) != WinRate {
		before := old.Sample(oldArm, measure)
		return stats.Unpaired(r.Sample(arm, measure), before, alpha), before.Interval(alpha).Value
	}
	games, before := min(r.Played, old.Played, PairedGames), &old.Arms[oldArm].Tallies
	gained, lost := discordant(&r.Arms[arm].Tallies, before, games)
	wins, _ := discordant(before, &Tallies{WinBits: make([]byte, len(before.WinBits))}, games)
	return stats.Tango(gained, lost, games, alpha), float64(wins) / float64(games)
}

// discordant counts the games up to last that only a won, and that only b won.
func discordant(a, b *Tallies, last int64) (gained, lost int64) {
	for i := int64(0); 8*i < last; i++ {
		mask := byte(0xff >> max(0, 8*(i+1)-last))
		gained += int64(bits.OnesCount8(a.WinBits[i] &^ b.WinBits[i] & mask))
		lost += int64(bits.OnesCount8(b.WinBits[i] &^ a.WinBits[i] & mask))
	}
	return gained, lost
}

// Unfair reports whether the keys of a rate clearly differ in an arm. Seats and
// places in the turn order get a chi-square test. The keys of a game's own rate
// may depend on each other in any way, so they differ if their intervals,
// corrected for their number, have no point in common.
func (r *Result) Unfair(arm int, metric string, alpha float64) bool {
	var keys []stats.Sample
	var hits []int64
	for _, m := range r.Measures(arm) {
		if m.Metric.Name == metric {
			s := r.Sample(arm, m.Name)
			keys, hits = append(keys, s), append(hits, s.Sum())
		}
	}
	if metric == SeatWinRate || metric == TurnOrderWinRate {
		return stats.FairSeats(hits, r.Sample(arm, WinningSeats).Moments[2]) < alpha
	}
	floor, ceiling := math.Inf(-1), math.Inf(1)
	for _, s := range keys {
		i := s.Interval(alpha / float64(len(keys)))
		floor, ceiling = max(floor, i.Low), min(ceiling, i.High)
	}
	return floor > ceiling
}
