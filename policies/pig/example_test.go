package pig_test

import (
	"fmt"
	"testing"

	"github.com/playtest/playtest/policies/pig"
	"github.com/playtest/playtest/policies/policytest"
)

// Holding at 20 wins most games against holding at 5.
func Example() {
	outcomes, _ := policytest.Play(new(testing.T), pig.Game(), 500, "bot=hold:20+hold:5")
	fmt.Println(policytest.WinRate(outcomes) > 0.6)
	// Output: true
}
