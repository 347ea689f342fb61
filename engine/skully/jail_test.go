package skully

import "testing"

func TestSK22_ASpaceOrCardJailsABaserunner(t *testing.T) {
	lay(t, "R6, R0").take("2").want("R8 jailed, R0")
	lay(t, "R6, R0").draw(b, "go-to-jail").want("R6 jailed, R0")
	lay(t, "R6, R0").draw(a, "forward-2").want("R8 jailed, R0")
}

func TestSK23_ASkullerMissesATurnInstead(t *testing.T) {
	lay(t, "S44, R0").take("2").want("S42 delayed, R0").do(FirstDie).want("S42, R1").wantActor(2).do(FirstDie).wantActor(1)
	lay(t, "S44, R0").draw(a, "go-to-jail").want("S44 delayed, R0")
}

func TestRuling_SkullerMissesTurn(t *testing.T) {
	lay(t, "S44, R0", "skuller_misses_turn=off").take("2").want("S42, R0").do(FirstDie).wantActor(1)
}

func TestSK24_AJailFreeCardOpensTheJail(t *testing.T) {
	lay(t, "R8 card jailed, R0").wantActor(1, Roll, PayBail, LeaveJail).
		do(LeaveJail).want("R8 freed, R0").do(SecondDie).want("R10, R0").wantTally("jail_exits", "card", 1, 0)
}

func TestSK25_APairOpensTheJail(t *testing.T) {
	lay(t, "R8 jailed, R0").throw("4/4").want("R12, R0").wantTally("jail_exits", "pair", 1, 0)
	lay(t, "R8 jailed, R0").draw(a, "forward-1").want("R9, R0")
	lay(t, "R52 jailed, R0").throw("4/4").want("R52 freed, R0").wantActor(2)
	lay(t, "R8 jailed, R0").throw("4/3").want("R8 jailed, R0").wantActor(2)
}

func TestRuling_JailPairMoves(t *testing.T) {
	lay(t, "R8 jailed, R0", "jail_pair_moves=off").throw("4/4").want("R8 freed, R0").wantActor(2)
}

func TestSK26_BailOpensTheJail(t *testing.T) {
	lay(t, "R8 jailed, R0").do(PayBail).want("R8 $700 freed, R0").wantActor(1, FirstDie, SecondDie).wantTally("bails_paid", "seat_1", 1, 0)
	lay(t, "R8 $500 jailed, R0").do(PayBail).want("R8 $0 freed, R0")
	lay(t, "R42 jailed, R0").do(PayBail).wantActor(1, Roll, Buy)
	lay(t, "R8 $499 @900 card jailed, R0").wantActor(1, Roll, LeaveJail)
}

func TestRuling_BailEndsTurn(t *testing.T) {
	lay(t, "R8 jailed, R0", "bail_ends_turn=on").do(PayBail).want("R8 $700 freed, R0").wantActor(2)
	lay(t, "R8 card jailed, R0", "bail_ends_turn=on").do(LeaveJail).want("R8 freed, R0").wantActor(2)
}

func TestSK27_ThreeFailedRollsOpenTheJail(t *testing.T) {
	lay(t, "R8 jailed, R0").do(Roll, FirstDie, Roll, FirstDie).want("R8 jailed, R2").
		do(Roll).want("R8 freed, R2").wantActor(2).wantTally("jail_turns", "seat_1", 3, 0).
		do(FirstDie, FirstDie).want("R9, R3")
}

func TestSK27_ASecondArrestStartsTheCountAgain(t *testing.T) {
	// Two rolls fail, and the pair of the third draws the jail card.
	lay(t, "R8 jailed, R0").do(Roll, FirstDie, Roll, FirstDie).draw(a, "go-to-jail").
		do(FirstDie, Roll, FirstDie, Roll, FirstDie).want("R8 jailed, R5").
		do(Roll).want("R8 freed, R5").wantTally("jail_exits", "time_served", 1, 0).wantTally("cards_drawn", "deck_a", 1, 0)
}

func TestSK27_AFreedPieceIsOffTheTrackUntilItMoves(t *testing.T) {
	lay(t, "R5, R6 freed").take("1").want("R6, R6 freed").do(FirstDie).want("R6, R7")
}

func TestRuling_LastJailRollMoves(t *testing.T) {
	lay(t, "R8 jailed, R0", "last_jail_roll_moves=on", "dice.jail_rolls=1").do(Roll).wantActor(1).do(SecondDie).want("R10, R0")
}

func TestRuling_ResumeFromBase(t *testing.T) {
	lay(t, "R6, R0", "resume_from_base=on").take("2").do(FirstDie, PayBail, FirstDie).want("R6 $700, R1")
	lay(t, "R10, R0", "resume_from_base=on").draw(a, "go-to-jail").want("R5 jailed, R0")
	lay(t, "R0, R0", "resume_from_base=on").draw(a, "go-to-jail").want("R0 jailed, R0")
}
