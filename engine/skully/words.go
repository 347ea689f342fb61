package skully

import (
	"encoding/json"
	"fmt"
	"math/bits"
	"strconv"

	"github.com/playtest/playtest/engine"
)

// String is "Baserunner" or "Skuller".
func (role Role) String() string {
	return [...]string{Baserunner: "Baserunner", Skuller: "Skuller"}[role]
}

var statusNames = [...]string{Racing: "racing", Freed: "freed", Delayed: "delayed", Jailed: "jailed", Eliminated: "eliminated"}

func (g *Game) cellName(cell Cell) string {
	if n := g.baseNumber(cell); n > 0 {
		return fmt.Sprint("Base ", n)
	}
	return fmt.Sprint("cell ", cell)
}

// describeCell also says what is special about a cell.
func (g *Game) describeCell(cell Cell) string {
	if k := g.kinds[cell]; k != plainSpace && g.baseNumber(cell) == 0 {
		return fmt.Sprintf("%s (%s)", g.cellName(cell), kindNames[k])
	}
	return g.cellName(cell)
}

// turnOrder lists the seats, from 1.
func (g *Game) turnOrder(v *View) []int {
	seats := make([]int, g.players)
	for seat, place := range v.places[:g.players] {
		seats[place] = seat + 1
	}
	return seats
}

// MoveName words a move: "roll", "take 3", "draw from deck A".
func (g *Game) MoveName(v *View, m engine.Move) string {
	switch m {
	case FirstDie, SecondDie:
		return fmt.Sprint("take ", v.Dice[m-FirstDie])
	case CardFromA, CardFromB:
		return "take CARD and draw from deck " + deckNames[m-CardFromA]
	case DeckA, DeckB:
		return "draw from deck " + deckNames[m-DeckA]
	}
	return [...]string{
		Roll: "roll", Buy: "buy the next base", Advance: "advance with a jail-free card",
		PayBail: "pay bail", LeaveJail: "leave jail with a jail-free card", Pass: "pass",
	}[m]
}

type playerJSON struct {
	Seat        int    `json:"seat"`
	Role        string `json:"role"`
	Status      string `json:"status"`
	Cell        Cell   `json:"cell"`
	Cash        int32  `json:"cash"`
	Account     int32  `json:"account"`
	JailFree    int    `json:"jail_free_cards"`
	FailedRolls uint8  `json:"failed_jail_rolls"`
}

type cardJSON struct {
	Name   string `json:"name"`
	Effect string `json:"effect"`
	By     int    `json:"by,omitempty"`
	Left   int    `json:"left"`
}

type dieJSON struct {
	Face string `json:"face"`
	// Target is left out for CARD, and for a face that is illegal.
	Target *Cell `json:"target,omitempty"`
}

type viewJSON struct {
	Turn      uint16                `json:"turn"`
	Seat      int                   `json:"seat"`
	TurnOrder []int                 `json:"turn_order"`
	Dice      []dieJSON             `json:"dice,omitempty"`
	Players   []playerJSON          `json:"players"`
	Decks     map[string][]cardJSON `json:"decks"`
	Track     map[string][]int      `json:"track"`
	Sides     [2][]string           `json:"dice_sides"`
	Prices    map[string]int32      `json:"prices"`
}

var effectNames = [...]string{
	forward: "forward", back: "back", forwardBases: "forward_bases", backBases: "back_bases", GoToJail: "jail", JailFree: "jail_free",
}

// ViewJSON gives the players, the dice to choose from, the cards that can still
// be drawn, and the content that a bot needs to plan.
func (g *Game) ViewJSON(v *View) (json.RawMessage, error) {
	out := viewJSON{
		Turn: v.Turn, Seat: int(v.Seat) + 1, TurnOrder: g.turnOrder(v),
		Decks: map[string][]cardJSON{"A": g.cardsLeft(v, 0), "B": g.cardsLeft(v, 1)}, Track: map[string][]int{},
		Sides:  [2][]string{faceNames(g.settings.Dice.First), faceNames(g.settings.Dice.Second)},
		Prices: map[string]int32{"attack": g.prices.Attack, "base": g.prices.Base, "bail": g.prices.Bail},
	}
	if v.Offers(FirstDie) || v.Offers(SecondDie) || v.Offers(CardFromA) {
		for _, face := range v.Dice {
			die := dieJSON{Face: face.String()}
			if to := g.Target(v, face); to != NoCell {
				die.Target = &to
			}
			out.Dice = append(out.Dice, die)
		}
	}
	for seat, p := range v.Players[:g.players] {
		out.Players = append(out.Players, playerJSON{
			seat + 1, p.Role.String(), statusNames[p.Status], p.Cell, p.Cash, p.Account, p.cardsHeld(), p.FailedRolls,
		})
	}
	for _, list := range g.settings.Track.lists() {
		out.Track[list.key] = append([]int{}, list.cells...)
	}
	return json.Marshal(out)
}

func (p *Player) cardsHeld() int { return int(p.JailFree[0]) + int(p.JailFree[1]) }

// cardsLeft counts the copies of each card that the next draw could bring.
func (g *Game) cardsLeft(v *View, d int) (kinds []cardJSON) {
	pile := g.drawable(v, d)
	for _, card := range g.settings.Decks.both()[d] {
		left := bits.OnesCount64(pile & (1<<card.Copies - 1))
		kinds = append(kinds, cardJSON{string(card.Name), effectNames[card.Effect], card.By, left})
		pile >>= card.Copies
	}
	return kinds
}

// Scene shows the pieces on the track, a Skuller's with an S. Those that are off
// it stand in the jail.
func (g *Game) Scene(s *State) engine.Scene {
	v := &s.view
	panel := engine.Panel{Title: "Track"}
	var facts []engine.Fact
	for seat, p := range v.Players[:g.players] {
		name := fmt.Sprint("Seat ", seat+1)
		facts = append(facts, engine.Fact{Name: name, Value: g.describePlayer(&p, v.skulls[seat])})
		mark := engine.Mark{Cell: int(p.Cell), Kind: engine.MarkPiece, Label: strconv.Itoa(seat + 1), Name: fmt.Sprint(name, ", ", p.Role), Seat: seat}
		if p.Role == Skuller {
			mark.Label = "S" + mark.Label
		}
		if p.Status == Jailed || p.Status == Freed {
			mark.Cell = int(g.last) + 1
		}
		if p.Status != Eliminated {
			panel.Marks = append(panel.Marks, mark)
		}
	}
	for d, name := range deckNames {
		facts = append(facts, count("Cards in deck "+name, bits.OnesCount64(g.drawable(v, d))))
	}
	return engine.Scene{Panels: []engine.Panel{panel}, Facts: facts}
}

func (g *Game) describePlayer(p *Player, skulls uint8) string {
	where := g.cellName(p.Cell)
	text := [...]string{
		Racing:     fmt.Sprintf("%v on %s", p.Role, where),
		Freed:      fmt.Sprintf("%v, free to resume from %s", p.Role, where),
		Delayed:    fmt.Sprintf("%v on %s, to miss a turn", p.Role, where),
		Jailed:     fmt.Sprintf("%v in jail, failed rolls %d", p.Role, p.FailedRolls),
		Eliminated: "eliminated",
	}[p.Status]
	text += fmt.Sprintf("; cash $%d, account $%d", p.Cash, p.Account)
	if p.hasCard() {
		text += fmt.Sprint(", jail-free cards ", p.cardsHeld())
	}
	if skulls > 0 {
		text += "; wins a skull"
	}
	return text
}
