package sim_test

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"github.com/playtest/playtest/engine"
	"github.com/playtest/playtest/engine/pig"
	"github.com/playtest/playtest/policies"
	"github.com/playtest/playtest/sim"
	"github.com/playtest/playtest/sim/internal/simtest"
)

// A ponderer takes an hour over its first move.
type ponderer struct{ pondered bool }

func (*ponderer) Reset(engine.Rand) {}

func (p *ponderer) Choose(_ *pig.State, legal []engine.Move) engine.Move {
	if !p.pondered {
		p.pondered = true
		time.Sleep(time.Hour)
	}
	return legal[0]
}

func TestAnEndlessGameDoesNotHoldUpAStop(t *testing.T) {
	game := policies.Define(pig.Spec(), policies.Bot[*pig.Game, pig.State]{
		Name: "ponderer", New: func(*pig.Game, int) func() policies.Policy[pig.State] {
			return func() policies.Policy[pig.State] { return new(ponderer) }
		},
	})
	synctest.Test(t, func(t *testing.T) { // its clock is not the real one
		plan, r := simtest.Start(t, sim.NewStudy(game), sim.Shard{})
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		start := time.Now()
		err := plan.Run(ctx, r, sim.Options{Workers: 2})
		if took := time.Since(start); !errors.Is(err, context.DeadlineExceeded) || took > 2*time.Minute || r.Short != sim.OutOfTime || r.Played != 0 {
			t.Errorf("got %v after %v and %d games", err, took, r.Played)
		}
		time.Sleep(3 * time.Hour) // for the game to end
	})
}
