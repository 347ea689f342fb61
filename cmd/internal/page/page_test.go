package page

import (
	"math"
	"strings"
	"testing"

	"github.com/playtest/playtest/sim/stats"
)

func TestScales(t *testing.T) {
	rate, inf := Scale{rate: true}, math.Inf(1)
	for got, want := range map[string]string{
		rate.Number(0.4):           "40.0%",
		rate.Number(0.00012):       "0.012%",
		rate.Number(0.99988):       "99.988%",
		rate.Number(math.NaN()):    "not measured",
		rate.Change().Number(0.03): "+3.0 points",
		rate.Range(-inf, 0.5):      "at most 50.0%",
		rate.Range(-inf, inf):      "unbounded",
		Scale{}.Range(17, inf):     "at least 17.00",
		rate.Interval(stats.Interval{Value: 0.5, Low: 0.25, High: 0.75}): "50.0% (25.0 to 75.0%)",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestUsersTextStaysText(t *testing.T) {
	p := Page{Paragraph("<b>*a* [b](c) @d _e_ f_g"), Table([][]string{{"x|y"}, {"one\ntwo\x1b[2J"}}), Code("echo ```")}
	want := `&lt;b\>\*a\* \[b\](c) @&#8203;d \_e\_ f_g

| x\|y |
|---|
| one two \[2J |

` + "````sh\necho ```\n````\n"
	if got := p.Markdown(); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	if strings.Contains(p.Text(80), "\x1b") {
		t.Error("a control character reaches the terminal")
	}
}

func TestATableIsWrappedToFitButSplitsNoWord(t *testing.T) {
	const word = "first_player_win_rate"
	text := Page{Table([][]string{{"Name", "Meaning"}, {word, strings.Repeat("some words ", 20)}})}.Text(50)
	for line := range strings.SplitSeq(text, "\n") {
		if len([]rune(line)) > 50 {
			t.Errorf("%q is too wide", line)
		}
	}
	if !strings.Contains(text, word) || strings.Count(text, "words") != 20 {
		t.Errorf("words are lost in\n%s", text)
	}
}
