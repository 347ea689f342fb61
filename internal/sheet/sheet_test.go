package sheet

import (
	"bytes"
	"math"
	"slices"
	"testing"
)

func TestNumber(t *testing.T) {
	for x, want := range map[float64]string{
		0: "0", 100: "100", -2.5: "-2.5", 1.0 / 3: "0.333333", 1e-9 / 3: "0.000000000333333",
		1e12: "1000000000000", 0.9999999: "1", -1e-17: "0", math.Inf(1): "", math.NaN(): "",
	} {
		if got := Plain.Number(x); got != want {
			t.Errorf("%g is written %q, want %q", x, got, want)
		}
	}
	if got := ExcelDE.Number(1234.5); got != "1234,5" {
		t.Errorf("excel-de writes %q", got)
	}
}

func TestTextIsNoFormula(t *testing.T) {
	for text, want := range map[string]string{
		"=1+1": "'=1+1", " @x": "' @x", "+1": "'+1", "-1+2": "'-1+2", "\t=1": "'\t=1", "-12": "-12", "a=b": "a=b", "": "",
	} {
		if got := Text(text); got != want {
			t.Errorf("%q is written %q, want %q", text, got, want)
		}
	}
}

func TestEachDialectIsReadBack(t *testing.T) {
	want := [][]string{{"game", "cause"}, {"1", `a;b,"c"`}}
	for _, name := range Names {
		d, _ := Parse(name)
		file := bytes.NewBufferString(d.Preamble())
		d.NewWriter(file).WriteAll(want)
		rows, found := NewReader(file)
		if got, err := rows.ReadAll(); err != nil || found != d || !slices.EqualFunc(got, want, slices.Equal) {
			t.Errorf("%s is read as %s: %q, %v", d, found, got, err)
		}
	}
}
