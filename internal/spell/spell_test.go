package spell

import "testing"

func TestNearest(t *testing.T) {
	options := []string{"players", "plan", "rescue_slots", "start_rounds"}
	for word, want := range map[string]string{
		"paln": "plan", "PLAYER": "players", "rescue_slot": "rescue_slots", "startrounds": "start_rounds",
	} {
		if got := Nearest(word, options); got != want {
			t.Errorf("Nearest(%q) = %q, want %q", word, got, want)
		}
	}
}

func TestASwapIsOneEdit(t *testing.T) {
	if d := distance([]rune("paln"), []rune("plan")); d != 1 {
		t.Errorf("distance = %d, want 1", d)
	}
}
