package skully

import "testing"

func (tb *table) wantForSale(want bool) {
	tb.t.Helper()
	if tb.begin().g.Legal(tb.s, Buy) != want {
		tb.t.Errorf("%s may buy: %v", formatPiece(tb.s.view.Mover()), !want)
	}
}

func TestSK20_BasesAreSoldFromBase6InBothDirections(t *testing.T) {
	for piece, forSale := range map[string]bool{
		"R24": false, "R25": true, "R49": true, "R50": false, "R25 $500": true, "R25 $499": false,
		"S26": false, "S25": true, "S6": true, "S5": false,
	} {
		lay(t, piece+", R0").wantForSale(forSale)
	}
	lay(t, "R25, R0").do(Buy).want("R30 $700, R0").wantActor(2).wantTally("bases_bought", "seat_1", 1, 0)
	lay(t, "S24, R0").do(Buy).want("S20 $700, R0")
}

func TestRuling_BuyAndRoll(t *testing.T) {
	lay(t, "R25, R0", "buy_and_roll=on").do(Buy).want("R30 $700, R0").wantActor(1, FirstDie, SecondDie)
	lay(t, "R25 card, R0", "buy_and_roll=on").do(Buy).wantActor(1, Roll, Advance)
}

func TestRuling_AnySkullerBuys(t *testing.T) {
	lay(t, "S55, R0", "any_skuller_buys=on").wantForSale(true)
	lay(t, "R24, R0", "any_skuller_buys=on").wantForSale(false)
}

func TestRuling_BuyEndBases(t *testing.T) {
	lay(t, "R50, R0", "buy_end_bases=on").do(Buy).want("S55 $700, R0")
	lay(t, "S5, R9", "buy_end_bases=on", "buy_and_roll=on").do(Buy).wantWinner(1, reachedHome)
}

func TestSK21_BuyingAnOccupiedBaseIsAnAttack(t *testing.T) {
	lay(t, "R26, R30").do(Buy).want("R35 $900, R25 $1000")
	lay(t, "R26, S30").do(Buy).want("S20 $900, S35 $1000")
	lay(t, "S24, R20, R0").do(Buy).want("S15 $900, out $1000, R0")
}

func TestRuling_BuyerStays(t *testing.T) {
	lay(t, "R26, R30", "buyer_stays=on").do(Buy).want("R30 $900, R25 $1000")
	lay(t, "R26, S30", "buyer_stays=on").do(Buy).want("S30 $900, S35 $1000")
}

func TestSK31_TheAccountCannotBuyABase(t *testing.T) {
	lay(t, "R25 $499 @5000, R0").wantForSale(false)
}
