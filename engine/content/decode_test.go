package content_test

import (
	"strings"
	"testing"

	"github.com/playtest/playtest/engine/content"
)

func TestBadKeysAreNamed(t *testing.T) {
	faultCases{
		"ruonds: 3":                                    {`f.yaml:2:1: unknown key "ruonds"; did you mean "rounds"?`},
		"ruonds: 3.5":                                  {`f.yaml:2:1: unknown key`, `f.yaml:2:9: rounds: "3.5" is not a whole number`},
		"rounds: 3\nRounds: 4":                         {`f.yaml:3:1: the key "Rounds" is doubled; it is also on line 2`},
		"faces: {red: 1, RED: 2}":                      {`f.yaml:2:17: faces: the key "RED" is doubled`},
		"rooms: [{name: a}]":                           {`f.yaml:2:9: rooms.1: the key "colour" is missing`},
		"rooms: [{nmae: a, colour: red}]":              {`f.yaml:2:10: rooms.1: unknown key "nmae"; did you mean "name"?`},
		"rooms: [{name:a, colour: red}]":               {`f.yaml:2:10: rooms.1: put a space after the colon: "name: a"`},
		"faces: {red:3}":                               {`f.yaml:2:9: faces: put a space after the colon: "red: 3"`},
		"faces:\n  red:3\n  blue:2":                    {`f.yaml:3:3: faces: put a space after the colon: "red: 3"`},
		"faces: {{red: 3}}":                            {`f.yaml:2:9: a key must be a single value`},
		`faces: {"": 3}`:                               {`f.yaml:2:9: a key is missing`},
		"null: 3":                                      {`f.yaml:2:1: unknown key "null"`},
		`faces: {"\e[2J": x}`:                          {`f.yaml:2:9: faces: "\x1b[2J" holds`, "f.yaml:2:18: faces.\ufffd[2J: "},
		"bonus: {<<: 3}":                               {`f.yaml:2:13: "<<" merges keys`},
		"rooms:\n- {name: a, colour: red, color: red}": {`f.yaml:3:26: rooms.1: the key "color" is doubled`},
	}.run(t)
}

func TestBadValuesAreNamed(t *testing.T) {
	faultCases{
		"rounds:":                    {"f.yaml:2:8: rounds: the value is empty"},
		`name: " "`:                  {"f.yaml:2:7: name: the value is empty"},
		"name: ~":                    {`f.yaml:2:7: name: the value is empty, which is what "~" means`},
		"name: null":                 {`f.yaml:2:7: name: the value is empty, which is what "null" means`},
		"counts:\n- 1\n-\n- 3":       {"f.yaml:4:2: counts.2: the value is empty"},
		"counts: 3":                  {"f.yaml:2:9: counts: expected a list"},
		"rounds: [3]":                {"f.yaml:2:9: rounds: expected a single value"},
		"bonus: 3":                   {"f.yaml:2:8: bonus: expected keys with values"},
		"rounds: 4.0":                {`f.yaml:2:9: rounds: "4.0" is not a whole number`},
		"rounds: 0x10":               {`f.yaml:2:9: rounds: "0x10" is not a whole number`},
		"rounds: 21":                 {"f.yaml:2:9: rounds: 21 is out of range: it must be from 1 to 20; the nearest valid value is 20"},
		"small: 200":                 {"f.yaml:2:8: small: 200 is out of range: it must be from -128 to 127"},
		"seed: -1":                   {"f.yaml:2:7: seed: -1 is out of range: it must be at least 0"},
		"seed: 18446744073709551616": {"f.yaml:2:7: seed: …does not fit in 64 bits"},
		"seed: 10,000":               {"f.yaml:2:7: seed: …without a separator: 10000"},
		"seed: 10.000":               {"f.yaml:2:7: seed: …without a separator: 10000"},
		"seed: 1 000 000":            {"f.yaml:2:7: seed: …without a separator: 1000000"},
		"share: 0,25":                {"f.yaml:2:8: share: …with a point: 0.25"},
		"share: 1,250":               {"f.yaml:2:8: share: …with a point, and thousands without"},
		"share: 25%":                 {"f.yaml:2:8: share: …as a fraction"},
		"share: .nan":                {`f.yaml:2:8: share: ".nan" is not a number`},
		"share: 1e999":               {`f.yaml:2:8: share: "1e999" is not a number`},
		"killer: of":                 {`f.yaml:2:9: killer: "of" is not a switch`},
		"name: |\n  a\n  b":          {"f.yaml:2:7: name: …holds a line break"},
		"rooms: [{name: a, colour: bleu, loot: lots}]": {
			`f.yaml:2:27: rooms.1.colour: unknown value "bleu"; did you mean "blue"?`, `f.yaml:2:39: rooms.1.loot: "lots" is not an amount`,
		},
	}.run(t)
}

func TestNumbersSplitByACommaAreNamed(t *testing.T) {
	faultCases{
		"between: [0,4, 0,9]":     {`f.yaml:2:11: "0,4" is read as two values…(0.4)`, `f.yaml:2:16: "0,9" is read as two`},
		"between: [0,05]":         {`f.yaml:2:11: "0,05" is read as two`},
		"between: [-0,5, 1]":      {`f.yaml:2:11: "-0,5" is read as two`},
		"later: [500,1,000]":      {`f.yaml:2:13: "1,000" is read as two`},
		"later: [1,500, 2,500]":   {`f.yaml:2:9: "1,500"`, `f.yaml:2:16: "2,500"`},
		"later: {at_most: 0,001}": {`f.yaml:2:18: "0,001" is read as two`},
	}.run(t)
}

