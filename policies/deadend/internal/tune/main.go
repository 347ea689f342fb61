// Command tune searches for the weights of the expert at 13 Dead End Drive, and
// prints them.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"

	"github.com/playtest/playtest/engine/deadend"
	"github.com/playtest/playtest/policies"
	"github.com/playtest/playtest/policies/deadend/internal/player"
	"github.com/playtest/playtest/policies/internal/tuner"
)

// A knob is a weight, and how far from its first guess it is tried.
type knob struct {
	weight *int
	spread int
}

// knobs leaves out Rival.Life, which is the unit of all the others.
func knobs(s *player.Style) []knob {
	r := s.Reading
	return []knob{
		{&s.Own.Life, 1000}, {&s.Own.Near, 1000}, {&s.Own.Door, 800}, {&s.Own.Exposure, 500},
		{&s.Rival.Near, 400}, {&s.Rival.Door, 400}, {&s.Rival.Exposure, 150},
		{&s.OwnLead.Life, 1000}, {&s.OwnLead.Near, 2000}, {&s.OwnLead.Door, 1500}, {&s.OwnLead.Exposure, 800},
		{&s.RivalLead.Life, 500}, {&s.RivalLead.Near, 800}, {&s.RivalLead.Door, 1500}, {&s.RivalLead.Exposure, 300},
		{&s.Late, 500}, {&s.Card, 150}, {&s.Clock, 40}, {&s.Win, 2000}, {&s.Loss, 1000}, {&s.Bluff, 200}, {&s.Foresight, 25},
		{&r.Advanced, 3}, {&r.Hindered, 3}, {&r.Trapped, 8}, {&r.Kept, 15}, {&r.Deposed, 15},
		{&r.Urgency[0], 40}, {&r.Urgency[1], 25}, {&r.Urgency[2], 20}, {&r.Oust, 300},
	}
}

func expertWith(weights []int) player.Style {
	s := player.Untuned()
	for i, k := range knobs(&s) {
		*k.weight = weights[i]
	}
	return s
}

// A table is the rivals of one kind of game.
type table struct {
	game   *deadend.Game
	atlas  *player.Atlas
	rivals []player.Style
}

func newTable(rivals ...player.Style) table {
	g, err := deadend.Spec().Build(fmt.Sprint("players=", len(rivals)+1))
	if err != nil {
		log.Fatal(err)
	}
	return table{g, player.NewAtlas(g), rivals}
}

func (t table) wins(s player.Style, seed uint64, games int) (wins int) {
	seats := []policies.Policy[deadend.View]{player.New(t.atlas, s)}
	for _, rival := range t.rivals {
		seats = append(seats, player.New(t.atlas, rival))
	}
	play := policies.NewTable[deadend.State, deadend.View](t.game, seats...)
	for number := range uint64(games) {
		o, err := play.Play(seed, number+1, nil)
		if err != nil {
			log.Fatal(err)
		}
		if o.Won {
			wins++
		}
	}
	return wins
}

func main() {
	generations := flag.Int("generations", 14, "the rounds of the search")
	games := flag.Int("games", 300, "the games of each candidate at each table")
	duel := flag.Bool("duel", false, "tune the weights for two players")
	flag.Parse()

	// Mixed company keeps the weights from fitting one rival's habits.
	tables := []table{
		newTable(player.Greedy(), player.Greedy(), player.Greedy()),
		newTable(player.Rusher(), player.Untuned(), player.Bluffer()),
		newTable(player.Untuned(), player.Greedy()),
		newTable(player.Greedy()),
	}
	if *duel {
		tables = []table{
			newTable(player.Greedy()), newTable(player.Untuned()), newTable(player.Rusher()), newTable(player.Bluffer()),
		}
	}
	search := tuner.Search{
		Generations: *generations, Candidates: 32, Seed: 1, Log: os.Stderr,
		Score: func(weights []int, seed uint64) float64 {
			wins := 0
			for _, t := range tables {
				wins += t.wins(expertWith(weights), seed, *games)
			}
			return float64(wins) / float64(len(tables)**games)
		},
	}
	first := player.Untuned()
	for _, k := range knobs(&first) {
		search.Start, search.Spread = append(search.Start, *k.weight), append(search.Spread, k.spread)
	}
	best := expertWith(search.Run())
	reading := *best.Reading
	best.Reading = nil
	fmt.Printf("%+v\nReading: %+v\n", best, reading)
}
