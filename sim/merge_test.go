package sim_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	_ "github.com/playtest/playtest/internal/seeded"
	"github.com/playtest/playtest/sim"
	"github.com/playtest/playtest/sim/internal/simtest"
)

func playShard(t *testing.T, study *sim.Study, index, count int64) *sim.Result {
	plan, r := simtest.Start(t, study, sim.Shard{Index: index, Count: count})
	simtest.Must(t, plan.Run(t.Context(), r, sim.Options{}))
	stored, err := sim.Decode(r.Encode())
	simtest.Must(t, err)
	return stored
}

func TestShardsMergeToTheBytesOfOneRun(t *testing.T) {
	study := simtest.Study(t, "{game: lottery, vary: {chance: [300, 600]}}")
	rapid.Check(t, func(rt *rapid.T) {
		study.Games = rapid.Int64Range(9, 500).Draw(rt, "games")
		count := rapid.Int64Range(1, 9).Draw(rt, "shards")
		mergesExactly(t, study, count)
	})
	study.Games = 130_003 // past the last game that has a bit
	mergesExactly(t, study, 7)
}

func mergesExactly(t *testing.T, study *sim.Study, count int64) {
	shards := map[string]*sim.Result{}
	for i := range count {
		shards[fmt.Sprint(i*7%10)] = playShard(t, study, i+1, count)
	}
	whole, err := sim.Merge(shards)
	simtest.Must(t, err)
	if !bytes.Equal(whole.Encode(), simtest.Run(t, study).Encode()) {
		t.Fatalf("%d shards of %d games differ from one run", count, study.Games)
	}
}

func TestAShardPlaysItsShare(t *testing.T) {
	study := simtest.Study(t, "{game: lottery, games: 1000000000000}")
	_, r := simtest.Start(t, study, sim.Shard{Index: 999_999_999, Count: 1_000_000_000})
	if r.First() != 999_999_998_001 || r.Wanted() != 1000 {
		t.Errorf("the shard has %d games from %d", r.Wanted(), r.First())
	}
}

func TestMergeNamesWhatIsWrong(t *testing.T) {
	study := simtest.Study(t, "{game: lottery, games: 80}")
	part := func(i, n int64) *sim.Result { return playShard(t, study, i, n) }
	stranger := func(text string) *sim.Result { return playShard(t, simtest.Study(t, text), 2, 2) }
	newer := sim.NewStudy(simtest.Lottery(2))
	newer.Games = 80
	_, unplayed := simtest.Start(t, study, sim.Shard{Index: 2, Count: 2})
	for want, shards := range map[string]map[string]*sim.Result{
		"missing shards: 2,3,5-8 (of 8)":   {"a": part(1, 8), "b": part(4, 8)},
		"missing shards: 2 (of 2)":         {"a": part(1, 2), "b": unplayed},
		"overlap: both hold games 21 to 4": {"a": part(1, 2), "b": part(2, 4), "c": part(2, 2)},
		"no shard holds games 41 to 60":    {"a": part(1, 2), "b": part(4, 4)},
		"the seed is 2, not 1":             {"a": part(1, 2), "b": stranger("{game: lottery, games: 80, seed: 2}")},
		"a part of 90 games":               {"a": part(1, 2), "b": stranger("{game: lottery, games: 90}")},
		"chance changed":                   {"a": part(1, 2), "b": stranger("{game: lottery, games: 80, set: {chance: 1}}")},
		"the rules changed":                {"a": part(1, 2), "b": playShard(t, newer, 2, 2)},
	} {
		if _, err := sim.Merge(shards); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
