package main

import (
	"io"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"github.com/playtest/playtest/policies/killercruise"
	"github.com/playtest/playtest/policies/pig"
	"github.com/playtest/playtest/reports"
	"github.com/playtest/playtest/sim"
)

var jsonNumber = regexp.MustCompile(`[:,\[] ?(-?[0-9]+)`)

// FuzzReports changes two numbers of a sound result, which gets past the reader
// far more often than a change of bytes does, and reports whatever is accepted.
func FuzzReports(f *testing.F) {
	var sound [][]byte
	for _, study := range []*sim.Study{sim.NewStudy(pig.Game()), sim.NewStudy(killercruise.Game())} {
		study.Games = 40
		if err := study.Vary("players=2,3"); err != nil {
			f.Fatal(err)
		}
		plan, err := study.Plan()
		if err != nil {
			f.Fatal(err)
		}
		r, _ := plan.Start(sim.Shard{})
		if err := plan.Run(f.Context(), r, sim.Options{}); err != nil {
			f.Fatal(err)
		}
		sound = append(sound, r.Encode())
	}
	f.Add(uint8(0), uint16(30), int64(0), uint16(200), int64(1<<62), true)
	f.Add(uint8(1), uint16(3000), int64(1), uint16(4000), int64(0), false)
	f.Fuzz(func(t *testing.T, which uint8, i uint16, x int64, k uint16, y int64, plots bool) {
		r, err := sim.Decode(withNumber(withNumber(sound[int(which)%len(sound)], i, x), k, y))
		if err != nil || r.Played == 0 {
			return
		}
		// An error is allowed; a panic or a hang is not.
		reports.Print(io.Discard, r, 80)
		reports.JSON(io.Discard, r)
		reports.Write(r, reports.Options{NoPlots: !plots}, func(string, []byte) error { return nil })
	})
}

func withNumber(data []byte, place uint16, n int64) []byte {
	found := jsonNumber.FindAllSubmatchIndex(data, -1)
	at := found[int(place)%len(found)]
	return slices.Concat(data[:at[2]], strconv.AppendInt(nil, n, 10), data[at[3]:])
}
