package policytest_test

import (
	"fmt"
	"testing"

	"github.com/playtest/playtest/policies/pig"
	"github.com/playtest/playtest/policies/policytest"
)

// Between rivals, a ladder varies seat 1 against the same opponent.
func ExampleBeats() {
	t := new(testing.T) // a test has its own
	greedy, _ := policytest.Play(t, pig.Game(), 500, "bot=greedy+greedy")
	random, _ := policytest.Play(t, pig.Game(), 500, "bot=random+greedy")
	fmt.Println(policytest.Beats(greedy, random), policytest.Beats(random, greedy), policytest.Beats(greedy, greedy))
	// Output: true false false
}
