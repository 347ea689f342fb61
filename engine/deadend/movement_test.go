package deadend

import (
	"testing"

	"github.com/playtest/playtest/engine"
)

func TestDE7_TwoDifferentPawnsOneForEachDie(t *testing.T) {
	r := midgame(t, "D7 R7")
	equal(t, "a rival's pawn by the second die", r.legal(Pick(1, 2)), true)
	equal(t, "a count that was not rolled", r.legal(Pick(1, 3)), false)
	r.move(1, 2, "R9")
	equal(t, "the same pawn again", r.legal(Pick(1, 1)), false)
	equal(t, "the same die again", r.legal(Pick(0, 2)), false)
	equal(t, "the next seat", r.move(0, 1, "D6").t.Mover, 1)
}

func TestDE8_APawnUsesItsFullCount(t *testing.T) {
	midgame(t, "Q8").wantEnds(0, 2, "Q6 P7 R7 O8 S8 P9 R9 Q10")
}

func TestDE9_StepsAreOrthogonal(t *testing.T) {
	midgame(t, "Q8").wantEnds(0, 1, "Q7 P8 R8 Q9")
}

func TestDE10_AMoveNeverVisitsACellTwice(t *testing.T) {
	r := midgame(t, "Q8")
	r.wantReach(0, 4, "Q8", false)
	r.wantReach(0, 3, "Q7", true) // round a square
	// U8 has two neighbours. With a pawn on U7 it is a dead end, which a walk of 3
	// from T8 could only reach by coming back through its start.
	r = midgame(t, "T8 U7")
	r.wantReach(0, 1, "U8", true)
	r.wantReach(0, 3, "U8", false)
}

func TestDE11_WallsFurnitureAndPawnsBlock(t *testing.T) {
	midgame(t, "G7").wantEnds(0, 1, "F7 G8")
	midgame(t, "K3").wantEnds(0, 1, "J3 L3 K4")
	midgame(t, "F10").wantEnds(0, 1, "F9 G10 F11")
	r := midgame(t, "Q8 Q7")
	r.wantEnds(0, 1, "P8 R8 Q9")
	r.wantReach(0, 2, "Q6", false)
}

func TestDE12_ChairsAreCrossedOnlyWhenThereIsNoOtherMove(t *testing.T) {
	midgame(t, "I5").wantReach(0, 2, "J4", true)
	midgame(t, "I5").wantReach(0, 4, "M5", false)
	boxed := midgame(t, "I5 I4 H5 I6")
	boxed.wantEnds(0, 2, "J4")
	boxed.wantEnds(0, 1, "") // never onto one
	boxed.wantReach(0, 4, "M5", true)
}

func TestRuling_AlwaysCrossChairs(t *testing.T) {
	r := midgame(t, "I5", "always_cross_chairs=on")
	r.wantReach(0, 4, "M5", true)
	r.wantReach(0, 1, "J5", false)
}

func TestDE13_OpeningBarsSecondMovesAndTraps(t *testing.T) {
	r := opening(t) // heirs 0, 1, 2 sit on J5, K5, L5, and heir 10 on K9
	r.wantReach(10, 3, "K12", false)
	r.wantReach(10, 3, "J11", true)
	r.move(0, 1, "J4").move(1, 2, "K3")
	equal(t, "a second move, in the next turn", r.legal(Pick(0, 1)), false)
	equal(t, "a first move", r.legal(Pick(2, 1)), true)
}

// lastChair leaves only heir 0 seated, on J5, and heir 1 beside the statue.
func lastChair(t *testing.T, assignments ...string) *rig {
	return opening(t, assignments...).place("- D5" + parking[7:])
}

func TestRuling_OpeningLastsTurn(t *testing.T) {
	r := lastChair(t).move(0, 1, "J4").move(1, 2, "D3")
	equal(t, "the phase in mid-turn", r.t.Phase, PhaseTrap)
	r = lastChair(t, "opening_lasts_turn=on").move(0, 1, "J4")
	equal(t, "the next seat", r.t.Mover, 1)
	equal(t, "the phase in its turn", r.move(1, 2, "D3").t.Phase, PhaseTrap)
}

func TestRuling_OpeningCrossesTraps(t *testing.T) {
	// With a pawn on J11, the only way from K9 to J12 in 4 is over the fireplace.
	opening(t).place("J11").wantReach(10, 4, "J12", true)
	opening(t, "opening_crosses_traps=off").place("J11").wantReach(10, 4, "J12", false)
}

