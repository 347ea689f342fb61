package pig_test

import (
	"context"
	"fmt"

	"github.com/playtest/playtest/policies/pig"
	"github.com/playtest/playtest/sim"
	"github.com/playtest/playtest/sim/stats"
)

// Holding at 20 beats holding at 5.
func Example() {
	study := sim.NewStudy(pig.Game())
	study.Games = 500
	if err := study.Set("bot=hold:20+hold:5"); err != nil {
		panic(err)
	}
	plan, err := study.Plan()
	if err != nil {
		panic(err)
	}
	result, _ := plan.Start(sim.Shard{})
	if err := plan.Run(context.Background(), result, sim.Options{}); err != nil {
		panic(err)
	}
	fmt.Println(result.Estimate(0, sim.WinRate, stats.Alpha).Low > 0.5)
	// Output: true
}
