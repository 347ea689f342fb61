package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"
)

var (
	gridRow = regexp.MustCompile(`(?m)^  (\S( \S)+)$`)
	grid    = regexp.MustCompile(`(?m)^(fields|room_map): \|\n((  .*\n)+)`)
	key     = regexp.MustCompile(`\b[a-z_]{2,}:`)
)

// pasted joins a grid's cells as a spreadsheet would, with nothing for an empty field.
func pasted(separator string) func(string) string {
	return func(text string) string {
		return gridRow.ReplaceAllStringFunc(text, func(row string) string {
			return "  " + strings.NewReplacer(" ", separator, ".", "").Replace(row[2:])
		})
	}
}

func TestSavedFormsWinTheSameGames(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	playtest(t, dir, "init killercruise .")
	write := func(name, text string) { must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666)) }
	encoded := func(e encoding.Encoding) func(string) string {
		return func(text string) string {
			text, err := e.NewEncoder().String(text)
			must(t, err)
			return text
		}
	}
	inFiles := func(separator, ext string) func(string) string {
		return func(text string) string {
			return grid.ReplaceAllStringFunc(pasted(separator)(text), func(block string) string {
				m := grid.FindStringSubmatch(block)
				write(m[1]+ext, strings.ReplaceAll(m[2], "  ", ""))
				return m[1] + ": " + m[1] + ext + "\n"
			})
		}
	}
	// Only the plan changes its form, so its accents and case must still match the sheet's.
	german := strings.NewReplacer("key", "schlüssel", "porthole", "bullauge").Replace
	clean := german(read(t, dir, "plan-a.yaml"))
	write("sheet.yaml", german(read(t, dir, "sheet.yaml")))
	wins := func(plan string) []byte {
		write("plan.yaml", plan)
		playtest(t, dir, "run killercruise --set plan=plan.yaml --set sheet=sheet.yaml --games 200 --no-plots --out r")
		defer os.RemoveAll(filepath.Join(dir, "r"))
		return stored(t, dir, "r").Arms[0].WinBits
	}
	want := wins(clean)
	for name, save := range map[string]func(string) string{
		"BOM":             encoded(unicode.UTF8BOM),
		"UTF-16":          encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"Windows-1252":    encoded(charmap.Windows1252),
		"CRLF":            strings.NewReplacer("\n", "\r\n").Replace,
		"blank lines":     strings.NewReplacer("\n", "\n\n").Replace,
		"trailing spaces": strings.NewReplacer("\n", "  \n").Replace,
		"upper-case keys": func(text string) string { return key.ReplaceAllStringFunc(text, strings.ToUpper) },
		"capital names":   strings.NewReplacer("schlüssel", "SCHLÜSSEL", "blue", "Blue").Replace,
		"color":           strings.NewReplacer("colour", "color").Replace,
		"split accents":   norm.NFD.String,
		"no spaces": func(text string) string {
			return gridRow.ReplaceAllStringFunc(text, func(row string) string { return "  " + strings.ReplaceAll(row, " ", "") })
		},
		"tabs": pasted("\t"), "commas": pasted(","), "semicolons": pasted(";"),
		"CSV files": inFiles(",", ".csv"), "TSV files": inFiles("\t", ".tsv"),
	} {
		if saved := save(clean); saved == clean || !slices.Equal(wins(saved), want) {
			t.Errorf("the form %q is the clean file, or wins other games", name)
		}
	}
}
