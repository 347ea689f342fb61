package reports

import (
	"io"
	"strings"

	"github.com/playtest/playtest/reports/internal/records"
	"github.com/playtest/playtest/reports/internal/study"
	"github.com/playtest/playtest/reports/internal/summary"
	"github.com/playtest/playtest/sim"
)

const (
	// printedArms is the most rows that the terminal's table has.
	printedArms = 40
	// usualWidth serves where the width is not known, and leastWidth where it is absurd.
	usualWidth, leastWidth = 100, 30
)

// Print writes a table of the arms and then the verdict, wrapped to a width in
// characters. A width of 0 means 100.
func Print(w io.Writer, r *sim.Result, width int) error {
	if width <= 0 {
		width = usualWidth
	}
	width = max(width, leastWidth)
	s := study.New(r)
	lines := append(summary.Wrap(s.Heading(), width), "", summary.New(s, printedArms).Text(width))
	lines = append(lines, summary.Wrap(s.Notice(s.All)+" "+s.Warning(s.All), width)...)
	_, err := io.WriteString(w, strings.Join(lines, "\n")+"\n")
	return err
}

// JSON writes the content of summary.csv as an array with an object for each
// arm. What is unknown or unbounded is null.
func JSON(w io.Writer, r *sim.Result) error { return records.Summary(r).JSON(w) }
