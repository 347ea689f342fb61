package main

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/playtest/playtest/policies/killercruise/internal/bots"
)

// The bot's packed integers must compute what the learner's floats do.
func TestTheNetworkAgreesWithTheLearner(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 0))
	student, network := newLearner(r), new(bots.Network)
	var lessons []lesson
	for berth := range 10 {
		network.Load(student.rounded())
		launch(r, berth, network).play(1, &lessons)
	}
	for i := range lessons {
		lessons[i].target = float32(i % 3 / 2)
		student.learn(&lessons[i], 0.02)
	}
	network.Load(student.rounded())
	for _, l := range lessons {
		l.target = float32(network.Value(&l.inputs)) / bots.Certain
		if miss := math.Sqrt(student.learn(&l, 0)); miss > 0.01 {
			t.Fatalf("with %d players, the network is %.3f off", l.inputs.Players, miss)
		}
	}
}
