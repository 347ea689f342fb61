package killercruise

import (
	"testing"

	"github.com/playtest/playtest/engine/enginetest"
)

func TestConformance(t *testing.T) {
	enginetest.Run(t, Spec(), enginetest.Options[*Game, State]{Games: 5})
}
