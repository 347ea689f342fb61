package deadend

import (
	"slices"
	"testing"
)

// nearTraps has heir 0 one step from the bookcase, and heir 1 two from the statue.
const nearTraps = "R5 D5"

func TestDE17_DeadPortraitsAreRemovedAsTheyShow(t *testing.T) {
	r := midgame(t, nearTraps).bury(1, 2).give(0, "wild").move(0, 1, "R4").play("wild")
	equal(t, "after the portrait's heir died", r.t.Portrait, 3)
	equal(t, "after doubles", r.bury(4).roll(1, 1).do(ChangePortrait).t.Portrait, 5)
}

func TestDE18_AMatchingCardMayBePlayedOnLanding(t *testing.T) {
	r := midgame(t, nearTraps).give(0, "stairs", "statue", "statue-bookcase").give(1, "wild").move(1, 2, "D3")
	equal(t, "the moves", r.offered(), "play statue, play statue-bookcase, draw, pass")
	equal(t, "crossing a trap", midgame(t, "D4").move(0, 2, "D2").t.Phase, PhasePick)
}

func TestDE19_ADrawThatMatchesMayBePlayedAtOnce(t *testing.T) {
	r := midgame(t, nearTraps).stack("statue").move(1, 2, "D3").do(Draw)
	equal(t, "the moves", r.offered(), "play the drawn card, keep the drawn card")
	equal(t, "alive", r.do(PlayDrawn).t.Alive.Has(1), false)
	r = midgame(t, nearTraps).stack("stairs").move(1, 2, "D3").do(Draw)
	equal(t, "the moves without a match", r.offered(), "keep the drawn card")
}

func TestRuling_MustDraw(t *testing.T) {
	r := midgame(t, nearTraps, "must_draw=on").give(0, "wild").move(1, 2, "D3")
	equal(t, "the moves", r.offered(), "play wild, draw")
	r = midgame(t, nearTraps, "must_draw=on", "deck.detective_cards=0", "deck.trap_cards.*.copies=0").move(1, 2, "D3")
	equal(t, "the moves with nothing to draw", r.offered(), "pass")
}

func TestDE20_AnUnplayedDrawGoesToTheHandUnseen(t *testing.T) {
	draw := func(top, under string) *rig { return midgame(t, nearTraps).stack(top, under).move(1, 2, "D3").do(Draw) }
	match, miss := draw("statue", "stairs"), draw("stairs", "statue")
	equal(t, "a rival's view while the mover decides", *match.view(1), *miss.view(1))
	equal(t, "a rival's view afterwards", *match.do(KeepDrawn).view(1), *miss.do(KeepDrawn).view(1))
	equal(t, "the card in hand", match.s.hands[0][match.design("statue")], 1)
	equal(t, "the size of the hand", match.view(1).HandSizes[0], 1)
	equal(t, "alive", match.t.Alive.Has(1), true)
}

func TestRuling_HandLimit(t *testing.T) {
	keep := func(limit string) *rig {
		return midgame(t, nearTraps, limit).give(0, "wild", "stairs").stack("fireplace").move(1, 2, "D3").do(Draw, KeepDrawn)
	}
	equal(t, "at the limit", keep("hand_limit=3").t.Phase, PhasePick)
	r := keep("hand_limit=2")
	equal(t, "the moves", r.offered(), "discard wild, discard stairs, discard fireplace")
	equal(t, "the hand", r.do(Discard(r.design("stairs"))).t.HandSizes[0], 2)
	equal(t, "the discards", r.t.Discards[r.design("stairs")], 1)
}

func TestDE21_ACardKillsAndTheTrapWorksAgain(t *testing.T) {
	r := midgame(t, "D4 D5").give(0, "statue", "stairs-statue").move(0, 1, "D3").play("statue")
	equal(t, "the face-up discard", r.view(2).Discards[r.design("statue")], 1)
	r.move(1, 2, "D3").play("stairs-statue")
	equal(t, "the living", r.t.Alive, 0b1111_1111_1100)
	equal(t, "the hand", r.t.HandSizes[0], 0)
}

func TestDE22_AWildCardMatchesEveryTrap(t *testing.T) {
	for from, trap := range map[string]string{"B14": "B15", "K11": "K12", "R10": "R11", "D4": "D3", "R5": "R4"} {
		equal(t, "alive on "+trap, midgame(t, from).give(0, "wild").move(0, 1, trap).play("wild").t.Alive.Has(0), false)
	}
}

func drawThenLand(t *testing.T, assignments ...string) *rig {
	r := midgame(t, nearTraps, assignments...).give(0, "wild").stack("stairs", "bookcase").move(1, 2, "D3").do(Draw)
	equal(t, "an older card after the draw", r.legal(Play(r.design("wild"))), false)
	return r.do(KeepDrawn).move(0, 1, "R4")
}

