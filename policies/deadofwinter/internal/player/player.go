// Package player is the one-step judgement that all Dead of Winter's bots share.
// A player prices morale, food, room at the entrances and cards from its view and
// its goals, and then takes the action that is worth most.
package player

import (
	"github.com/playtest/playtest/engine"
	dow "github.com/playtest/playtest/engine/deadofwinter"
)

// A Player plays one seat.
type Player struct {
	Style
	*Lore
	g *dow.Game
	v *dow.View
	prices

	stage stage
	turn  int // which turn the stage belongs to
	// wish is what the action in progress was taken for: a symbol to ask for.
	wish dow.Symbol
	// blocked is the best job that the player's dice are too low for.
	blocked job
	// stale says which prices the player's last action may have changed.
	stale staleness

	main, own []dow.Want
}

// wantRoom is more than the comparisons in any goal.
const wantRoom = 2048

// New returns a player.
func New(lore *Lore, style Style) *Player {
	return &Player{Style: style, Lore: lore, g: lore.game, main: make([]dow.Want, 0, wantRoom), own: make([]dow.Want, 0, 2*wantRoom)}
}

// Reset starts a game. The player uses no luck.
func (p *Player) Reset(engine.Rand) { p.turn = -1 }

// Choose is Plan.
func (p *Player) Choose(v *dow.View, _ []engine.Move) engine.Move { return p.Plan(v) }

// Plan answers the open question.
func (p *Player) Plan(v *dow.View) engine.Move {
	p.v = v
	ask, turn := v.Question.Ask, int(v.Round)*(dow.MaxSeats+1)+v.TurnsTaken()
	if turn != p.turn || v.Active != v.Seat || ask == dow.AskDraft || ask == dow.AskVote || ask == dow.AskOption {
		p.turn, p.stage, p.stale, p.blocked = turn, sorting, 0, job{}
		p.appraise()
	}
	if ask == dow.AskAction {
		return p.act().Code()
	}
	return p.answer().Code()
}

// Lore is what can be worked out from the cards before a game. Players share it.
type Lore struct {
	game  *dow.Game
	cast  []dow.Character
	items []dow.Item
	// odds is the share of each symbol in a location's deck, and meals the food on
	// an average food card there, in hundredths.
	odds  [dow.Places][dow.Symbols]int
	meals [dow.Places]int
	// builds is the barricades on an average card of each symbol, in hundredths.
	builds [dow.Symbols]int
	// rationSize is what each card adds to the supply, in hundredths.
	rationSize []int
	// Cards are sorted by when they are played: rations at the end of a turn, fuel
	// before a move, luck on idle dice, and the others at once.
	rations, fuel, luck, others dow.Set[dow.Card]
	// The chances of exposure, in thousandths.
	wound, frostbite, bite int
	doors                  [dow.Places]struct{ first, end dow.Entrance }
}

// Study reads a game's cards.
func Study(g *dow.Game) *Lore {
	l := &Lore{game: g, cast: g.Cast(), items: g.Items(), rationSize: make([]int, len(g.Items()))}
	l.wound, l.frostbite, l.bite = g.ExposureOdds()
	var sizes [dow.Places]int
	for card := 1; card < len(l.items); card++ {
		item, kind := &l.items[card], &l.others
		alike := g.CardsWith(1 << item.Symbol)
		for _, change := range item.Gist {
			switch alone := len(item.Gist) == 1 && !item.Equips; {
			case change.Op == dow.AddBarricades:
				l.builds[item.Symbol] += change.Hundredths / alike.Shared(alike)
			case change.Op == dow.ChangeFood:
				if l.rationSize[card] += change.Hundredths; alone {
					kind = &l.rations
				}
			case alone && change.Traits.Safe.Has(dow.Move):
				kind = &l.fuel
			case alone && change.Op >= dow.RaiseDie && change.Op <= dow.RerollDie:
				kind = &l.luck
			}
		}
		kind[card/64] |= 1 << (card % 64)
		sizes[item.Deck]++
		if l.odds[item.Deck][item.Symbol]++; item.Symbol == dow.Food {
			l.meals[item.Deck] += l.rationSize[card]
		}
	}
	for at := range dow.Place(dow.Places) {
		l.meals[at] /= max(1, l.odds[at][dow.Food])
		for symbol := range l.odds[at] {
			l.odds[at][symbol] = 100 * l.odds[at][symbol] / max(1, sizes[at])
		}
		doors := g.Location(at).Entrances
		l.doors[at].first, l.doors[at].end = doors.First(), doors.First()+dow.Entrance(doors.Len())
	}
	return l
}

// A pick is the best of the things offered to it so far.
type pick[T any] struct {
	best  T
	worth int
	found bool
}

func (p *pick[T]) offer(x T, worth int) {
	if !p.found || worth > p.worth {
		p.best, p.worth, p.found = x, worth, true
	}
}

// consider offers an action that is worth something, if it is the best yet and legal.
func (p *Player) consider(to *pick[dow.Action], a dow.Action, worth int) {
	if worth > to.worth && p.g.Allows(p.v, a) {
		to.offer(a, worth)
	}
}

// held is the hand cards that are in a set.
func (p *Player) held(cards *dow.Set[dow.Card]) (both dow.Set[dow.Card]) {
	for i := range both {
		both[i] = p.v.Hand[i] & cards[i]
	}
	return both
}
