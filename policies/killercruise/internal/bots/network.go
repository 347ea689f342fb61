package bots

import (
	"bytes"
	_ "embed"
	"encoding/binary"
	"sync"
)

// The shape of the network. Each player's facts, with the team's, feed one layer
// of Width rectified units. The first half of those are averaged over the players
// and the second half summed, since one player's trouble is the whole team's.
// They feed a head of HeadWidth rectified units, one head for each stage.
const (
	Width     = 32
	HeadWidth = 16
	// WeightScale is the integer that stands for a weight of 1.
	WeightScale = 512
	// Certain is the value of a win.
	Certain = 1 << 24
)

// Parameters are a network's weights, as numbers of one type.
type Parameters[N int16 | float32] struct {
	Inputs [InputCount][Width]N
	Heads  [2]Head[N]
}

// A Head turns the pooled units into the log-odds of a win.
type Head[N int16 | float32] struct {
	Weights [Width][HeadWidth]N
	Bias    [HeadWidth]N
	Output  [HeadWidth]N
	Offset  N
}

// A Network estimates the chance of a win, in integers. Its weights are packed
// side by side, so that one addition or product serves several units.
type Network struct {
	inputs [InputCount][Width / 4]uint64
	heads  [2]struct {
		weights [Width][HeadWidth / 2]uint64
		*Head[int16]
	}
}

// network.bin is Parameters[int16], little-endian, as ../train writes it.
//
//go:embed network.bin
var trained []byte

// TrainedNetwork returns expert's network.
var TrainedNetwork = sync.OnceValue(func() *Network {
	p, n := new(Parameters[int16]), new(Network)
	if err := binary.Read(bytes.NewReader(trained), binary.LittleEndian, p); err != nil {
		panic("killercruise: network.bin does not fit the network: " + err.Error())
	}
	n.Load(p)
	return n
})

// Load sets the weights, which must not change while the network is in use.
func (n *Network) Load(p *Parameters[int16]) {
	*n = Network{}
	for input := range p.Inputs {
		for unit, w := range p.Inputs[input] {
			n.inputs[input][unit/4] += uint64(int64(w)) << (16 * (unit % 4))
		}
	}
	for stage := range p.Heads {
		head := &n.heads[stage]
		head.Head = &p.Heads[stage]
		for from := range Width {
			for unit, w := range head.Weights[from] {
				head.weights[from][unit/2] += uint64(int64(w)) << (32 * (unit % 2))
			}
		}
	}
}

// signs lifts each of four 16-bit sums so that its top bit is set unless it is
// negative, and so that it borrows nothing from the next.
const signs = 0x8000800080008000

func (n *Network) sum(into *[Width / 4]uint64, facts *Facts) {
	a, b, c, d, e, f, g, h := into[0], into[1], into[2], into[3], into[4], into[5], into[6], into[7]
	for _, input := range facts.List() {
		w := &n.inputs[input]
		a, b, c, d, e, f, g, h = a+w[0], b+w[1], c+w[2], d+w[3], e+w[4], f+w[5], g+w[6], h+w[7]
	}
	into[0], into[1], into[2], into[3], into[4], into[5], into[6], into[7] = a, b, c, d, e, f, g, h
}

// Value is the chance of a win, from 0 to Certain.
func (n *Network) Value(in *Inputs) int {
	team := [Width / 4]uint64{signs, signs, signs, signs, signs, signs, signs, signs}
	n.sum(&team, &in.Team)
	var pooled [Width]uint32
	for seat := range in.Players {
		own := team
		n.sum(&own, &in.Own[seat])
		for i, word := range own {
			positive := word & signs
			word &= positive - positive>>15
			units := pooled[4*i : 4*i+4]
			units[0], units[1] = units[0]+uint32(word&0xffff), units[1]+uint32(word>>16&0xffff)
			units[2], units[3] = units[2]+uint32(word>>32&0xffff), units[3]+uint32(word>>48)
		}
	}
	for i := 0; i < Width/2 && in.Players > 1; i++ {
		pooled[i] = uint32(int(pooled[i]) * share[in.Players] >> 16)
	}
	head := &n.heads[in.Stage]
	var a, b, c, d, e, f, g, h uint64
	for from := range pooled {
		x, w := uint64(pooled[from]), &head.weights[from]
		a, b, c, d, e, f, g, h = a+x*w[0], b+x*w[1], c+x*w[2], d+x*w[3], e+x*w[4], f+x*w[5], g+x*w[6], h+x*w[7]
	}
	odds := int64(head.Offset) * WeightScale * WeightScale
	for i, word := range [...]uint64{a, b, c, d, e, f, g, h} {
		low := int64(int32(word))
		high := (int64(word) - low) >> 32
		odds += max(0, low+int64(head.Bias[2*i])*WeightScale) * int64(head.Output[2*i])
		odds += max(0, high+int64(head.Bias[2*i+1])*WeightScale) * int64(head.Output[2*i+1])
	}
	return chance(odds / (WeightScale * WeightScale * WeightScale / (oddsSteps * 256)))
}

// logistic[i] is the chance for log-odds of i/oddsSteps.
const (
	oddsSteps = 16
	mostOdds  = 12 * oddsSteps
)

var logistic = func() (table [mostOdds + 1]int) {
	const one, decay = 1 << 30, 1008687096 // decay/one is exp(-1/oddsSteps)
	against := int64(one)
	for i := range table {
		table[i] = int(Certain * one / (one + against))
		against = against * decay / one
	}
	return table
}()

// chance interpolates logistic, for log-odds in 256ths of its steps.
func chance(odds int64) int {
	x := int(min(max(odds, -odds), 256*mostOdds-1))
	p := logistic[x>>8] + (logistic[x>>8+1]-logistic[x>>8])*(x&255)>>8
	if odds < 0 {
		return Certain - p
	}
	return p
}