func TestRuling_OpeningTotal(t *testing.T) {
	equal(t, "the total", opening(t).roll(2, 2).do(KeepPortrait).legal(Pick(0, 4)), true)
	equal(t, "the barred total", opening(t, "opening_total=off").roll(2, 2).do(KeepPortrait).legal(Pick(0, 4)), false)
	equal(t, "the total later", midgame(t, "Q8", "opening_total=off").roll(2, 2).do(KeepPortrait).legal(Pick(0, 4)), true)
}

func TestDE14_AStepJumpsBetweenPassages(t *testing.T) {
	midgame(t, "A5").wantEnds(0, 1, "U1 A4 B5 A6 A12 H12 U15")
	midgame(t, "A5 U1").wantReach(0, 1, "U1", false)
	r := midgame(t, "B5")
	r.wantReach(0, 2, "U1", true)
	r.wantReach(0, 5, "K12", true)
	r.roll(5, 1).move(0, 5, "K12")
	equal(t, "the story", r.events[0].Text,
		"Seat 1 moves Smothers (seat 1's) by 5 from B5 through the secret passage A5-H12 to K12, the fireplace trap.")
}

func TestRuling_ManyJumps(t *testing.T) {
	midgame(t, "A5").wantReach(0, 2, "U1", false)
	midgame(t, "A5", "many_jumps=on").wantReach(0, 2, "U1", true)
}

func TestDE15_DoublesMaySendThePortraitToTheBack(t *testing.T) {
	equal(t, "without doubles", midgame(t, "Q8").legal(ChangePortrait), false)
	equal(t, "kept", midgame(t, "Q8").roll(3, 3).do(KeepPortrait).t.Portrait, 0)
	r := midgame(t, "Q8")
	for i := 1; i <= 12; i++ {
		equal(t, "the portrait", int(r.roll(3, 3).do(ChangePortrait).t.Portrait), i%12)
		equal(t, "a second change", r.legal(ChangePortrait), false)
	}
}

func TestRuling_LatePortraitChange(t *testing.T) {
	turn := func(before engine.Move, assignments ...string) *rig {
		return midgame(t, "Q8", assignments...).roll(1, 1).do(before).move(0, 2, "Q6")
	}
	equal(t, "by default", turn(KeepPortrait).t.Mover, 1)
	equal(t, "after a change", turn(ChangePortrait, "late_portrait_change=on").t.Mover, 1)
	equal(t, "declined twice", turn(KeepPortrait, "late_portrait_change=on").do(KeepPortrait).t.Mover, 1)
	r := turn(KeepPortrait, "late_portrait_change=on").do(ChangePortrait)
	equal(t, "the portrait", r.t.Portrait, 1)
	equal(t, "the next seat", r.t.Mover, 1)
}

func TestDE16_DoublesMayMoveOnePawnByTheTotal(t *testing.T) {
	r := midgame(t, "Q8 D7").roll(2, 2).do(KeepPortrait).move(0, 4, "Q4")
	equal(t, "the next seat", r.t.Mover, 1)
	equal(t, "the total of 1 and 2", r.legal(Pick(0, 3)), false)
	r = midgame(t, "Q8 D7").roll(2, 2).do(KeepPortrait).move(0, 2, "Q6")
	equal(t, "the total after one die", r.legal(Pick(1, 4)), false)
	equal(t, "the other die", r.legal(Pick(1, 2)), true)
}

func TestAnUnusableDieIsLost(t *testing.T) {
	// Heir 1 is shut in the corner by the dead end U8 and heir 0's new cell.
	r := midgame(t, "S8 U8 U7").bury(3, 4, 5, 6, 7, 8, 9, 10, 11)
	r.t.moved = 1 << 2
	r.move(0, 1, "T8")
	equal(t, "the next seat", r.t.Mover, 1)
	equal(t, "dice lost", r.metric("dice_lost", "").Sum, 1)
}

func TestHandlingIsRemembered(t *testing.T) {
	r := midgame(t, "H1 D5").roll(2, 2).do(ChangePortrait).move(0, 2, "J1").move(1, 2, "D3").do(Pass)
	r.roll(1, 1).do(KeepPortrait).move(0, 2, "H1")
	seen := r.view(3).Handled
	equal(t, "seat 1 with heir 1", seen[0][0], Handling{Advanced: 2, Deposed: 1})
	equal(t, "seat 1 with heir 2", seen[0][1], Handling{Advanced: 2, Trapped: 1})
	equal(t, "seat 2 with heir 1", seen[1][0], Handling{Hindered: 2})
	equal(t, "seat 2 with heir 2", seen[1][1], Handling{Kept: 1})
}
