package reports_test

import (
	"context"
	"fmt"
	"log"

	"github.com/playtest/playtest/policies/pig"
	"github.com/playtest/playtest/reports"
	"github.com/playtest/playtest/sim"
)

func Example() {
	study := sim.NewStudy(pig.Game())
	study.Games = 1000
	plan, err := study.Plan()
	if err != nil {
		log.Fatal(err)
	}
	result, err := plan.Start(sim.Shard{})
	if err != nil {
		log.Fatal(err)
	}
	if err := plan.Run(context.Background(), result, sim.Options{}); err != nil {
		log.Fatal(err)
	}

	err = reports.Write(result, reports.Options{NoPlots: true}, func(name string, data []byte) error {
		fmt.Println(name)
		return nil
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output:
	// summary.csv
	// seats.csv
	// rounds.csv
	// dice.csv
	// metrics.csv
}
