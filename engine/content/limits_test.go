package content_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"
)

const mebibyte = 1 << 20

// numbered repeats a format, giving it the count so far and the count after.
func numbered(format string, n int) string {
	var b strings.Builder
	for i := range n {
		fmt.Fprintf(&b, format, i, i+1)
	}
	return b.String()
}

// filled repeats a part until a file of it is nearly at the limit.
func filled(part string) string { return strings.Repeat(part, (mebibyte-200)/len(part)) }

func nested(levels int) string {
	return "later: " + strings.Repeat("[", levels-1) + strings.Repeat("]", levels-1)
}

func TestInputPastALimitIsRefusedCheaply(t *testing.T) {
	const deep, many, large = "more than 32 levels", "100,000 values", "1 MiB"
	for name, c := range map[string][2]string{
		"one byte too many":    {strings.Repeat("#", mebibyte-len(head)+1), large},
		"33 levels":            {nested(33), deep},
		"500,000 levels":       {nested(500_000), deep},
		"deep block lists":     {"later:\n" + filled("- "), deep},
		"deep by aliases":      {"a0: &a0 x\n" + numbered("a%[2]d: &a%[2]d [*a%[1]d]\n", 40), deep},
		"alias bomb":           {"a0: &a0 x\n" + numbered("a%[2]d: &a%[2]d [*a%[1]d, *a%[1]d, *a%[1]d, *a%[1]d]\n", 25), many},
		"merge bomb":           {"a0: &a0 {x: 1}\n" + numbered("a%[2]d: &a%[2]d {<<: [*a%[1]d, *a%[1]d]}\n", 99), many},
		"chain of merges":      {"a0: &a0 {x: 1}\n" + numbered("a%[2]d: &a%[2]d {<<: *a%[1]d, k%[1]d: 1}\n", 5000), many},
		"alias cycle":          {"later: &a [*a]", "without end"},
		"merge cycle":          {"later: &a {<<: *a}", "without end"},
		"repeated scalar":      {"name: &a " + strings.Repeat("x", 500_000) + "\nlater: [" + strings.Repeat("*a, ", 50_000) + "]", large},
		"repeated grid":        {"fields: &a |\n" + strings.Repeat("\n", 500_000) + "  a\nlater: [" + strings.Repeat("*a, ", 50_000) + "]", large},
		"long list":            {"later: [" + filled("a,") + "]", many},
		"long block list":      {"later:\n" + filled("-\n"), many},
		"many pairs":           {"later: [" + filled("a: ,") + "]", many},
		"many bare keys":       {"later: {" + filled("a,") + "}", many},
		"many brackets":        {"later: [" + filled("[[[[[[[[]]]]]]]],") + "]", many},
		"many blocks":          {"later:\n" + filled("- |\n"), "10,000 grids"},
		"many documents":       {strings.Repeat("---\n", 90_000) + "a: 1", "second document"},
		"wide mapping":         {"faces:\n" + numbered("  k%[1]d: %[2]d\n", 50_000), "10,000 keys"},
		"many unknown keys":    {numbered(strings.Repeat("x", 80)+"%[1]d: %[2]d\n", 9_999), "and perhaps more"},
		"many bad values":      {"counts: [" + strings.Repeat("x, ", 90_000) + "]", "and perhaps more"},
		"many tags":            {"counts: [" + strings.Repeat("!x 1, ", 90_000) + "]", "and perhaps more"},
		"many tabs":            {"faces:\n" + strings.Repeat("\tab: 1\n", 90_000), "tab"},
		"many grids on a line": {"rooms: [" + strings.Repeat("{floor: "+strings.Repeat("ö", 200)+"}, ", 2000) + "]", large},
		"long key":             {"? " + filled("k") + "\n: 1", "160 characters"},
		"long number":          {"rounds: " + filled("9"), "not a whole number"},
		"wide grid":            {"fields: |\n  " + filled("a"), "256 rows or columns"},
		"tall grid":            {"fields: |\n" + filled(" a\n"), "256 rows or columns"},
		"grid of commas":       {"fields: |\n" + strings.Repeat(" "+strings.Repeat(",", 4000)+"\n", 250), "256 rows or columns"},
		"grid of dense marks":  {"fields: |\n" + strings.Repeat(" "+strings.Repeat("a", 4000)+"\n", 250), "256 rows or columns"},
		"grows when written":   {"name: " + strings.Repeat("<", 200_000), large},
		"blank lines":          {filled("\n") + "x: 1", "unknown key"},
		"quoted comments":      {filled("#'\n") + "x: 1", "unknown key"},
	} {
		t.Run(name, func(t *testing.T) {
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			s, f := load(head + c[0])
			runtime.ReadMemStats(&after)
			if s != nil || !strings.Contains(f.Error(), c[1]) || len(f.Error()) > mebibyte {
				t.Errorf("want a short refusal for %q, got %.300s", c[1], f)
			}
			// All that was ever allocated bounds the peak from above.
			if megabytes := (after.TotalAlloc - before.TotalAlloc) / 1e6; megabytes > 100 {
				t.Errorf("the refusal allocated %d MB", megabytes)
			}
		})
	}
}

func TestInputAtALimitIsRead(t *testing.T) {
	for _, text := range []string{
		strings.Repeat("#", mebibyte-len(head)),
		filled("# a, b, c: - d\n"),
		nested(32),
		"faces:\n" + numbered("  k%[1]d: %[2]d\n", 10_000),
		"faces: {" + strings.Repeat("<", 160) + ": 1}",
		"fields: |\n" + strings.Repeat(" "+strings.Repeat("a", 256)+"\n", 256),
	} {
		wantStable(t, mustLoad(t, head+text))
	}
}

func TestOneFileNamedManyTimesIsRefused(t *testing.T) {
	rooms := "rooms:\n" + strings.Repeat("- {name: a, colour: red, floor: g.txt}\n", 1000)
	_, f := loadFiles(t, "f.yaml", head+rooms, "g.txt", "a"+filled(" "))
	wantFaults(t, f, "f.yaml:…larger than the limit")
}
