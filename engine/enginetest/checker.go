package enginetest

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/playtest/playtest/engine"
)

const (
	// stallAfter is a number of moves that no game should reach.
	stallAfter = 200_000
	// wordyEvery spaces out the checks of names, views and scenes, which are slow.
	wordyEvery = 16
)

// checker plays random games under one choice of settings.
type checker[S, V comparable, G engine.Game[S, V]] struct {
	t     *testing.T
	game  G
	opt   Options[G, S]
	seed  uint64
	about engine.Description
	rand  engine.Rand

	number, move int // where play has got to, for messages
	other        S
	view, again  V
	buf, others  []engine.Move
}

func (c *checker[S, V, G]) must(err error) {
	if err != nil {
		c.t.Helper()
		c.t.Fatalf("game %d, move %d: %v", c.number, c.move, err)
	}
}

func (c *checker[S, V, G]) require(ok bool, otherwise string) {
	if !ok {
		c.t.Helper()
		c.t.Fatalf("game %d, move %d: %s", c.number, c.move, otherwise)
	}
}

func (c *checker[S, V, G]) run() {
	c.about = c.game.Describe()
	c.must(checkDescription(c.about))
	s := new(S) // reused, so that a Start that leaves anything behind is caught
	for c.number = 1; c.number <= c.opt.Games; c.number++ {
		c.rand = engine.NewRand(c.seed, uint64(c.number), 0)
		moves, events := c.play(s)
		c.must(checkOutcome(c.game.Outcome(s), c.about, c.game.Seats()))
		c.must(checkScene(c.game.Scene(s), c.about, events))
		c.require(c.number > 1 || len(events) > 0, "the game told no event")
		c.repeat(moves, s)
	}
}

// play plays one game into s, checking every decision. It records the first game.
func (c *checker[S, V, G]) play(s *S) (moves []engine.Move, events []engine.Event) {
	used := map[engine.Address]bool{}
	luck := engine.NewChance(c.seed, uint64(c.number)).Watch(func(at engine.Address, _, face int) int {
		if used[at] || at.Round < 0 || at.Index < 0 {
			c.t.Fatalf("game %d, move %d: the address %+v is negative or was used before", c.number, c.move, at)
		}
		used[at] = true
		return face
	})
	tally := engine.NewTally(c.about.Metrics)
	if c.number == 1 {
		tally.Listen = func(e engine.Event) { events = append(events, e) }
	}
	c.move = 0
	for c.game.Start(s, luck, tally); c.game.Actor(s) != engine.Over; c.move++ {
		c.require(c.move < stallAfter, "the game does not end")
		c.checkDecision(s)
		m := c.buf[c.rand.IntN(len(c.buf))]
		moves = append(moves, m)
		c.game.Apply(s, m, luck, tally)
	}
	c.checkInvariant(s)
	return moves, events
}

// repeat plays the same moves again, from a blank state. Without a tally the
// game must come out the same, and with one it must not allocate.
func (c *checker[S, V, G]) repeat(moves []engine.Move, want *S) {
	s, luck := new(S), engine.NewChance(c.seed, uint64(c.number))
	var tally *engine.Tally
	again := func() {
		c.game.Start(s, luck, tally)
		for _, m := range moves {
			if tally != nil {
				c.others = c.game.Moves(s, c.others[:0])
				c.game.Legal(s, m)
				c.game.Observe(s, c.game.Actor(s), &c.view)
				c.game.Sample(&c.view, &c.rand, &c.other)
			}
			c.game.Apply(s, m, luck, tally)
		}
		c.game.Outcome(s)
	}
	again()
	c.require(*s == *want, "the same luck and moves gave another state")
	if c.number == 1 {
		tally = engine.NewTally(c.about.Metrics)
		c.require(testing.AllocsPerRun(2, again) == 0, "the game allocates")
	}
}

func (c *checker[S, V, G]) checkInvariant(s *S) {
	if c.opt.Invariant != nil {
		c.must(c.opt.Invariant(c.game, s))
	}
}

// checkDecision leaves the legal moves in c.buf.
func (c *checker[S, V, G]) checkDecision(s *S) {
	g, before, actor := c.game, *s, c.game.Actor(s)
	c.require(actor >= 0 && actor < g.Seats(), "the actor is no seat")
	c.checkInvariant(s)
	c.buf = g.Moves(s, c.buf[:0])
	c.require(len(c.buf) > 0, "there is no legal move")
	c.others = append(c.others[:0], c.buf...)
	slices.Sort(c.others)
	c.require(len(slices.Compact(c.others)) == len(c.buf), "a move is listed twice")
	for range 3 {
		m := c.buf[c.rand.IntN(len(c.buf))]
		for _, probe := range [...]engine.Move{m, m ^ 1<<c.rand.IntN(32), m + 1, engine.Move(c.rand.Uint64())} {
			if g.Legal(s, probe) != slices.Contains(c.buf, probe) {
				c.t.Fatalf("game %d, move %d: Legal and Moves disagree about %#x", c.number, c.move, probe)
			}
		}
	}
	c.checkView(s, actor)
	c.checkView(s, c.rand.IntN(g.Seats()))
	if c.number == 1 && c.move%wordyEvery == 0 {
		c.checkWords(s, actor)
	}
	c.require(*s == before, "looking at the state changed it")
}

// checkView requires that a sampled and a scrambled state look like s to the seat.
func (c *checker[S, V, G]) checkView(s *S, seat int) {
	var blank V
	c.view = blank
	c.game.Observe(s, seat, &c.view)
	c.game.Sample(&c.view, &c.rand, &c.other)
	c.checkAlike(s, seat, "a sample")
	if c.opt.Scramble == nil {
		c.require(c.other == *s, "a sample differs from the state, so the game has secrets and needs Options.Scramble")
		return
	}
	c.other = *s
	c.opt.Scramble(c.game, &c.other, seat, &c.rand)
	c.checkAlike(s, seat, "a scrambled state")
}

func (c *checker[S, V, G]) checkAlike(s *S, seat int, what string) {
	c.checkInvariant(&c.other)
	c.game.Observe(&c.other, seat, &c.again)
	if c.again != c.view {
		c.t.Fatalf("game %d, move %d: %s gives seat %d another view:\n%+v\n%+v", c.number, c.move, what, seat, c.view, c.again)
	}
	if c.game.Actor(s) == seat {
		c.others = c.game.Moves(&c.other, c.others[:0])
		if c.game.Actor(&c.other) != seat || !slices.Equal(c.others, c.buf) {
			c.require(false, what+" has another actor or other moves")
		}
	}
}

func (c *checker[S, V, G]) checkWords(s *S, actor int) {
	c.game.Observe(s, actor, &c.view)
	names := map[string]bool{"": true}
	for _, m := range c.buf {
		name := c.game.MoveName(&c.view, m)
		c.require(!names[name], "the name of a move is empty or doubled: "+name)
		names[name] = true
	}
	view, err := c.game.ViewJSON(&c.view)
	c.must(err)
	c.require(isObject(view), "the view is not a JSON object")
	c.must(checkScene(c.game.Scene(s), c.about, nil))
}

func isObject(data json.RawMessage) bool { return json.Valid(data) && data[0] == '{' }
