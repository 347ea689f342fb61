package deadofwinter

import (
	"fmt"
	"strings"

	"github.com/playtest/playtest/engine"
)

// MoveName words a legal move.
func (g *Game) MoveName(v *View, m engine.Move) string {
	switch a := decode(m); {
	case a.Verb == Pick:
		return g.pickName(v, a.What)
	case a.Verb == Noise:
		return "make noise"
	case a.Verb != Pass:
		return g.actionName(&v.Public, a)
	case v.Question.Ask == AskAction:
		return "end the turn"
	case v.Question.Ask == AskZombie:
		return "attract no more"
	}
	return "give nothing"
}

func (g *Game) actionName(t *Public, a Action) string {
	who, card, die := g.survivorName(a.Who), Card(a.What), fmt.Sprintf(" with a %d", a.Die)
	if a.Die == 0 {
		die = " for free"
	}
	switch a.Verb {
	case Attack:
		if a.What != 0 {
			return who + " attacks the survivor " + g.survivorName(Survivor(a.What)) + die
		}
		return who + " attacks a zombie" + die
	case Move:
		if a.Die != 0 {
			return who + " fights into the " + placeName(Place(a.What)) + die
		}
		return who + " moves to the " + placeName(Place(a.What))
	case Use:
		return "use " + g.powerName(t, Power(a.What))
	case Play:
		if a.Who != 0 {
			return "play " + g.cardName(card) + " with " + who
		}
		return "play " + g.cardName(card)
	case Bank:
		return "bank " + g.cardName(card)
	case Contribute:
		if t.Equipped.Has(card) {
			return "add to the crisis " + g.wornName(t, card)
		}
		return "add " + g.cardName(card) + " to the crisis"
	case SpendFood:
		if card != 0 {
			return fmt.Sprintf("spend the card %s to raise a %d", g.cardName(card), a.Die)
		}
		return fmt.Sprintf("spend food to raise a %d", a.Die)
	case Request:
		return "ask " + seatName(a.What) + " for a card"
	case HandOff:
		return "hand " + g.wornName(t, card) + " to " + who
	case Accuse:
		return "call a vote to exile " + seatName(a.What)
	}
	return who + " " + workWords[a.Verb] + die
}

func (g *Game) powerName(t *Public, id Power) string {
	power := &g.powers[id]
	name, siblings := power.name+"'s ability", g.cast[power.survivor].Powers
	if power.card != 0 {
		name, siblings = g.wornName(t, power.card), g.items[power.card].Powers
	}
	if len(siblings) > 1 {
		name += fmt.Sprint(", effect ", id-siblings[0]+1)
	}
	return name
}

func (g *Game) pickName(v *View, what uint8) string {
	q := &v.Question
	purpose := strings.ReplaceAll(opWords[q.For], "_", " ") + ": "
	switch q.Ask {
	case AskDraft:
		return "keep " + g.survivorName(Survivor(what))
	case AskSearch:
		return "keep " + g.cardName(Card(what))
	case AskGive:
		return "give " + g.cardName(Card(what))
	case AskCard:
		return purpose + g.cardName(Card(what))
	case AskSurvivor:
		if q.For == Boost {
			purpose = "play it with "
		}
		return purpose + g.survivorName(Survivor(what))
	case AskPlace:
		return purpose + "the " + placeName(Place(what))
	case AskEntrance:
		return purpose + entranceName(Entrance(what))
	case AskZombie:
		return "take a zombie from " + entranceName(Entrance(what))
	case AskSeat:
		return purpose + seatName(what)
	case AskDie:
		if q.Cost {
			purpose = "pay with "
		}
		return fmt.Sprint(purpose, "a ", what)
	case AskSymbol:
		return "ask for " + symbolWords[what]
	}
	name := g.Options(&v.Public)[what].name
	switch {
	case q.tie:
		return "break the tie: " + name
	case q.Ask == AskVote || q.Ask == AskExile:
		return "vote: " + name
	}
	return name
}
