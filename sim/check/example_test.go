package check_test

import (
	"context"
	"fmt"

	"github.com/playtest/playtest/policies"
	"github.com/playtest/playtest/policies/pig"
	"github.com/playtest/playtest/sim"
	"github.com/playtest/playtest/sim/check"
)

func Example() {
	study, err := sim.ReadStudy("testdata/fair.yaml", []policies.Game{pig.Game()})
	if err != nil {
		panic(err)
	}
	plan, _ := study.Plan()
	result, _ := plan.Start(sim.Shard{})
	suite, _ := check.New(study, result, nil)
	if err := plan.Run(context.Background(), result, sim.Options{Goal: suite}); err != nil {
		panic(err)
	}
	for _, finding := range suite.Judge(result) {
		fmt.Println(finding.Status, finding.Name)
	}
	// Output:
	// pass win_rate between 0.5 and 0.6
	// fail win_rate at most 0.5
}
