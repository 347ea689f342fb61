package reports

import (
	"cmp"

	"github.com/playtest/playtest/internal/sheet"
	"github.com/playtest/playtest/reports/internal/records"
	"github.com/playtest/playtest/sim"
)

// Options say what Write makes.
type Options struct {
	// CSV is the form of the CSV files: "plain" (or ""), "excel" or "excel-de".
	CSV string
	// NoPlots leaves out the plots, the replays and the page.
	NoPlots bool
	// Replay plays a game of the result again. The arm indexes Result.Arms, and
	// games count from 1. If it is nil or fails, the page says so.
	Replay func(arm int, game int64) (*Replay, error)
}

// Write hands the files of a result folder to save, one at a time: the CSV
// files and then plots/, replays/ and report.html. Names are separated by
// slashes, and hold only lower-case letters, digits, "-", "_" and ".".
func Write(r *sim.Result, opt Options, save func(name string, data []byte) error) error {
	dialect, err := sheet.Parse(cmp.Or(opt.CSV, string(sheet.Plain)))
	if err != nil {
		return err
	}
	for _, file := range records.All(r) {
		data, err := file.CSV(dialect)
		if err == nil {
			err = save(file.Name, data)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
