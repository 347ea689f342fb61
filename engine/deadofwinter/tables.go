package deadofwinter

import "github.com/playtest/playtest/engine/internal/effect"

// A Game is Dead of Winter under one choice of settings. Its tables of cards are
// indexed from 1.
type Game struct {
	settings           Settings
	seats              int
	coop               bool
	starterItems, kept int // what each player starts with
	topMorale          int
	board              [Places]Location
	exposureDie        []exposure

	cast             []Character
	survivorDeck     Crowd
	items            []Item
	decks            [Places]Set[Card] // the colony's is the starter deck
	bySymbols        [1 << Symbols]Set[Card]
	objectives       []objective // from 0
	secretGoals      []secretGoal
	loyal, betrayals []uint8
	exileGoals       []exileGoal
	crises           []Crisis
	crossroads       []crossroads
	ids              struct{ survivors, items, goals, exiles, crises, crossroads []int }

	powers                        []power
	listening                     [triggers]Set[Power]
	gearPassives, limitedPassives Set[Power]
	program                       []step
	choices                       [][]Option

	layout *layout
	metrics
}

// A Character is a survivor card. Callers must not change it.
type Character struct {
	// Attack and Search are the least dice for those actions.
	Attack, Search uint8
	Powers         []Power

	name      string
	influence int
	passives  []Power
}

// An Item is an item card. Callers must not change it.
type Item struct {
	Symbol Symbol
	// Deck is where the card starts; the colony stands for the starter deck.
	Deck Place
	// Gist is what playing it does, for a die of Die or more if that is not 0.
	Gist Gist
	Die  uint8
	// NeedsSurvivor is true if a survivor must play it. One that Equips stays with
	// that survivor, and lends its Powers.
	NeedsSurvivor, Equips bool
	Powers                []Power

	name   string
	class  itemClass
	script *script
	twins  Set[Card] // the copies with lower numbers
}

// An Ability is what a power does. Callers must not change it.
type Ability struct {
	// Die is the least die that it costs, or 0.
	Die  uint8
	Gist Gist

	when           trigger
	once, optional bool
	script         *script
	traits         Traits
}

// A power is an ability on one card: a survivor, an item or, with neither, the
// main objective.
type power struct {
	*Ability
	name     string
	survivor Survivor
	card     Card
}

// A Crisis is a crisis card. Callers must not change it.
type Crisis struct {
	Symbols        Mask[Symbol]
	Penalty, Bonus Gist

	name           string
	need           effect.Amount
	penalty, bonus *script
}

// An Option is one answer to a choice or a vote.
type Option struct {
	Gist Gist

	name   string
	script *script
}

type objective struct {
	name           string
	morale, rounds int
	setup          *script
	goal           test
	bankable       Set[Card]
	powers         []Power
}

type secretGoal struct {
	name    string
	betrays bool
	goal    *test
	key     int // among the goals of its role
}

type exileGoal struct {
	name            string
	loyal, betrayer *test
}

// A crossroads card without a script is a blank.
type crossroads struct {
	name     string
	when     trigger
	survivor Survivor
	script   *script
}

// Seats is the number of players.
func (g *Game) Seats() int { return g.seats }

// Location is the room in a place.
func (g *Game) Location(at Place) *Location { return &g.board[at] }

// Cast is the survivor cards, indexed by Survivor.
func (g *Game) Cast() []Character { return g.cast }

// Items is the item cards, indexed by Card.
func (g *Game) Items() []Item { return g.items }

// CardsWith is the set of cards that have any of the symbols. Callers must not change it.
func (g *Game) CardsWith(symbols Mask[Symbol]) *Set[Card] { return &g.bySymbols[symbols&anySymbol] }

// Ability is what a power does.
func (g *Game) Ability(id Power) *Ability { return g.powers[id].Ability }

// Bearer is the survivor who has a power, or 0.
func (g *Game) Bearer(t *Public, id Power) Survivor {
	return g.powers[id].survivor | t.Holder[g.powers[id].card]
}

// Actions is the set of action abilities that are in play and not used up.
func (g *Game) Actions(t *Public) Set[Power] {
	ready := t.live.within(&g.listening[onAction])
	ready.removeAll(&t.used)
	return ready
}

// Crisis is this round's crisis.
func (g *Game) Crisis(t *Public) *Crisis { return &g.crises[t.crisis] }

// Options are those of the choice or vote that is being asked.
func (g *Game) Options(t *Public) []Option { return g.choices[t.Question.choice] }

// Bankable is the set of cards that may go under the main objective. Callers must not change it.
func (g *Game) Bankable(t *Public) *Set[Card] { return &g.objectives[t.objective].bankable }

// KillReward is what the main objective does each time that a zombie is killed.
func (g *Game) KillReward(t *Public) Gist {
	for _, id := range g.objectives[t.objective].powers {
		if g.powers[id].when == onZombieKilled {
			return g.powers[id].Gist
		}
	}
	return nil
}

// ExposureOdds is the chance of each harm on the exposure die, in thousandths.
func (g *Game) ExposureOdds() (wound, frostbite, bite int) {
	die := g.settings.Board.Exposure
	return 1000 * die.Wound / die.sides(), 1000 * die.Frostbite / die.sides(), 1000 * die.Bite / die.sides()
}

// playing holds the seats that are not out (DW-71).
func (g *Game) playing(t *Public) Mask[Seat] { return (1<<g.seats - 1) &^ t.Out }

// Members holds the seats that are neither exiled nor out.
func (g *Game) Members(t *Public) Mask[Seat] { return g.playing(t) &^ t.Exiled }

// neighbour is the next seat that is not out: 1 step is to the left, and -1 to the right.
func (g *Game) neighbour(t *Public, seat Seat, step int) Seat {
	for range g.seats {
		if seat = Seat((int(seat) + step + g.seats) % g.seats); !t.Out.Has(seat) {
			break
		}
	}
	return seat
}
