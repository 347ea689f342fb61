package folder

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/playtest/playtest/internal/sheet"
	"github.com/playtest/playtest/sim"
)

// GamesFile has a row for each game and arm.
const GamesFile = "games.csv"

var gamesHeader = []string{"game", "arm", "won", "winners", "unfinished", "rounds", "cause"}

// A Log appends to games.csv. Rows are flushed to disk before the result that
// counts them is saved, so the file may run ahead of result.json but never lags.
// Opening it cuts it back to the result.
type Log struct {
	file    *os.File
	rows    *csv.Writer
	saved   int64 // the length of the file at the last Commit
	winners [256]string
}

// scan reads the rows of games.csv that a result counts, and checks that they
// are the right ones. It returns the file's dialect and where those rows end.
func scan(dir string, r *sim.Result, each func(row []string) error) (sheet.Dialect, int64, error) {
	path := filepath.Join(dir, GamesFile)
	file, err := os.Open(path)
	if err != nil {
		return "", 0, fmt.Errorf("the result was run with --per-game, but %w", err)
	}
	defer file.Close()
	rows, dialect := sheet.NewReader(file)
	if header, err := rows.Read(); err != nil || !slices.Equal(header, gamesHeader) {
		return "", 0, fmt.Errorf("%s does not start with the header that playtest wrote", path)
	}
	for game := r.First(); game < r.First()+r.Played; game++ {
		number := strconv.FormatInt(game, 10)
		for arm := range r.Arms {
			row, err := rows.Read()
			if err != nil || row[0] != number || row[1] != strconv.Itoa(arm+1) {
				return "", 0, fmt.Errorf("%s lacks the row of game %d in arm %d, which the result counts", path, game, arm+1)
			}
			if err := each(row); err != nil {
				return "", 0, Writing(err)
			}
		}
	}
	return dialect, int64(len(dialect.Preamble())) + rows.InputOffset(), nil
}

// CheckLog is nil unless a result in a folder counts rows that its games.csv lacks.
func CheckLog(dir string, r *sim.Result) error {
	if !r.PerGame || r.Played == 0 {
		return nil
	}
	_, _, err := scan(dir, r, func([]string) error { return nil })
	return err
}

// A Part is a result and the folder that holds its games.csv.
type Part struct {
	Dir    string
	Result *sim.Result
}

// JoinLogs replaces games.csv, in one step, with the rows of some parts in order.
func (f *Folder) JoinLogs(parts []Part, dialect sheet.Dialect) error {
	if err := f.announce(GamesFile); err != nil {
		return err
	}
	temp, err := os.Create(f.path(tempPrefix + GamesFile))
	if err != nil {
		return Writing(err)
	}
	defer os.Remove(temp.Name())
	defer temp.Close()
	rows := dialect.NewWriter(temp)
	if _, err := io.WriteString(temp, dialect.Preamble()); err != nil {
		return Writing(err)
	}
	rows.Write(gamesHeader) // an error comes back from Flush
	for _, part := range parts {
		if _, _, err := scan(part.Dir, part.Result, rows.Write); err != nil {
			return err
		}
	}
	rows.Flush()
	if err := errors.Join(rows.Error(), temp.Sync(), temp.Close()); err != nil {
		return Writing(err)
	}
	return Writing(os.Rename(temp.Name(), f.path(GamesFile)))
}

// OpenLog makes games.csv hold just the rows of the result, in the dialect, and
// opens it for more.
func (f *Folder) OpenLog(r *sim.Result, dialect sheet.Dialect) (*Log, error) {
	var err error
	if r.Played == 0 {
		err = f.JoinLogs(nil, dialect)
	} else if stored, end, scanErr := scan(f.dir, r, func([]string) error { return nil }); scanErr != nil {
		err = scanErr
	} else if stored != dialect {
		err = f.JoinLogs([]Part{{f.dir, r}}, dialect)
	} else {
		err = Writing(os.Truncate(f.path(GamesFile), end))
	}
	if err != nil {
		return nil, err
	}
	file, err := os.OpenFile(f.path(GamesFile), os.O_WRONLY, 0)
	if err != nil {
		return nil, Writing(err)
	}
	l := &Log{file: file, rows: dialect.NewWriter(file)}
	for seats := range l.winners {
		l.winners[seats] = seatList(seats)
	}
	l.saved, err = file.Seek(0, io.SeekEnd)
	return l, Writing(err)
}

// seatList writes a set of seats as "1+3".
func seatList(seats int) (list string) {
	for seat := 0; seats>>seat != 0; seat++ {
		if seats>>seat&1 != 0 {
			list += "+" + strconv.Itoa(seat+1)
		}
	}
	return list[min(1, len(list)):]
}

// Append adds rows.
func (l *Log) Append(rows []sim.Row) error {
	flag := map[bool]string{false: "0", true: "1"}
	var game string
	for i, r := range rows {
		if i == 0 || r.Game != rows[i-1].Game {
			game = strconv.FormatInt(r.Game, 10)
		}
		err := l.rows.Write([]string{
			game, strconv.Itoa(r.Arm + 1), flag[r.Fate == sim.Won], l.winners[r.Winners],
			flag[r.Fate == sim.Unfinished], strconv.Itoa(r.Rounds), sheet.Text(r.Cause),
		})
		if err != nil {
			return Writing(err)
		}
	}
	return nil
}

// Commit flushes the rows so far to disk, and then saves the result that counts them.
func (l *Log) Commit(save func() error) error {
	l.rows.Flush()
	if err := errors.Join(l.rows.Error(), l.file.Sync()); err != nil {
		return Writing(err)
	}
	end, err := l.file.Seek(0, io.SeekCurrent)
	if err == nil {
		err = save()
	}
	if err == nil {
		l.saved = end
	}
	return Writing(err)
}

// Close drops the rows that were not committed.
func (l *Log) Close() error { return Writing(errors.Join(l.file.Truncate(l.saved), l.file.Close())) }
