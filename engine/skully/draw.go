package skully

import (
	"math"
	"math/bits"
	"slices"

	"github.com/playtest/playtest/engine"
)

// maxChain bounds the draws of one turn where they chain, since cards may send a
// piece to and fro between two draw spaces for ever.
const maxChain = 10

// A deck numbers its cards from 0, copies included. Sets of them are bit sets.
type deck struct {
	cards         []deckCard
	all, jailFree uint64
}

type deckCard struct {
	*Card
	// id addresses the card's luck in a shuffle. It depends only on what the card
	// does and on which copy it is, so adding, removing or renaming one card leaves
	// the others in their order.
	id int
	// targets is Game.CardTarget by cell and role.
	targets [][2]Cell
}

func (g *Game) newDeck(kinds []Card) (d deck) {
	dealt := map[int]int{} // copies so far, by action
	for line := range kinds {
		card, targets := &kinds[line], make([][2]Cell, g.last+1)
		for cell := range g.last + 1 {
			targets[cell] = [2]Cell{g.CardTarget(card, Baserunner, cell), g.CardTarget(card, Skuller, cell)}
		}
		action := int(card.Effect)<<8 | card.By
		for range card.Copies {
			d.all |= 1 << len(d.cards)
			if card.Effect == JailFree {
				d.jailFree |= 1 << len(d.cards)
			}
			d.cards = append(d.cards, deckCard{card, action*maxCards + dealt[action], targets})
			dealt[action]++
		}
	}
	return d
}

// A pileOrder ranks a deck's cards by their numbers: the lowest rank is on top.
// Finding that at each draw costs less than sorting cards of which most are never
// drawn.
type pileOrder [maxCards]uint32

const (
	// rankSides is the size of the die that a shuffle rolls for each card.
	rankSides = 1 << 25
	notInPile = math.MaxUint32
)

var emptyPile = pileOrder(slices.Repeat([]uint32{notInPile}, maxCards))

// rank holds a card's number below its roll, which also breaks the rare tie.
func rank(roll, number int) uint32 { return uint32(roll*maxCards + number) }

// drawable is the set that a deck's next card comes from: its pile or, if that
// is empty, its discards, which are all the cards that no player holds.
func (g *Game) drawable(v *View, d int) uint64 {
	if v.piles[d] != 0 {
		return v.piles[d]
	}
	discarded := g.decks[d].jailFree
	for i := range v.Players {
		for range v.Players[i].JailFree[d] {
			discarded &= discarded - 1
		}
	}
	return g.decks[d].all&^g.decks[d].jailFree | discarded
}

// shuffle turns an empty deck's discards into its new pile.
func (r referee) shuffle(s *State, d int, c engine.Chance) {
	r.piles[d] = r.drawable(r.View, d)
	ranks, cards, purpose := &s.ranks[d], r.decks[d].cards, shuffleA+engine.Purpose(d)
	*ranks = emptyPile
	for pile, round := r.piles[d], int(s.shuffles[d]); pile != 0; pile &= pile - 1 {
		number := bits.TrailingZeros64(pile)
		ranks[number] = rank(c.Roll(purpose, round, cards[number].id, rankSides), number)
	}
	if r.tally.Recording() && s.shuffles[d] > 0 {
		r.tellShuffle(d)
	}
	s.shuffles[d]++
}

// takeTop removes the card of the lowest rank from a pile, and returns its number.
// Inlined, where its result indexes a table, min would compile to a branch that
// luck decides.
//
//go:noinline
func (p *pileOrder) takeTop(deckSize int) int {
	top := uint32(notInPile)
	for i := 0; i < deckSize && i < maxCards-3; i += 4 {
		top = min(top, min(p[i], p[i+1]), min(p[i+2], p[i+3]))
	}
	p[top%maxCards] = notInPile
	return int(top % maxCards)
}

func (r referee) offerDecks() { r.offered = 1<<DeckA | 1<<DeckB }

// draw takes the top card of the chosen deck, and does as it says (SK-4).
func (r referee) draw(s *State, d int, c engine.Chance) {
	if r.piles[d] == 0 {
		r.shuffle(s, d, c)
	}
	number := s.ranks[d].takeTop(len(r.decks[d].cards))
	r.piles[d] &^= 1 << number
	r.draws++
	card, p := &r.decks[d].cards[number], r.Mover()
	r.tally.Count(r.cardsDrawn, d, 1)
	if r.tally.Recording() {
		r.tellDraw(d, card.Card)
	}
	switch to := card.targets[p.Cell][p.Role%2]; {
	case to != NoCell:
		r.land(to, true)
	case card.Effect == GoToJail:
		r.arrest(p)
	case card.Effect == JailFree:
		p.JailFree[d]++
	default:
		r.loseTurn(cardOffTrack)
	}
}

// discardJailFree gives up a held card: one from deck A, if there is one.
func (p *Player) discardJailFree() {
	p.JailFree[bit(p.JailFree[0] == 0)]--
}
