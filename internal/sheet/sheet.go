// Package sheet writes and reads CSV files in the forms that spreadsheets expect.
package sheet

import (
	"bufio"
	"encoding/csv"
	"fmt"
	"io"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/playtest/playtest/internal/spell"
)

// A Dialect is a form of CSV.
type Dialect string

// The dialects. Both of Excel's start with a byte order mark, and the German
// one has semicolons and decimal commas.
const (
	Plain   Dialect = "plain"
	Excel   Dialect = "excel"
	ExcelDE Dialect = "excel-de"
)

// Names lists the dialects.
var Names = []string{string(Plain), string(Excel), string(ExcelDE)}

const byteOrderMark = "\ufeff"

// Parse reads the name of a dialect.
func Parse(name string) (Dialect, error) {
	if !slices.Contains(Names, strings.ToLower(name)) {
		return "", fmt.Errorf("unknown form of CSV %q%s", name, spell.Hint(name, Names))
	}
	return Dialect(strings.ToLower(name)), nil
}

// Preamble is what comes before the header.
func (d Dialect) Preamble() string {
	if d == Excel || d == ExcelDE {
		return byteOrderMark
	}
	return ""
}

func (d Dialect) comma() rune {
	if d == ExcelDE {
		return ';'
	}
	return ','
}

// NewWriter returns a writer of rows. The caller writes the Preamble.
func (d Dialect) NewWriter(w io.Writer) *csv.Writer {
	rows := csv.NewWriter(w)
	rows.Comma = d.comma()
	return rows
}

// NewReader returns a reader of a file that this package wrote, with a plain
// word as its first column's name, and the file's dialect.
func NewReader(r io.Reader) (*csv.Reader, Dialect) {
	buffered, d := bufio.NewReader(r), Plain
	start, _ := buffered.Peek(32) // a shorter file gives what it has
	if rest, marked := strings.CutPrefix(string(start), byteOrderMark); marked {
		buffered.Discard(len(byteOrderMark))
		if d = Excel; strings.HasPrefix(strings.TrimLeftFunc(rest, unicode.IsLetter), ";") {
			d = ExcelDE
		}
	}
	rows := csv.NewReader(buffered)
	rows.Comma, rows.ReuseRecord = d.comma(), true
	return rows, d
}

// Number writes x in decimals, to six places or six significant digits,
// whichever is finer. What is unknown or unbounded is an empty cell.
func (d Dialect) Number(x float64) string {
	if math.IsNaN(x) || math.IsInf(x, 0) {
		return ""
	}
	if math.Abs(x) < 1e-15 {
		return "0"
	}
	places := max(6, 5-int(math.Floor(math.Log10(math.Abs(x)))))
	text := strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(x, 'f', places, 64), "0"), ".")
	if d == ExcelDE {
		return strings.Replace(text, ".", ",", 1)
	}
	return text
}

var wholeNumber = regexp.MustCompile(`^-[0-9]+$`)

// Text keeps a spreadsheet from running a user's text as a formula, by putting
// an apostrophe before any text that would start one.
func Text(s string) string {
	if first := strings.TrimLeft(s, " "); first != "" && strings.ContainsRune("=+-@\t\r", rune(first[0])) && !wholeNumber.MatchString(s) {
		return "'" + s
	}
	return s
}
