// Command train teaches expert's network by self-play on generated ships, and
// writes its weights:
//
//	go run ./policies/killercruise/internal/train -out network.bin
//
// It learns in floats, so another kind of processor may end on other weights.
package main

import (
	"bytes"
	"encoding/binary"
	"flag"
	"log"
	"math/rand/v2"
	"os"

	"github.com/playtest/playtest/policies/killercruise/internal/bots"
)

const (
	fleetSize = 300
	// Each generation replaces this many ships, and learns from the positions of
	// the last few generations.
	launches   = 3
	remembered = 200_000
	firstRate  = 0.004
	lastRate   = 0.00005
)

func main() {
	seed := flag.Uint64("seed", 1, "the seed of the ships, the games and the first weights")
	generations := flag.Int("generations", 240, "the rounds of playing and learning")
	out := flag.String("out", "network.bin", "the file to write")
	flag.Parse()

	r := rand.New(rand.NewPCG(*seed, 0))
	student, network := newLearner(r), new(bots.Network)
	fleet := make([]*ship, fleetSize)
	for i := range fleet {
		fleet[i] = launch(r, i, network)
	}
	var memory, fresh []lesson
	var wins, loss float64
	for generation := range *generations {
		network.Load(student.rounded())
		fresh = fresh[:0]
		for _, s := range fleet {
			wins += s.play(r.Uint64(), &fresh) / fleetSize
		}
		for _, l := range fresh {
			if len(memory) < remembered {
				memory = append(memory, l)
			} else {
				memory[r.IntN(len(memory))] = l
			}
		}
		progress := float32(generation) / float32(*generations)
		rate := lastRate + (firstRate-lastRate)*(1-progress)*(1-progress)
		for range 2 * len(fresh) {
			loss += student.learn(&memory[r.IntN(len(memory))], rate) / float64(2*len(fresh))
		}
		for range launches {
			i := r.IntN(fleetSize)
			fleet[i] = launch(r, i, network)
		}
		if generation%20 == 19 || generation == *generations-1 {
			log.Printf("generation %d: wins %.3f, squared error %.5f", generation+1, wins/20, loss/20)
			wins, loss = 0, 0
			save(student, *out)
		}
	}
}

func save(student *learner, path string) {
	var file bytes.Buffer
	err := binary.Write(&file, binary.LittleEndian, student.rounded())
	if err == nil {
		err = os.WriteFile(path, file.Bytes(), 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}
