package sim_test

import (
	"strings"
	"testing"

	"github.com/playtest/playtest/sim"
	"github.com/playtest/playtest/sim/internal/simtest"
)

func TestOddTextInContentIsNoChange(t *testing.T) {
	study := simtest.Study(t, `{game: lottery, games: 3, set: {odds: {source: custom, note: "<a & b> \u2028 é", bonuses: [1]}}}`)
	stored, err := sim.Decode(simtest.Run(t, study).Encode())
	simtest.Must(t, err)
	_, r := simtest.Start(t, study, sim.Shard{})
	if changes := r.Changes(0, stored, 0); changes != nil {
		t.Errorf("the changes are %q", changes)
	}
	simtest.Must(t, r.Resume(stored))
}

func TestAResultOfAnotherDefaultIsNotExtended(t *testing.T) {
	study := simtest.Study(t, "{game: lottery, games: 3}")
	older := strings.Replace(string(simtest.Run(t, study).Encode()), `"values":["500"]`, `"values":["400"]`, 1)
	stored, err := sim.Decode([]byte(older))
	simtest.Must(t, err)
	_, r := simtest.Start(t, study, sim.Shard{})
	if err := r.Resume(stored); err == nil || !strings.Contains(err.Error(), "chance changed from 400 to 500") {
		t.Errorf("got %v", err)
	}
}
