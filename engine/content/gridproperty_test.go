package content_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/playtest/playtest/engine/content"
	_ "github.com/playtest/playtest/internal/seeded"
)

func TestAnyGridIsReadBackFromItsCanonicalForm(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		width := rapid.IntRange(1, 5).Draw(t, "width")
		row := rapid.SliceOfN(rapid.SampledFrom([]rune(",,,;;#\"'`AB12.|:-\\<ö⚓")), width, width)
		s := &ship{Header: content.Header{Source: "custom"}, Rounds: 1}
		s.Fields.Rows = rapid.SliceOfN(row, 1, 4).Draw(t, "rows")
		again, f := load(canonical(s))
		if again == nil || !slices.EqualFunc(again.Fields.Rows, s.Fields.Rows, slices.Equal) || len(f.Warnings()) > 0 {
			t.Fatalf("%s: %v%v", canonical(s), f, f.Warnings())
		}
	})
}

// drawGrid returns the rows of a grid, their lines in some form, and how a row
// is written in that form.
func drawGrid(t *rapid.T) (rows, lines []string, write func(row string) string) {
	width := rapid.IntRange(3, 8).Draw(t, "width")
	row := rapid.StringOfN(rapid.SampledFrom([]rune("....###~@^aSÖ5-:|")), width, width, -1)
	rows = append(rapid.SliceOfN(row, 2, 5).Draw(t, "rows"), strings.Repeat("a", width))
	separator := rapid.SampledFrom([]string{"", " ", "\t", ",", ";"}).Draw(t, "separator")
	write = func(row string) string {
		line := "  " + strings.Join(strings.Split(row, ""), separator)
		if separator != "" && separator != " " {
			return strings.ReplaceAll(line, ".", "")
		}
		return line
	}
	rows = rapid.Permutation(rows).Draw(t, "order")
	for _, row := range rows {
		lines = append(lines, write(row))
	}
	return rows, lines, write
}

func loadLines(lines []string) (*ship, *content.Faults) {
	return load(head + "fields: |\n" + strings.Join(lines, "\n") + "\n\n# The end of it.\nrounds: 3")
}

func TestAnyGridIsReadInAnyForm(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rows, lines, _ := drawGrid(t)
		if s, f := loadLines(lines); s == nil || marks(s) != strings.Join(rows, "/") {
			t.Fatalf("%q: %v", lines, f)
		}
	})
}

func TestASlipInOneRowNeverGivesAnotherGrid(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rows, lines, write := drawGrid(t)
		y := rapid.IntRange(0, len(rows)-1).Draw(t, "y")
		cells := []rune(rows[y])
		lines[y] = rapid.SampledFrom([]string{
			lines[y][1:], lines[y][2:], " " + lines[y], "\t" + lines[y][2:], lines[y] + "aa",
			write(string(cells[1:])), write(string(cells[:len(cells)-1])), write(rows[y] + "."), write("#" + rows[y]),
		}).Draw(t, "slip")
		if s, f := loadLines(lines); s != nil && marks(s) != strings.Join(rows, "/") && len(f.Warnings()) == 0 {
			t.Fatalf("%q was read as %s", lines, marks(s))
		}
	})
}
