// Command tune searches the weights of Dead of Winter's bots, and prints them.
//
// Four players who all use the weights play games without a betrayer, so that the
// search gains nothing by making the betrayer weak. It scores the players' own wins,
// and the square root of the colony's success at each main objective, so that a hard
// one is not given up for the sake of the easy ones.
package main

import (
	"flag"
	"fmt"
	"log"
	"math"
	"math/bits"
	"os"
	"slices"

	"github.com/playtest/playtest/engine"
	dow "github.com/playtest/playtest/engine/deadofwinter"
	"github.com/playtest/playtest/policies"
	"github.com/playtest/playtest/policies/deadofwinter/internal/player"
	"github.com/playtest/playtest/policies/internal/tuner"
)

func main() {
	generations := flag.Int("generations", 20, "generations of the search")
	games := flag.Int("games", 500, "games for each candidate")
	flag.Parse()
	g, err := dow.Spec().Build("betrayer=never")
	if err != nil {
		log.Fatal(err)
	}
	lore, start := player.Study(g), player.Rough
	search := tuner.Search{Generations: *generations, Candidates: 24, Seed: 1, Log: os.Stderr}
	for _, weight := range start.Fields() {
		search.Start, search.Spread = append(search.Start, *weight), append(search.Spread, *weight/3+3)
	}
	search.Score = func(numbers []int, seed uint64) float64 { return score(g, lore, weights(numbers), seed, *games) }
	fmt.Printf("%#v\n", weights(search.Run()))
}

func weights(numbers []int) (w player.Weights) {
	for i, weight := range w.Fields() {
		*weight = max(0, numbers[i])
	}
	return w
}

func score(g *dow.Game, lore *player.Lore, w player.Weights, seed uint64, games int) float64 {
	seats := make([]policies.Policy[dow.View], g.Seats())
	for i := range seats {
		seats[i] = player.New(lore, player.Style{Weights: w})
	}
	about := g.Describe().Metrics
	table, tally, wins := policies.NewTable[dow.State, dow.View](g, seats...), engine.NewTally(about), 0
	for number := range uint64(games) {
		outcome, err := table.Play(seed, number+1, tally)
		if err != nil {
			log.Fatal(err)
		}
		wins += bits.OnesCount8(outcome.Winners)
	}
	score := float64(wins) / float64(games*len(seats))
	i := slices.IndexFunc(about, func(m engine.Metric) bool { return m.Name == "success_by_objective" })
	from, _ := about[:i].Size()
	for _, success := range tally.Ratios[from:][:len(about[i].Keys)] {
		score += 2 * math.Sqrt(float64(success.Sum)/float64(max(success.N, 1))) / float64(len(about[i].Keys))
	}
	return score
}
