package skully

import (
	"slices"

	"github.com/playtest/playtest/engine"
)

// rollForOrder ranks the players by the total of two normal dice (SK-2). Those
// who tie roll again, for the places that they share.
func (r referee) rollForOrder(c engine.Chance) {
	// ahead counts the players known to go before each seat; equal counts tie.
	var ahead [maxPlayers]uint8
	for attempt, tied := 0, uint8(1)<<r.players-1; tied != 0; attempt++ {
		var totals [maxPlayers]int
		for seat := range r.players {
			if tied>>seat&1 != 0 {
				totals[seat] = r.rollOrderDice(c, attempt, seat)
			}
		}
		before := ahead
		for seat := range r.players {
			for rival := range r.players {
				ahead[seat] += bit(before[rival] == before[seat]) & bit(totals[rival] > totals[seat])
			}
		}
		tied = r.ties(ahead)
	}
	if r.settings.OrderBySeat {
		starter := slices.Index(ahead[:], 0)
		for seat := range r.players {
			ahead[seat] = uint8((seat - starter + r.players) % r.players)
		}
	}
	r.seat(ahead)
	if r.tally.Recording() {
		r.tellOrder()
	}
}

// seat fixes the turn order, as if the last player had just had a turn.
func (r referee) seat(places [maxPlayers]uint8) {
	var order [maxPlayers]uint8
	for seat, place := range places[:r.players] {
		order[place] = uint8(seat)
	}
	r.places, r.Seat = places, order[r.players-1]
	for _, seat := range order[:r.players] {
		r.follower[r.Seat], r.Seat = seat, seat
	}
}

func (r referee) rollOrderDice(c engine.Chance, attempt, seat int) int {
	sides := r.settings.Dice.OrderSides
	first, second := c.Roll(orderDice, attempt, 2*seat, sides)+1, c.Roll(orderDice, attempt, 2*seat+1, sides)+1
	if r.tally.Recording() {
		r.tellOrderRoll(seat, first, second)
	}
	return first + second
}

// ties has a bit for each seat that shares a place which matters.
func (r referee) ties(ahead [maxPlayers]uint8) (tied uint8) {
	var sharing [maxPlayers]uint8
	for _, place := range ahead[:r.players] {
		sharing[place]++
	}
	for seat, place := range ahead[:r.players] {
		if place == 0 || !r.settings.OrderBySeat {
			tied |= bit(sharing[place] > 1) << seat
		}
	}
	return tied
}
