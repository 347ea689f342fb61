package killercruise

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/playtest/playtest/engine"
	"github.com/playtest/playtest/engine/enginetest"
)

// record is the data of any event.
type record struct {
	Seat, Passengers, Rounds, Column    int
	Field, From                         string
	Fields, Reentered, Collected, Items []string
	Spent                               bill
}

// TestEventsAndMetricsTellTheWholeGame follows random games from their events
// alone, and compares that with the final state and the tally.
func TestEventsAndMetricsTellTheWholeGame(t *testing.T) {
	g := enginetest.Build(t, Spec(), append([]string{"players=2", "start_rounds=20"}, oddShip...)...)
	for number := range uint64(40) {
		var s State
		var entered [MaxPlayers]Fields
		var at [MaxPlayers]string
		items, passengers, reentries, rounds := 0, 0, 0, 20
		tally := engine.NewTally(g.declared)
		tally.Listen = func(e engine.Event) {
			var r record
			if err := json.Unmarshal(e.Data, &r); err != nil {
				t.Fatal(e.Kind, err)
			}
			switch seat := r.Seat - 1; e.Kind {
			case "start":
				at[seat] = r.Field
				entered[seat].Add(field(r.Field))
			case "victim":
				entered[seat].Add(field(r.Field))
			case "gain":
				items, passengers = items+r.Passengers, passengers+r.Passengers
			case "move":
				equal(t, "where a leg starts", r.From, at[seat])
				equal(t, "the re-entries paid", r.Spent.Reentry, len(r.Reentered))
				for _, name := range r.Fields {
					equal(t, "whether a field is re-entered", slices.Contains(r.Reentered, name), entered[seat].Has(field(name)))
					entered[seat].Add(field(name))
					at[seat] = name
				}
				items, reentries = items+len(r.Collected)-r.Spent.total(), reentries+r.Spent.Reentry
				passengers += len(slices.DeleteFunc(r.Collected, func(item string) bool { return item != "passenger" }))
			case "box":
				equal(t, "whether the column is in play", r.Column == 1 || r.Column == 2, true)
				items--
			case "lost":
				items -= len(r.Items)
			case "task_finished":
				rounds += r.Rounds
			}
		}
		luck, r := engine.NewChance(1, number), engine.NewRand(1, number, 0)
		for g.Start(&s, luck, tally); g.Actor(&s) != engine.Over; {
			moves := g.Moves(&s, nil)
			g.Apply(&s, moves[r.IntN(len(moves))], luck, tally)
		}
		equal(t, "the entered fields", [2]Fields(entered[:]), [2]Fields{s.Players[0].Entered, s.Players[1].Entered})
		equal(t, "the items still held", items, int(s.Players[0].Reserve+s.Players[1].Reserve))
		equal(t, "the rounds", rounds, int(s.Round+s.RoundsLeft))
		total := func(metric string, keys ...string) (sum int) {
			for _, key := range keys {
				sum += int(enginetest.Ratio(t, g.declared, tally, metric, key).Sum)
			}
			return sum
		}
		equal(t, "the passengers gained", total("passengers_gained", "rolled", "collected"), passengers)
		equal(t, "the re-entries", total("passengers_spent", "re-entry"), reentries)
		equal(t, "the passengers accounted for",
			total("passengers_spent", "longer move", "shorter move", "re-entry", "assistance task", "left in reserve", "lost"), passengers)
	}
}

func TestPipsAreWalkedOrUnused(t *testing.T) {
	x := sit(t, sandbox("")).put(2, "A1").roll(5, 3).play("die 5 as 4: 4 right to E1", "stop")
	x.roll(1, 2).play("die 1 as 2: 2 right to G1", "stop")
	equal(t, "the pips walked", enginetest.Ratio(t, x.declared, x.tally, "pips", "walked").Sum, 4+1)
	equal(t, "the pips unused", enginetest.Ratio(t, x.declared, x.tally, "pips", "unused").Sum, 1+3+2)
}
