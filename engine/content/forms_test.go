package content_test

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/unicode/norm"
)

const clean = `# A small ship.
source: custom
name: Möwe
rounds: 10
killer: off
symbols: {S: schlüssel, s: säge, Ö: öl}

# ~ sea   # blocked   . empty
fields: |
  # S . Ö
  . s @ .
  ~ . . 1

# The rooms.
rooms:
  - name: große küche
    colour: blue
`

const cleanJSON = `{"source":"custom","name":"Möwe","rounds":10,"killer":false,"dice":[6],` +
	`"symbols":{"S":"schlüssel","s":"säge","Ö":"öl"},"fields":"# S . Ö\n. s @ .\n~ . . 1\n",` +
	`"rooms":[{"name":"große küche","colour":"blue"}]}`

func saved(e encoding.Encoding, text string) string {
	out, err := e.NewEncoder().String(text)
	if err != nil {
		panic(err)
	}
	return out
}

func changed(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }

func TestSavedFormsGiveTheSameContent(t *testing.T) {
	for name, text := range map[string]string{
		"clean":               clean,
		"canonical":           cleanJSON,
		"JSON with tabs":      strings.ReplaceAll(cleanJSON, `,"`, ",\n\t\""),
		"BOM":                 "\ufeff" + clean,
		"CRLF":                changed("\n", "\r\n"),
		"CR":                  changed("\n", "\r"),
		"line separators":     changed("\n", "\u2028"),
		"Ctrl-Z":              clean + "\x1a",
		"UTF-16LE":            saved(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), changed("\n", "\r\n")),
		"UTF-16BE":            saved(unicode.UTF16(unicode.BigEndian, unicode.UseBOM), clean),
		"UTF-16LE, no BOM":    saved(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), clean),
		"UTF-16BE, no BOM":    saved(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), clean),
		"Windows-1252":        saved(charmap.Windows1252, clean+"# „Floß“"),
		"mixed encodings":     changed("Möwe", "M\xf6we"),
		"decomposed accents":  norm.NFD.String(clean),
		"escaped accents":     changed("Möwe", `"Mo\u0308we"`),
		"blank lines":         changed("\n", "\n\n \n\t\n"),
		"trailing spaces":     changed("\n", "   \n"),
		"trailing tabs":       changed("\n", "\t\n"),
		"no final line end":   strings.TrimSpace(clean),
		"no-break spaces":     changed(" ", "\u00a0"),
		"zero-width spaces":   changed("rounds", "\u200brounds", "@", "@\ufeff"),
		"letter case":         changed("rounds", "Rounds", "fields", "FIELDS", "custom", "Custom", "blue", "BLUE", "küche", "KÜCHE", "off", "Off"),
		"color":               changed("colour", "color"),
		"spaces in a name":    changed("große küche", "große   küche"),
		"010 is ten":          changed("10", "010"),
		"quoted number":       changed("10", `"10"`),
		"standard tag":        changed("10", "!!int 10"),
		"false":               changed("off", "false"),
		"curly quotes":        changed("Möwe", "“Möwe”", "säge", "„säge“", "blue", "‘blue’"),
		"document markers":    "---\n" + clean + "...\n",
		"closing marker":      clean + "---\n",
		"comments":            changed("10", "10 # it's | or >", "|", "| # the deck", "rooms:", "\t# \"quoted\"\nrooms:"),
		"comment in the grid": changed("  . s", "# the middle deck\n  . s"),
		"ruled comment":       changed("# The rooms.", "# ------\n##########"),
		"chomping":            changed("|", "|-"),
		"bar on its own line": changed("|", "\n  |"),
		"anchored grid":       changed("|", "&deck |2"),
		"deeper indentation":  changed("\n  ", "\n      "),
		"folded text":         changed("große küche", ">\n      große\n      küche"),
		"merged keys":         changed("colour: blue", "<<: [{colour: blue, name: other}, {colour: red}]"),
	} {
		t.Run(name, func(t *testing.T) {
			s, f := load(text)
			if s == nil || canonical(s) != cleanJSON || len(f.Warnings()) > 0 {
				t.Fatalf("%v%v", f, f.Warnings())
			}
		})
	}
}

func TestFilesThatAreNotTextAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		saved(utf32.UTF32(utf32.LittleEndian, utf32.UseBOM), clean):    "f.yaml: the file is in UTF-32",
		saved(utf32.UTF32(utf32.BigEndian, utf32.UseBOM), clean):       "f.yaml: the file is in UTF-32",
		saved(utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM), clean): "f.yaml: the file is in UTF-32",
		saved(utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM), clean):    "f.yaml: the file is in UTF-32",
		"PK\x03\x04\x14\x00":                "f.yaml: this is a workbook",
		`{\rtf1\ansi source: custom}`:       "f.yaml: this is rich text",
		"\x89PNG\r\n\x1a\n\x00\x00\x00\x0d": "f.yaml: this is not a text file",
		head + "name: ö\x1b[0m":             "f.yaml:2:8: the control character U+001B",
		"":                                  "f.yaml:1:1: the file is empty",
		"# nothing\n---\n":                  "f.yaml:1:1: the file is empty",
		"```yaml\n" + clean + "```\n":       "f.yaml:1:1: this line is the fence",
		"just words":                        "f.yaml:1:1: expected keys with values",
	} {
		_, f := load(text)
		wantFaults(t, f, want)
	}
}

func TestMissingFilesAreNamedWithTheirNeighbour(t *testing.T) {
	for name, want := range map[string]string{
		"dek.csv":  `there is no file "dek.csv"; did you mean "deck.csv"?`,
		"grid.tsv": `there is no file "grid.tsv"; did you mean "grid.tsv.txt"?`,
		"sub":      `"sub" is a folder`,
	} {
		_, f := loadFiles(t, "f.yaml", head+"fields: "+name, "deck.csv", "a", "grid.tsv.txt", "a", "sub/x", "")
		wantFaults(t, f, "f.yaml:2:9: fields: …"+want)
	}
}
