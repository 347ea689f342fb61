package deadofwinter

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"
)

// enum returns the words of a field's enum tag.
func enum[T any](field string) []string {
	f, _ := reflect.TypeFor[T]().FieldByName(field)
	return strings.Split(f.Tag.Get("enum"), ",")
}

var (
	opWords       = enum[stepText]("Do")
	siteWords     = enum[stepText]("Where")
	symbolWords   = enum[stepText]("Symbols")
	verbWords     = enum[stepText]("Action")
	triggerWords  = enum[effectText]("When")
	counterWords  = enum[conditionText]("Count")
	exposureWords = enum[conversion]("From")

	causeWords = []string{
		byBite: "bites", byWounds: "wounds", byOverrun: "overruns", byCrisis: "crises", byCard: "other cards",
		byHunger: "hunger", byWaste: "waste", byExiles: "wrongful exiles",
	}
	deathWords  = []string{byBite: "of a bite", byWounds: "of wounds", byOverrun: "in an overrun", byCrisis: "in the crisis", byCard: "by a card's effect"}
	endingWords = []string{objectiveMet: "main objective met", moraleGone: "out of morale", roundsGone: "out of rounds", everyoneOut: "every player out"}
	crisisWords = []string{crisisFailed: "failed", crisisAverted: "averted", crisisExceeded: "averted with the bonus"}
	workKinds   = []string{Attack: "attack", Search: "search", Barricade: "build", Clean: "clean", Attract: "attract"}
	workWords   = []string{Attack: "attacks", Search: "searches", Barricade: "builds", Clean: "cleans", Attract: "attracts zombies"}
	supplyWords = []string{ChangeFood: "food", ChangeStarvation: "starvation", ChangeHelpless: "number of helpless", ChangeTokens: "number of objective tokens"}
	askWords    = []string{
		askNothing: "nothing", AskAction: "action", AskDraft: "draft", AskSearch: "search", AskGive: "give", AskCard: "card",
		AskSurvivor: "survivor", AskPlace: "place", AskEntrance: "entrance", AskZombie: "zombie", AskSeat: "seat", AskDie: "die",
		AskSymbol: "symbol", AskOption: "option", AskVote: "vote", AskExile: "exile", AskBite: "bite",
	}
)

func seatName(seat Seat) string { return fmt.Sprint("seat ", seat+1) }

func placeName(at Place) string {
	if at == nowhere {
		return "road"
	}
	return strings.ReplaceAll(siteWords[at], "_", " ")
}

// entranceNames is built once, since an event's facts are gathered even when none is told.
var entranceNames = func() (all [entrances]string) {
	for e := range Entrance(entrances) {
		if all[e] = "the " + placeName(e.Place()); e.Place() == Colony {
			all[e] = fmt.Sprint("colony entrance ", e+1)
		}
	}
	return all
}()

func entranceName(e Entrance) string { return entranceNames[e] }

func (g *Game) survivorName(who Survivor) string {
	if who == 0 {
		return "a helpless survivor"
	}
	return g.cast[who].name
}

// cardName tells a card from all that a player might hold but its copies.
func (g *Game) cardName(card Card) string {
	item := &g.items[card]
	if item.Deck == Colony {
		return item.name + " [starter]"
	}
	return item.name
}

func (g *Game) cardNames(cards Set[Card]) []string {
	all := []string{}
	for card := cards.Next(0); card != 0; card = cards.Next(card) {
		all = append(all, g.cardName(card))
	}
	return all
}

// wornName numbers a piece of equipment, since its copies may differ in their use.
func (g *Game) wornName(t *Public, card Card) string {
	return fmt.Sprintf("%s's %s #%d", g.survivorName(t.Holder[card]), g.items[card].name, card)
}

func list(words []string) string {
	if len(words) == 0 {
		return "nothing"
	}
	return strings.Join(words, ", ")
}

// ess is the ending of a noun that follows a number.
func ess(n int) string {
	if n == 1 {
		return ""
	}
	return "s"
}

func faceList(faces []int) string {
	if len(faces) == 0 {
		return "none"
	}
	return list(names(faces, func(face *int) string { return strconv.Itoa(*face) }))
}

func symbolNames(symbols Mask[Symbol]) (words []string) {
	for ; symbols != 0; symbols &= symbols - 1 {
		words = append(words, symbolWords[symbols.First()])
	}
	return words
}

func symbolList(symbols Mask[Symbol]) string { return strings.Join(symbolNames(symbols), " or ") }

func (d *Dice) list() []int {
	faces := []int{}
	for face, n := range d {
		for range n {
			faces = append(faces, face)
		}
	}
	return faces
}

func (s *secretGoal) role() string {
	if s.betrays {
		return "betrayal"
	}
	return "loyal"
}

func (g *Game) roleOf(own *Secrets) string {
	role := "a loyal player"
	if g.Betrays(own) {
		role = "the betrayer"
	}
	if own.goal != 0 {
		role += " with " + g.secretGoals[own.goal].name
	}
	if own.exiledGoal != 0 {
		role += ", exiled with " + g.exileGoals[own.exiledGoal].name
	}
	return role
}
