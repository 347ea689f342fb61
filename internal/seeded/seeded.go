// Package seeded makes the property tests that import it the same on every run.
// To try other cases, set RAPID_SEED or pass -rapid.seed; 0 picks one at random.
package seeded

import (
	"flag"
	"os"

	_ "pgregory.net/rapid" // which declares the flag
)

func init() {
	if _, chosen := os.LookupEnv("RAPID_SEED"); !chosen {
		if err := flag.Set("rapid.seed", "1"); err != nil {
			panic(err)
		}
	}
}
