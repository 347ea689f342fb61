package effect

import "testing"

func TestAmountForms(t *testing.T) {
	for text, want := range map[string]int{
		"3": 3, "-1": -1, "010": 10, "0": 0, "players": 4, "2*players": 8, "3 + 2 * Players": 11, "investigators - 1": 3,
	} {
		var a Amount
		if err := a.UnmarshalText([]byte(text)); err != nil || a.For(4) != want {
			t.Errorf("%q with four players is %d (%v), want %d", text, a.For(4), err, want)
		}
	}
	for _, text := range []string{"", "1.5", "100", "1 2", "2*", "player", "1+2+3", "99+99"} {
		if new(Amount).UnmarshalText([]byte(text)) == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}

func FuzzAmountSurvivesWriting(f *testing.F) {
	f.Add("3 + 2*players")
	f.Fuzz(func(t *testing.T, text string) {
		var a, again Amount
		if a.UnmarshalText([]byte(text)) != nil {
			return
		}
		written, _ := a.MarshalText()
		if err := again.UnmarshalText(written); err != nil || again != a {
			t.Errorf("%q is %+v, but %q is %+v (%v)", text, a, written, again, err)
		}
	})
}
