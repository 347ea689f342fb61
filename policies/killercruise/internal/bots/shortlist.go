package bots

import (
	"math"

	kc "github.com/playtest/playtest/engine/killercruise"
)

const longestShortlist = 64

// A shortlist is the best few turns by a judge's score, the best first.
type shortlist struct {
	n, room int
	scores  [longestShortlist]int
	turns   [longestShortlist]kc.Turn
	// given is the passengers that the judge would put on tasks.
	given [longestShortlist]uint8
}

// admit takes a turn in, and returns the score that the next one has to beat.
func (l *shortlist) admit(t *kc.Turn, score int) int {
	place := l.n
	for place > 0 && l.scores[place-1] < score {
		place--
	}
	// The same fields are often reached with the dice in the other order.
	if place == 0 || l.scores[place-1] != score || l.turns[place-1].At != t.At || l.turns[place-1].Haul != t.Haul || l.turns[place-1].Behind != t.Behind {
		l.n = min(l.n+1, l.room)
		copy(l.scores[place+1:l.n], l.scores[place:])
		copy(l.turns[place+1:l.n], l.turns[place:])
		l.scores[place], l.turns[place] = score, *t
	}
	if l.n < l.room {
		return math.MinInt32
	}
	return l.scores[l.n-1]
}
