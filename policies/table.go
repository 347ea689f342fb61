package policies

import (
	"fmt"
	"slices"

	"github.com/playtest/playtest/engine"
)

// moveRoom is the size that a list of moves starts with. A longer list grows it
// once and for all.
const moveRoom = 4096

// A Table is a game with a policy in every seat, and the scratch space to play
// it. It is for one goroutine. Tests and tuning commands use it directly.
type Table[S, V comparable] struct {
	game  engine.Game[S, V]
	seats []seat[V]
	state S
	view  V
	moves []engine.Move
	// watch, if set, sees each move before it is made.
	watch func(s *S, seat int, m engine.Move)
}

type seat[V any] struct {
	policy  Policy[V]
	planner Planner[V] // nil unless the policy is one
	blind   bool       // the policy never reads the view
	shared  bool       // an earlier seat has the same policy
}

// NewTable seats one policy for each of the game's seats. Policies must be
// pointers, and a Team bot's may fill several seats.
func NewTable[S, V comparable](g engine.Game[S, V], policies ...Policy[V]) *Table[S, V] {
	if len(policies) != g.Seats() {
		panic(fmt.Sprintf("policies: %d policies for %d seats", len(policies), g.Seats()))
	}
	t := &Table[S, V]{game: g, moves: make([]engine.Move, 0, moveRoom)}
	for i, p := range policies {
		planner, _ := p.(Planner[V])
		_, blind := p.(*random[V])
		t.seats = append(t.seats, seat[V]{p, planner, blind, slices.Contains(policies[:i], p)})
	}
	return t
}

// Play plays the numbered game under a seed. The tally may be nil. The only
// error is a bot's illegal move.
func (t *Table[S, V]) Play(seed, number uint64, tally *engine.Tally) (engine.Outcome, error) {
	for i, s := range t.seats {
		if !s.shared {
			s.policy.Reset(engine.NewRand(seed, number, i))
		}
	}
	g, s, luck := t.game, &t.state, engine.NewChance(seed, number)
	g.Start(s, luck, tally)
	for actor := g.Actor(s); actor != engine.Over; actor = g.Actor(s) {
		var m engine.Move
		legal := true
		if bot := &t.seats[actor]; bot.planner != nil {
			g.Observe(s, actor, &t.view)
			m = bot.planner.Plan(&t.view)
			legal = g.Legal(s, m)
		} else if t.moves = g.Moves(s, t.moves[:0]); len(t.moves) == 1 {
			m = t.moves[0]
		} else {
			if !bot.blind {
				g.Observe(s, actor, &t.view)
			}
			m = bot.policy.Choose(&t.view, t.moves)
			legal = slices.Contains(t.moves, m)
		}
		if !legal {
			return engine.Outcome{}, fmt.Errorf("the bot in seat %d chose an illegal move (code %d)", actor+1, m)
		}
		if t.watch != nil {
			t.watch(s, actor, m)
		}
		g.Apply(s, m, luck, tally)
	}
	return g.Outcome(s), nil
}
