package deadofwinter

import (
	"github.com/playtest/playtest/engine"
	dow "github.com/playtest/playtest/engine/deadofwinter"
	"github.com/playtest/playtest/policies/deadofwinter/internal/player"
)

// stances are the ways in which the expert may play one turn, each a change to its
// weights. The first is its habit. They are set by reasoning.
var stances = [...]func(w *player.Weights){
	func(*player.Weights) {},
	func(w *player.Weights) { w.Goal, w.Hurry, w.RiskPct = 3*w.Goal, 3*w.Hurry, w.RiskPct/2 },         // rush the objective
	func(w *player.Weights) { w.Goal, w.Hurry, w.SoonPct = w.Goal/4, w.Hurry/4, 2*w.SoonPct },         // dig in
	func(w *player.Weights) { w.CrisisPct, w.HopePct = 3*w.CrisisPct, 2*w.HopePct },                   // avert the crisis
	func(w *player.Weights) { w.CrisisPct, w.Food = 0, 2*w.Food },                                     // save the cards
	func(w *player.Weights) { w.RiskPct, w.Noise = 4*w.RiskPct, 3*w.Noise },                           // take no chances
	func(w *player.Weights) { w.RiskPct, w.StayPct, w.Urgent = w.RiskPct/4, 2*w.StayPct, 4*w.Urgent }, // get about
	func(w *player.Weights) { w.Own *= 6 },                                                            // look after its own goal
}

const (
	// teamBonus is what the colony's success adds to a loyal player's reward in a
	// search. It steadies the search, since a player's own goal often turns on luck.
	teamBonus = 2500
	// habitBonus is the lead in each playout that another choice must make up.
	habitBonus = 30
	// redraws bounds the search for a world with a given betrayer.
	redraws = 16
)

// The expert plays as greedy does, with teamwork. Before each of its turns, and at
// each option of a card, it plays the rest of the game out in worlds that fit its view.
type expert struct {
	game     *dow.Game
	playouts int
	rand     engine.Rand
	self     *player.Player
	turn     int // the last for which it chose a stance

	cast        []*player.Player // who plays each seat in a playout
	world, copy dow.State
	view        dow.View
}

func newExpert(g *dow.Game, playouts int) func() policy {
	lore, style := player.Study(g), player.Style{Weights: player.Tuned, Teamwork: true}
	return func() policy {
		b := &expert{game: g, playouts: playouts, self: player.New(lore, style)}
		for range g.Seats() {
			b.cast = append(b.cast, player.New(lore, player.Style{Weights: player.Tuned}))
		}
		return b
	}
}

func (b *expert) Reset(r engine.Rand) {
	b.rand, b.turn, b.self.Weights = r, -1, player.Tuned
	b.self.Reset(r)
}

func (b *expert) Choose(v *dow.View, _ []engine.Move) engine.Move { return b.Plan(v) }

// A trial is one thing that the expert might do: an answer to give, or a stance.
type trial struct {
	answer  engine.Move
	answers bool
	stance  int
	score   int
}

func (b *expert) Plan(v *dow.View) engine.Move {
	var room [len(stances)]trial
	trials := room[:0]
	switch q := &v.Question; {
	case q.Ask == dow.AskAction && b.turn != int(v.Round):
		for stance := range stances {
			trials = append(trials, trial{stance: stance})
		}
		b.turn, b.self.Weights = int(v.Round), player.Tuned
		stances[b.best(v, trials).stance](&b.self.Weights)
		b.self.Reset(b.rand)
	case q.Ask == dow.AskOption:
		trials = append(trials, trial{answer: b.self.Plan(v), answers: true})
		for options := q.Options; options != 0; options &= options - 1 {
			if m := (dow.Action{Verb: dow.Pick, What: options.First()}).Code(); m != trials[0].answer {
				trials = append(trials, trial{answer: m, answers: true})
			}
		}
		return b.best(v, trials).answer
	case v.Active != v.Seat:
		b.self.Weights = player.Tuned
	}
	return b.self.Plan(v)
}

// best finds the best trial by successive halving. All trials of one heat meet the
// same worlds and the same luck. The first is the habit, and wins close calls.
func (b *expert) best(v *dow.View, trials []trial) trial {
	const heats = 3
	habit := trials[0]
	for ; len(trials) > 1; trials = trials[:(len(trials)+1)/2] {
		for range max(1, b.playouts/heats/len(trials)) {
			b.imagine(v)
			luck := b.rand.Chance()
			for i := range trials {
				t := &trials[i]
				if t.score += b.playOut(v, t, luck); t.stance == habit.stance && t.answer == habit.answer {
					t.score += habitBonus
				}
			}
		}
		for i := 1; i < len(trials); i++ {
			for j := i; j > 0 && trials[j].score > trials[j-1].score; j-- {
				trials[j], trials[j-1] = trials[j-1], trials[j]
			}
		}
	}
	return trials[0]
}

// imagine draws a world that fits the view, with the betrayer where a loyal player's
// suspicion would put them.
func (b *expert) imagine(v *dow.View) {
	g, suspect := b.game, engine.Nobody
	if g.Betrays(&v.Secrets) || v.Unmasked != 0 {
		g.Sample(v, &b.rand, &b.world)
		return
	}
	draw := b.rand.IntN(100)
	for seat, percent := range b.self.Suspects(v) {
		if draw >= 0 && draw < percent {
			suspect = seat
		}
		draw -= percent
	}
	for range redraws {
		if g.Sample(v, &b.rand, &b.world); b.betrayer() == suspect {
			return
		}
	}
}

// betrayer is the seat that betrays in the imagined world, or Nobody.
func (b *expert) betrayer() int {
	for seat := range b.game.Seats() {
		if b.game.Observe(&b.world, seat, &b.view); b.game.Betrays(&b.view.Secrets) {
			return seat
		}
	}
	return engine.Nobody
}

func (b *expert) playOut(v *dow.View, t *trial, luck engine.Chance) int {
	g, s, self := b.game, &b.copy, b.cast[v.Seat]
	*s = b.world
	for _, p := range b.cast {
		p.Teamwork = p == self
		p.Reset(b.rand)
	}
	if stances[t.stance](&self.Weights); t.answers {
		g.Apply(s, t.answer, luck, nil)
	}
	for seat := g.Actor(s); seat != engine.Over; seat = g.Actor(s) {
		g.Observe(s, seat, &b.view)
		if seat == int(v.Seat) && (b.view.Round != v.Round || b.view.Active != v.Seat) {
			self.Weights = player.Tuned // the stance lasts for the turn
		}
		g.Apply(s, b.cast[seat].Plan(&b.view), luck, nil)
	}
	self.Weights = player.Tuned
	outcome := g.Outcome(s)
	score := int(outcome.Reward[v.Seat])
	if outcome.Won && !g.Betrays(&v.Secrets) && !v.Exiled.Has(v.Seat) {
		score += teamBonus
	}
	return score
}
