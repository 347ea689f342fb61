package summary

import (
	"slices"
	"strings"

	"github.com/jedib0t/go-pretty/v6/table"
	"github.com/jedib0t/go-pretty/v6/text"

	"github.com/playtest/playtest/reports/internal/canvas"
	"github.com/playtest/playtest/reports/internal/words"
)

const (
	gap = "  "
	// narrowest is the width below which a label or a title is not wrapped.
	narrowest = 10
)

// Text draws the table for a terminal. To fit the width it wraps long labels,
// then drops columns from the right, but never the headline's.
func (t Table) Text(width int) string {
	columns, notes := t.flatten()
	needed := slices.IndexFunc(t.Columns, func(c Column) bool { return !c.Label }) + 2
	widths := fit(columns, width)
	for len(columns) > needed && span(widths) > width {
		columns = columns[:len(columns)-1]
		widths = fit(columns, width)
	}
	lines := strings.Split(render(columns, widths), "\n")
	for i := range lines {
		lines[i] = strings.TrimRight(lines[i], " ")
	}
	for _, note := range append(notes[:len(columns)], t.Cut) {
		lines = append(lines, Wrap(note, width)...)
	}
	return strings.Join(lines, "\n") + "\n"
}

// flatten gives intervals columns of their own, and makes all text safe to print.
func (t Table) flatten() (columns []Column, notes []string) {
	for _, c := range t.Columns {
		columns = append(columns, Column{Title: canvas.Clean(c.Title), Cells: words.Each(c.Cells, canvas.Clean), Label: c.Label})
		if notes = append(notes, c.Note); c.Bounds != nil {
			columns, notes = append(columns, Column{Title: "95% interval", Cells: c.Bounds}), append(notes, "")
		}
	}
	return columns, notes
}

// fit gives each column the width of its cells, or of the longest word of its
// title, and then narrows the widest labels as far as it must and can.
func fit(columns []Column, width int) []int {
	widths, least := make([]int, len(columns)), make([]int, len(columns))
	for i, c := range columns {
		cells := text.LongestLineLen(strings.Join(c.Cells, "\n"))
		word := text.LongestLineLen(strings.ReplaceAll(c.Title, " ", "\n"))
		title := text.StringWidthWithoutEscSequences(c.Title)
		widths[i], least[i] = max(1, cells, word, min(title, 2*narrowest)), max(cells, min(word, narrowest), min(title/3, 2*narrowest))
		if c.Label {
			// A file's name stays whole, if it is not very long.
			word := text.LongestLineLen(strings.NewReplacer(" ", "\n", "+", "+\n").Replace(strings.Join(c.Cells, "\n")))
			least[i] = min(widths[i], max(2*narrowest, min(word, 3*narrowest)))
		}
	}
	for span(widths) > width {
		slackest := 0
		for i := range widths {
			if widths[i]-least[i] > widths[slackest]-least[slackest] {
				slackest = i
			}
		}
		if widths[slackest] <= max(1, least[slackest]) {
			break
		}
		widths[slackest]--
	}
	return widths
}

func span(widths []int) int {
	total := -len(gap)
	for _, w := range widths {
		total += w + len(gap)
	}
	return total
}

func render(columns []Column, widths []int) string {
	style := table.StyleLight
	style.Box.PaddingLeft, style.Box.PaddingRight = "", ""
	style.Box.MiddleVertical, style.Box.MiddleSeparator = gap, gap
	style.Format.Header = text.FormatDefault
	style.Options = table.Options{SeparateColumns: true, SeparateHeader: true}
	w := table.NewWriter()
	w.SetStyle(style)

	var configs []table.ColumnConfig
	rows := make([]table.Row, 1+len(columns[0].Cells))
	for i, c := range columns {
		align := text.AlignRight
		if c.Label && i > 0 {
			align = text.AlignLeft
		}
		configs = append(configs, table.ColumnConfig{Number: i + 1, Align: align, AlignHeader: align, VAlignHeader: text.VAlignBottom})
		for row, cell := range append([]string{c.Title}, c.Cells...) {
			rows[row] = append(rows[row], wrapCell(cell, widths[i]))
		}
	}
	w.SetColumnConfigs(configs)
	w.AppendHeader(rows[0])
	w.AppendRows(rows[1:])
	return w.Render()
}

// wrapCell breaks a line-up such as expert+greedy+greedy between its seats.
func wrapCell(cell string, width int) string {
	if strings.Contains(cell, " ") {
		return strings.Join(Wrap(cell, width), "\n")
	}
	var lines []string
	for _, seat := range strings.SplitAfter(cell, "+") {
		if last := len(lines) - 1; last >= 0 && text.StringWidth(lines[last]+seat) <= width {
			lines[last] += seat
		} else {
			lines = append(lines, Wrap(seat, width)...)
		}
	}
	return strings.Join(lines, "\n")
}

// Wrap breaks a paragraph into lines that are safe to print, and fit a terminal.
func Wrap(paragraph string, width int) []string {
	if paragraph == "" {
		return nil
	}
	return words.Each(strings.Split(text.WrapSoft(canvas.Clean(paragraph), width), "\n"), strings.TrimSpace)
}