func TestYAMLSlipsAreNamedInPlainWords(t *testing.T) {
	faultCases{
		"faces:\n\tred: 1\n\tblue: 2":           {"f.yaml:3:1: this line is indented with a tab", "f.yaml:4:1: this line is indented with a tab"},
		"faces:\n  red: 1\n\tblue: 2":           {"f.yaml:4:1: this line is indented with a tab"},
		"rounds:3\nkiller: on":                  {`f.yaml:2:1: put a space after the colon: "rounds: 3"`},
		"rounds:3":                              {`f.yaml:2:1: put a space after the colon`},
		"faces:\n  red:3\n  blue: 2":            {`f.yaml:3:3: put a space after the colon: "red: 3"`},
		"rounds = 3\nkiller: on":                {`f.yaml:2:1: write "key: value"`},
		"rounds 3\nkiller: on":                  {`f.yaml:2:1: expected "key: value"`},
		"name: @home":                           {`f.yaml:2:7: a value that starts with "@" must be in quotes`},
		"symbols: {ö: a, @: b}":                 {`f.yaml:2:17: a value that starts with "@" must be in quotes`},
		"symbols: {#: rock}":                    {`f.yaml:2:11: a value that starts with "#" must be in quotes`},
		"symbols: {a: b, #: rock}\nname: x":     {`f.yaml:2:1: a value that starts with "#" must be in quotes`},
		"name: *":                               {`f.yaml:2:7: a value that starts with "*" must be in quotes`},
		"name: *star":                           {`f.yaml:2:7: no "&" before this "*"`},
		"name: !loud":                           {`f.yaml:2:7: YAML takes "!loud" for a tag`},
		"name: ! loud":                          {`f.yaml:2:7: YAML takes "!" for a tag`},
		"name: !!binary aGk=":                   {`f.yaml:2:7: YAML takes "!!binary" for a tag`},
		"name: \"open\nrounds: 3":               {"f.yaml:2:7: this quote is not closed"},
		`name: "C:\games"`:                      {"f.yaml:2:…a backslash between double quotes"},
		"later: [“a, b”]":                       {"f.yaml:2:9: the curly quote “"},
		"counts: [1, 2\nrounds: 3":              {`f.yaml:2:9: this "[" is not closed`},
		"faces: {red: 1 blue: 2}":               {`f.yaml:2:8: this "{" is not closed, or a comma is missing before 2:20`},
		"counts: [1, , 2]":                      {"f.yaml:2:13: a value is missing here"},
		"name: a: b":                            {"f.yaml:2:8: a key cannot start here"},
		"rounds: 3\n  killer: on":               {"f.yaml:3:9: a key cannot start here"},
		"name: - a":                             {"f.yaml:2:7: a list item cannot start here"},
		"faces:\n    red: 1\n  blue: 2":         {"f.yaml:4:3: this does not fit the lines above"},
		"---\nrounds: 3":                        {"f.yaml:2:1: a second document starts here"},
		"name: \"a\n  b: |\n    c\n  d\ne: f\"": {`f.yaml:3:1: the "|" or ">" on this line is inside another value`},
		"fields: |\n  a b\nrooms\n  - name: a":  {`f.yaml:4:1: a colon is missing after "rooms"`},
	}.run(t)
}

func TestUnusualButClearValuesAreKept(t *testing.T) {
	for text, want := range map[string]string{
		"symbols: {~: sea, null: nought, '<<': back}": `"symbols":{"~":"sea","null":"nought","\u003c\u003c":"back"}`,
		`name: "~"`:                    `"name":"~"`,
		`name: "a: | # b"`:             `"name":"a: | # b"`,
		"name: no":                     `"name":"no"`,
		"name: 007":                    `"name":"007"`,
		"name: “Lucky” Joe":            `"name":"“Lucky” Joe"`,
		"counts: [3,4,5]":              `"counts":[3,4,5]`,
		"counts: [1,2,3, 4,5,6]":       `"counts":[1,2,3,4,5,6]`,
		"counts: [010,020]":            `"counts":[10,20]`,
		"faces: {1: 2,3: 4}":           `"faces":{"1":2,"3":4}`,
		"between: [-0, .5]":            `"between":[0,0.5]`,
		"seed: 18446744073709551615":   `"seed":18446744073709551615`,
		"counts: &c [1]\ndice: *c":     `"counts":[1],"dice":[1]`,
		"later:\n- |\n  a\n- b\n- c d": `"later":["a\n","b","c d"]`,
	} {
		if got := canonical(mustLoad(t, head+text)); !strings.Contains(got, want) {
			t.Errorf("%q gave %s, want %s in it", text, got, want)
		}
	}
}

func TestAllFaultsComeAtOnceInOrder(t *testing.T) {
	_, f := load(head + "fields: |\n  a ? a\n  a a\na a a\n  a aa a\nruonds: 3\n")
	wantFaults(t, f, "f.yaml:3:5: fields: unknown mark in B1", "f.yaml:4:3: fields: row 2 has 2 cells",
		"f.yaml:5:1: fields: this row of the grid is not indented", "f.yaml:6:5: fields: cell B4 holds two", "f.yaml:7:1: unknown key")
}

func TestNodesLeadToPositions(t *testing.T) {
	root := mustLoad(t, head+"Rooms:\n- {name: ä, colour: red}").At()
	for want, n := range map[string]content.Node{
		"f.yaml:3:21": root.Key("rooms").Item(0).Key("colour"),
		"f.yaml:3:3":  root.Key("rooms").Item(0).Key("size"),
		"f.yaml:3:1":  root.Key("rooms").Item(5),
	} {
		if n.String() != want {
			t.Errorf("the position is %s, want %s", n, want)
		}
	}
}
