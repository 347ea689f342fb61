package skully

import (
	"slices"
	"strings"
	"testing"

	"github.com/playtest/playtest/engine"
	"github.com/playtest/playtest/engine/content"
	"github.com/playtest/playtest/engine/enginetest"
)

func TestBuiltInContentHasTheKnownCounts(t *testing.T) {
	s := enginetest.Build(t, Spec()).Settings()
	var got []string
	for _, fact := range slices.Concat(s.Track.Counts(), s.Dice.Counts(), s.Decks.Counts(), s.Prices.Counts()) {
		value, _, _ := strings.Cut(fact.Value, ":")
		got = append(got, value)
	}
	want := "56, 12, 5, 8, 4, 4, 23, 6 sides, 6 sides, 6 in 36, 20 cards, 20 cards, $1200, $200, $500, $500, $200, $2000"
	if strings.Join(got, ", ") != want {
		t.Errorf("the counts are %q", got)
	}
	if !s.Track.StandIn() || !s.Dice.StandIn() || !s.Decks.StandIn() || s.Prices.StandIn() {
		t.Error("only the prices are from the rules")
	}
}

func TestFaultsAreNamed(t *testing.T) {
	for edit, want := range map[string]string{
		"track.bases=[0]":                 "from 2 to 99 bases",
		"track.bases.1=1":                 "bases.1: Base 1 must be cell 0",
		"track.bases.3=4":                 "must come after Base 2",
		"track.bases.3=5":                 "cell 5 is already listed in bases",
		"track.buy_from_base=13":          "the nearest valid value is 12",
		"track.safe_zones.1=56":           "past the last base",
		"track.draw_spaces.2=8":           "draw_spaces.2: cell 8 is already listed in jail_spaces",
		"dice.first=[]":                   "from 1 to 24 sides",
		"dice.second.5=bse":               "base",
		"decks.a.back-2.copies=47":        "65 cards",
		"decks.b.*.copies=0":              "needs a card that is not jail_free",
		"decks.a.go-to-jail.effect=back":  `needs the key "by"`,
		"decks.a.back-2.effect=jail":      `takes no "by"`,
		"decks.a.back-2.name=Forward-1":   "already has a card named",
		"decks.a.back-2.effect=foward":    "forward",
		"prices.bail=-1":                  "out of range",
		"account=1000+0+0+0+0":            "out of range",
		"decks.a.forward-5.copies=1":      "matches nothing",
		"track.jail_spaces=[8, 19, 8, 8]": "jail_spaces.4",
	} {
		if _, err := Spec().Build(edit); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", edit, err, want)
		}
	}
}

func load[T any](text string, f *content.Faults) *T {
	return content.Load[T](content.Parse("file.yaml", []byte(text), f), f)
}

func TestAllFaultsOfATrackComeAtOnceWithPositions(t *testing.T) {
	var f content.Faults
	load[Track]("source: custom\nbases: [0, 2, 4]\nbuy_from_base: 6\nsafe_zones: [9]\n", &f)
	for _, want := range []string{"file.yaml:2:8: bases: the track has 2 plain spaces", "file.yaml:3:16", "file.yaml:4:14"} {
		if !strings.Contains(f.Error(), want) {
			t.Errorf("%s\nlacks %q", f.Error(), want)
		}
	}
}

func builtIn(t testing.TB, name string) string {
	data, err := files.ReadFile(name + ".yaml")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestLikelySlipsAreWarnedOf(t *testing.T) {
	var f content.Faults
	load[Track](strings.Replace(builtIn(t, "track"), "45, ", "", 1), &f)
	load[Dice]("{source: custom, first: [2], second: [4], order_sides: 6, jail_rolls: 3}", &f)
	load[Decks](strings.Replace(builtIn(t, "decks"), "forward, by: 2", "forward, by: 1", 1), &f)
	load[Prices](strings.Replace(builtIn(t, "prices"), "start: 1200", "start: 120", 1), &f)
	load[Track](strings.Replace(builtIn(t, "track"), "jail_spaces:", "#", 1), &f)
	load[Decks](strings.Replace(builtIn(t, "decks"), "forward_bases, by: 2", "forward_bases, by: 12", 1), &f)
	warnings := strings.Join(f.Warnings(), "\n")
	for _, want := range []string{
		"this track has 11", "share no face", "land exactly", "does the same as", "more than the starting cash",
		"has no jail_spaces", "counts bases, not cells",
	} {
		if f.Err() != nil || !strings.Contains(warnings, want) {
			t.Errorf("%s\nlacks %q (error %v)", warnings, want, f.Err())
		}
	}
}

func TestPictureFollowsTheTrack(t *testing.T) {
	board := enginetest.Build(t, Spec()).Settings().Track.Picture()
	if len(board.Cells) != 57 || !board.StandIn || board.Cells[55].Label != "B12" || board.Cells[55].Name != "B12" || board.Cells[8].Icon != engine.IconHazard {
		t.Fatalf("the board is %+v", board)
	}
	for i := range 55 {
		here, next := board.Cells[i], board.Cells[i+1]
		touch := here.Y == next.Y && (here.X-next.X == 1 || next.X-here.X == 1)
		if touch == slices.Contains(board.Links, engine.Link{From: i, To: i + 1}) {
			t.Errorf("cells %d and %d must either touch or be linked", i, i+1)
		}
	}
}
