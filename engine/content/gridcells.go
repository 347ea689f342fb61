package content

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// A row is one line of a grid.
type row struct {
	line   int    // its index among the grid's lines
	indent int    // the spaces before text
	text   string // without spaces at either end; tabs may be cells
	cells  []cell
	faulty bool // it has a fault that explains a wrong width or indentation too
}

// A cell should hold one mark, or nothing.
type cell struct {
	text   string
	offset int // in bytes, in the row's text
}

func isSingle(text string) bool {
	return len(text) == 1 || len(text) <= 4*utf8.UTFMax && utf8.RuneCountInString(norm.NFC.String(text)) == 1
}

// singles counts the texts of one character.
func singles(texts []string) (count int) {
	for _, text := range texts {
		if isSingle(text) {
			count++
		}
	}
	return count
}

func texts(cells []cell) []string {
	out := make([]string, len(cells))
	for i, c := range cells {
		out[i] = c.text
	}
	return out
}

// words splits text at spaces and tabs.
func words(text string) (cells []cell) {
	offset := 0
	for word := range strings.FieldsSeq(text) {
		offset += strings.Index(text[offset:], word)
		cells = append(cells, cell{word, offset})
		offset += len(word)
	}
	return cells
}

// characters splits cells into one for each character, with its accents.
func characters(cells []cell) (out []cell) {
	for _, c := range cells {
		for c.text != "" {
			size := max(1, norm.NFC.NextBoundaryInString(c.text, true))
			out = append(out, cell{c.text[:size], c.offset})
			c = cell{c.text[size:], c.offset + size}
		}
	}
	return out
}

// separated splits text as a line of CSV. Unlike encoding/csv, it allows spaces
// around a quoted cell, and takes a quote that is not closed for a mark.
func separated(text, separator string) (cells []cell) {
	for offset := 0; offset <= len(text); {
		rest := strings.TrimLeft(text[offset:], " ")
		start := len(text) - len(rest)
		field, _, _ := strings.Cut(rest, separator)
		c := cell{strings.TrimSpace(field), start}
		if inner, size := quoted(rest, separator); size > 0 {
			field, c = rest[:size], cell{strings.TrimSpace(inner), start + 1}
		}
		cells = append(cells, c)
		offset = start + len(field) + len(separator)
	}
	return cells
}

// quoted returns the content and the size of a quoted cell at the start of text.
func quoted(text, separator string) (inner string, size int) {
	if !strings.HasPrefix(text, `"`) {
		return "", 0
	}
	for i := 1; i < len(text); i++ {
		switch {
		case strings.HasPrefix(text[i:], `""`):
			i++
		case text[i] == '"':
			after := strings.TrimLeft(text[i+1:], " ")
			if after != "" && !strings.HasPrefix(after, separator) {
				return "", 0
			}
			return strings.ReplaceAll(text[1:i], `""`, `"`), len(text) - len(after)
		}
	}
	return "", 0
}

// findSeparator returns the tab, semicolon or comma that splits most rows into
// single marks, or "" if there is none.
func findSeparator(rows []*row) string {
	best, most := "", -1
	for _, separator := range []string{"\t", ";", ","} {
		votes := 0
		for _, r := range rows {
			switch cells := texts(separated(r.text, separator)); {
			case len(cells) > 1 && mostlyMarks(cells):
				votes++
			case !isSingle(r.text) && strings.TrimSpace(r.text) != "":
				votes--
			}
		}
		if votes > most && usesSeparator(rows, separator) {
			best, most = separator, votes
		}
	}
	return best
}

func usesSeparator(rows []*row, separator string) bool {
	for _, r := range rows {
		if cells := texts(separated(r.text, separator)); len(cells) > 1 && mostlyMarks(cells) && strings.TrimSpace(r.text) != "" {
			return true
		}
	}
	return false
}

// mostlyMarks reports whether most of the cells that hold anything hold one
// character. A row number does not count.
func mostlyMarks(cells []string) bool {
	balance, long := 0, false
	for i, text := range cells {
		switch {
		case text == "", i == 0 && strings.Trim(text, "0123456789") == "":
		case isSingle(text):
			balance++
		default:
			balance, long = balance-1, true
		}
	}
	return balance > 0 || !long
}

// rectangular reports whether split gives every row as many cells as the first,
// with one character at most in each.
func rectangular(rows []*row, split func(string) []cell) bool {
	width := len(split(rows[0].text))
	for _, r := range rows {
		cells := split(r.text)
		for _, c := range cells {
			if c.text != "" && !isSingle(c.text) {
				return false
			}
		}
		if len(cells) != width {
			return false
		}
	}
	return true
}

var proseWord = regexp.MustCompile(`^["(]?\pL{2}[\pL\pN_'’-]+\pP{0,2}$|---|===`)

// isProse reports whether text is a comment in words, which a row that starts
// with the mark "#" is not.
func isProse(text string) bool {
	if !strings.HasPrefix(text, "#") {
		return false
	}
	parts, count := strings.Fields(text[:min(len(text), 200)])[1:], 0
	for _, part := range parts {
		if proseWord.MatchString(part) {
			count++
		}
	}
	return count > 0 && 3*count >= len(parts)
}

// commonest returns the value that occurs most often; of several, the first.
func commonest[T comparable](values []T) (best T) {
	counts := map[T]int{}
	for _, v := range values {
		counts[v]++
	}
	for _, v := range values {
		if counts[v] > counts[best] {
			best = v
		}
	}
	return best
}
