package pig

import (
	"fmt"

	"github.com/playtest/playtest/engine"
)

// The two moves.
const (
	Roll engine.Move = iota
	Hold
)

// rollDie is the one purpose of luck. Its address is the turn and the roll in it.
const rollDie engine.Purpose = 0

// The causes of an ending.
const (
	reachedGoal = iota
	ranOn
)

// A State is a game in progress. Nothing in it is hidden, so it is also the view.
type State struct {
	Scores [engine.MaxSeats]int16
	// Total is what the seat that is to move would bank by holding.
	Total int16
	Seat  int8

	rolls            int16 // in this turn
	turns, decisions int32 // finished so far
	atGoal, won      bool  // Seat would win by holding; Seat has won
}

// A Game is Pig under one choice of settings.
type Game struct {
	settings Settings
	players  int
	metrics
}

func newGame(s Settings, players int) (*Game, error) {
	if s.HeadStart >= s.Goal {
		return nil, fmt.Errorf("head_start is %d, but must be below the goal of %d", s.HeadStart, s.Goal)
	}
	return &Game{s, players, declareMetrics(s)}, nil
}

// Settings returns the game's settings.
func (g *Game) Settings() Settings { return g.settings }

// Seats is the number of players.
func (g *Game) Seats() int { return g.players }

// Start gives the first turn to seat 1 (PG-1).
func (g *Game) Start(s *State, _ engine.Chance, _ *engine.Tally) {
	*s = State{}
	s.Scores[1] = int16(g.settings.HeadStart)
}

// Actor is the seat whose turn it is, until one wins or the cap is hit (PG-6).
func (g *Game) Actor(s *State) int {
	if s.won || int(s.decisions) >= g.settings.Cap {
		return engine.Over
	}
	return int(s.Seat)
}

// Moves offers to roll or hold, also before any roll (PG-2, PG-5).
func (g *Game) Moves(s *State, buf []engine.Move) []engine.Move {
	if s.atGoal {
		return append(buf, Hold)
	}
	return append(buf, Roll, Hold)
}

// Legal reports whether Moves would list m.
func (g *Game) Legal(s *State, m engine.Move) bool { return m == Hold || m == Roll && !s.atGoal }

// Apply rolls (PG-3) or holds (PG-4).
func (g *Game) Apply(s *State, m engine.Move, c engine.Chance, t *engine.Tally) {
	s.decisions++
	if m == Hold {
		s.won = s.atGoal
		s.Scores[s.Seat] += s.Total
		if t.Recording() {
			tellHold(s, t)
		}
		g.endTurn(s, t)
		return
	}
	face := c.Roll(rollDie, int(s.turns), int(s.rolls), g.settings.Sides)
	t.Rolled(g.die, face)
	s.rolls++
	if s.Total += int16(face + 1); face == 0 {
		s.Total = 0
	}
	s.atGoal = int(s.Scores[s.Seat]+s.Total) >= g.settings.Goal // PG-5
	if t.Recording() {
		tellRoll(s, face+1, t)
	}
	if face == 0 {
		g.endTurn(s, t)
	}
}

func (g *Game) endTurn(s *State, t *engine.Tally) {
	t.Record(g.banked, int(s.Total))
	s.Total, s.rolls = 0, 0
	s.turns++
	if s.won {
		return
	}
	if s.Seat++; int(s.Seat) == g.players {
		s.Seat = 0
	}
}

// Outcome grades a loser by score, up to half a win.
func (g *Game) Outcome(s *State) engine.Outcome {
	o := engine.Outcome{Unfinished: true, Cause: ranOn, Rounds: int(s.turns)}
	for seat := range g.players {
		o.Place[seat] = uint8(seat)
		o.Reward[seat] = int16(engine.MaxReward / 2 * int(s.Scores[seat]) / g.settings.Goal)
	}
	if s.won {
		o.Won, o.Winners, o.Unfinished, o.Cause = s.Seat == 0, 1<<s.Seat, false, reachedGoal
		o.Reward[s.Seat] = engine.MaxReward
	}
	return o
}

// Observe shows the whole state.
func (g *Game) Observe(s *State, _ int, v *State) { *v = *s }

// Sample has nothing to draw.
func (g *Game) Sample(v *State, _ *engine.Rand, s *State) { *s = *v }
