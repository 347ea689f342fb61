// Package policies is the contract between a bot and the rest of playtest. It
// also holds the two bots that play any game: random and mcts.
//
// [Define] joins a game's rules with its bots, for cmd.Main.
package policies

import "github.com/playtest/playtest/engine"

// A Policy plays one seat on one worker, game after game. It sees only the view
// V. It allocates nothing in play, scores in integers so that every processor
// agrees, and carries nothing from one game to the next that affects a choice.
type Policy[V any] interface {
	// Reset starts a game, with the only randomness that the bot may use.
	Reset(r engine.Rand)
	// Choose returns one of two or more legal moves; it is not asked about a
	// forced one. It must not change v or legal, or keep them.
	Choose(v *V, legal []engine.Move) engine.Move
}

// A Planner is a Policy that finds its own moves. It gets Plan in place of
// Choose, at every decision, forced or not, and no list is built for it.
type Planner[V any] interface {
	Policy[V]
	Plan(v *V) engine.Move
}

// A Bot declares a way to play the game G, whose view is V.
type Bot[G, V any] struct {
	Name, Help string
	// Version goes up whenever the bot might choose differently. Results record it.
	Version int
	// Budget is the range of N in name:N. A bot that takes no N leaves it zero.
	Budget Budget
	// Team makes one Policy play all the seats that name this bot, so that it
	// can plan for them once. It is only for games with no secret between seats.
	Team bool
	// New prepares for one arm, and returns a function that makes a Policy for
	// each seat of each worker. What New builds is shared, and must not change.
	New func(g G, n int) func() Policy[V]
}

// A Budget is a bot's one number. For a search it counts work, never time.
type Budget struct{ Min, Max, Default int }
