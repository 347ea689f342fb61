package content_test

import (
	"strings"
	"testing"

	"github.com/playtest/playtest/engine/content"
)

// FuzzContent reads text as a file and as the rows of a grid. Either it is
// refused with a message, or it is stable in canonical form, edited or not.
func FuzzContent(f *testing.F) {
	f.Add(clean, "rooms.*.size", "3")
	f.Add(cleanJSON, "symbols.s", "Ä")
	f.Add(furnished, "rooms.dr. no.bonus.steps", "+1")
	f.Add(head+"later: &a {x: [0,4, “b”], <<: {y: ~}}\nbonus: *a\nname: >\n  a\n  b", "fields", "a;b\n;c")
	f.Add("sep=;\n;A;B\n1;\"a\";\n2;;#", "fields", ", ,\n")
	f.Add("\ta\t\n# upper deck\n#\tb\tc # the bow\n\n\t\t", "counts.1", "010")
	f.Add("\xff\xfes\x00:\x00 \x00|\x00\n\x00#\x00", "*", "x")
	f.Fuzz(func(t *testing.T, text, path, value string) {
		for _, file := range []string{text, head + inline(text)} {
			s, faults := load(file)
			if (s == nil) != (faults.Error() != "") {
				t.Fatalf("%q gave %v with the faults %q", file, s, faults)
			}
			if s == nil {
				continue
			}
			wantStable(t, s)
			to := s.At().WithText(value) // as if in that file, so it can name none on disk
			root := content.Edit(encode(s), strings.Split(path, "."), strings.HasPrefix(value, "+"), to, faults)
			if s = content.Load[ship](root, faults); s != nil {
				wantStable(t, s)
			}
		}
	})
}