func TestDE23_NoOlderCardAfterADraw(t *testing.T) {
	equal(t, "at the next landing", drawThenLand(t).offered(), "play wild, draw, pass")
}

func TestRuling_DrawLocksTurn(t *testing.T) {
	r := drawThenLand(t, "draw_locks_turn=on")
	equal(t, "at the next landing", r.offered(), "draw, pass")
	equal(t, "in the next turn", r.do(Draw, PlayDrawn).t.HandLocked, false)
}

func TestDE24_OnlyThePawnJustMovedCanDie(t *testing.T) {
	r := midgame(t, "R4 D5 Q8").give(0, "bookcase").move(1, 2, "D3")
	equal(t, "with another pawn on the bookcase, and a die left", r.offered(), "draw, pass")
	r.do(Pass).move(2, 1, "Q7").give(1, "wild")
	equal(t, "a card in the next turn", r.legal(Play(r.design("wild"))), false)
}

func TestDE25_ADetectiveCardMovesHimAndIsReplaced(t *testing.T) {
	r := midgame(t, nearTraps).stack("detective", "detective", "stairs", "detective").move(1, 2, "D3")
	before := r.t.Discards[Detective]
	r.do(Draw)
	equal(t, "the detective's step", r.t.DetectiveAt, 2)
	equal(t, "the cards discarded", r.t.Discards[Detective]-before, 2)
	equal(t, "the card drawn", int(r.s.drawn), r.design("stairs"))
}

func TestDE26_AnEmptyDeckIsMadeFromTheDiscards(t *testing.T) {
	r := midgame(t, nearTraps, "deck.detective_cards=0").give(1, "wild", "stairs").stack().move(1, 2, "D3").do(Draw)
	equal(t, "the deck", r.t.DeckSize, 19-2-1)
	equal(t, "the discards", r.t.Discards, Cards{})
	equal(t, "a held card in the deck", slices.Contains(r.s.deck[:], uint8(r.design("stairs"))), false)
}

func TestRuling_DetectiveOnePass(t *testing.T) {
	draw := func(assignments ...string) *rig {
		r := midgame(t, nearTraps, append(assignments, "deck.trap_cards.*.copies=0", "deck.trap_cards.wild.copies=1")...)
		return r.give(1, "wild").stack("detective", "detective").move(1, 2, "D3").do(Draw)
	}
	draw().wantWin(0, detectiveArrived)
	r := draw("detective_one_pass=on")
	equal(t, "the detective's step", r.t.DetectiveAt, 2)
	equal(t, "the phase", r.t.Phase, PhasePick)
}

func TestDE27_ADeathRevealsItsOwnerUnlessUnseen(t *testing.T) {
	r := midgame(t, nearTraps).give(0, "wild")
	equal(t, "the owner before", r.view(3).Owners[1], Unknown)
	equal(t, "the owner after", r.move(1, 2, "D3").play("wild").view(3).Owners[1], 1)
	r = midgame(t, "- - - - - - - - D5", "players=2").give(0, "wild").move(8, 2, "D3").play("wild")
	equal(t, "an unseen card, to its owner", r.view(0).Owners[8], Unknown)
}

func TestDE28_APlayerWithNoHeirIsOut(t *testing.T) {
	r := midgame(t, nearTraps).bury(5, 9).give(0, "wild").give(1, "stairs").move(1, 2, "D3").play("wild")
	equal(t, "the seats that are out", r.t.Out, 0b10)
	equal(t, "its hand", r.s.hands[1], Cards{})
	equal(t, "its card in the discards", r.t.Discards[r.design("stairs")], 1)
	equal(t, "the next seat", r.move(0, 1, "R6").t.Mover, 2)

	r = midgame(t, nearTraps).bury(4, 8).give(0, "wild").move(0, 1, "R4").play("wild")
	equal(t, "the mover, after going out with a die left", r.t.Mover, 1)
}

func TestTrapMetrics(t *testing.T) {
	r := midgame(t, nearTraps).stack("statue-bookcase").move(0, 1, "R4").do(Pass).move(1, 2, "D3").do(Draw, PlayDrawn)
	for _, want := range []struct {
		name, key string
		sum, n    int64
	}{
		{"trap_landings", "bookcase", 1, 0}, {"trap_kills", "bookcase", 0, 0}, {"trap_kills", "statue", 1, 0},
		{"trap_kill_rate", "bookcase", 0, 1}, {"trap_kill_rate", "statue", 1, 1}, {"cards_drawn", "double", 1, 0},
		{"card_kills", "double", 1, 0}, {"card_kills", "wild", 0, 0}, {"own_heirs_on_traps", "seat 1", 1, 0},
	} {
		got := r.metric(want.name, want.key)
		equal(t, want.name+"."+want.key, [2]int64{got.Sum, got.N}, [2]int64{want.sum, want.n})
	}
}
