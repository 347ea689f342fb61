package check_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/playtest/playtest/sim"
	"github.com/playtest/playtest/sim/check"
	"github.com/playtest/playtest/sim/internal/simtest"
)

func judge(t *testing.T, study *sim.Study, baseline *sim.Result) ([]check.Finding, *sim.Result) {
	t.Helper()
	plan, r := simtest.Start(t, study, sim.Shard{})
	suite, err := check.New(study, r, baseline)
	simtest.Must(t, err)
	simtest.Must(t, plan.Run(t.Context(), r, sim.Options{Goal: suite}))
	return suite.Judge(r), r
}

func lottery(checks string) string {
	return "{game: lottery, games: 8000, vary: {chance: [700, 500, 300], idle: [1, 2]}, checks: [" + checks + "]}"
}

func TestVerdicts(t *testing.T) {
	for _, c := range []struct {
		check  string
		claims int
		want   check.Status
	}{
		{"{metric: win_rate, between: [0.2, 0.8]}", 6, check.Pass},
		{"{metric: win_rate, at_least: 0.4}", 6, check.Fail},
		{"{metric: win_rate, at_least: 0.4, where: {chance: [700, 0500], IDLE: 1}}", 2, check.Pass},
		{"{metric: win_rate, at_most: 0.5, where: {chance: 500}}", 2, check.Inconclusive},
		{"{metric: win_rate, at_least: 0.4, where: {chance: 450..1000}}", 4, check.Pass},
		{"{metric: unfinished_rate, at_most: 0.01}", 6, check.Pass},
		{"{metric: roll, between: [450, 550]}", 6, check.Pass},
		{"{metric: win_rate, decreasing: chance}", 4, check.Pass},
		{"{metric: win_rate, decreasing: chance, where: {chance: [700, 300]}}", 2, check.Pass},
		{"{metric: win_rate, decreasing: chance, by: 0.15}", 4, check.Pass},
		{"{metric: win_rate, decreasing: chance, by: 0.25}", 4, check.Fail},
		{"{metric: win_rate, increasing: idle, by: 0.05}", 3, check.Fail},
		{"{metric: win_rate, increasing: chance}", 4, check.Fail},
		{"{metric: win_rate, increasing: idle}", 3, check.Inconclusive},
	} {
		findings, r := judge(t, simtest.Study(t, lottery(c.check)), nil)
		if got := check.Worst(findings); got != c.want || len(findings) != c.claims {
			t.Errorf("%s: %v on %d claims, want %v on %d", c.check, got, len(findings), c.want, c.claims)
		}
		if (r.Played == 8000) != (c.want == check.Inconclusive) {
			t.Errorf("%s took %d games", c.check, r.Played)
		}
	}
}

func TestDriftIsPairedAndSaysWhatChanged(t *testing.T) {
	baseline := simtest.Run(t, simtest.Study(t, "{game: lottery, games: 3001, vary: {idle: [2, 1], chance: [300, 500, 700]}}"))
	study := simtest.Study(t, lottery("{metric: win_rate, drift: 0.01}"))
	if findings, _ := judge(t, study, baseline); check.Worst(findings) != check.Pass || findings[0].Changes != nil {
		t.Errorf("without a change: %+v", findings[0])
	}
	simtest.Must(t, study.Set("bonus=-30"))
	findings, _ := judge(t, study, baseline)
	f := findings[0]
	if f.Status != check.Fail || math.Abs(f.Old-0.7) > 0.05 || math.Abs(f.Old-f.New-0.03) > 0.015 || !strings.Contains(fmt.Sprint(f.Changes), "content") {
		t.Errorf("three points less: %+v", f)
	}
}

func TestNoGamesArePlayedThatASmallBaselineCannotPair(t *testing.T) {
	baseline := simtest.Run(t, simtest.Study(t, "{game: lottery, games: 100}"))
	findings, r := judge(t, simtest.Study(t, "{game: lottery, games: 8000, checks: [{metric: win_rate, drift: 0.01}]}"), baseline)
	if findings[0].Status != check.Inconclusive || r.Played != 500 {
		t.Errorf("%v after %d games", findings[0].Status, r.Played)
	}
}

func TestWhereTakesAVariantsNameAsItStands(t *testing.T) {
	text := `{game: lottery, variants: {"rich, lucky": {chance: 900}}, checks: [{metric: win_rate, at_least: 0.8, where: {variant: "rich, lucky"}}]}`
	if findings, _ := judge(t, simtest.Study(t, text), nil); len(findings) != 1 || findings[0].Status != check.Pass {
		t.Errorf("%+v", findings)
	}
}

func TestNothingToJudgeIsAnError(t *testing.T) {
	drift := lottery("{metric: win_rate, drift: 0.01}")
	other := func(text string) *sim.Result { return simtest.Run(t, simtest.Study(t, text)) }
	_, unplayed := simtest.Start(t, simtest.Study(t, drift), sim.Shard{})
	for _, c := range []struct {
		want, study string
		baseline    *sim.Result
	}{
		{"no checks", "game: lottery", nil},
		{"no arm has chance=600", lottery("{metric: win_rate, at_most: 1, where: {chance: 600}}"), nil},
		{"no arm has chance=1..9", lottery("{metric: win_rate, at_most: 1, where: {chance: 1..9}}"), nil},
		{`does not vary "chanse"`, lottery("{metric: win_rate, at_most: 1, where: {chanse: 500}}"), nil},
		{"compares nothing", lottery("{metric: win_rate, decreasing: chance, where: {chance: 500}}"), nil},
		{"exactly one", lottery("{metric: win_rate}"), nil},
		{"exactly one", lottery("{metric: win_rate, at_most: 1, at_least: 0}"), nil},
		{"by goes with", lottery("{metric: win_rate, at_most: 1, by: 0.1}"), nil},
		{": 10 is out of range", lottery("{metric: win_rate, decreasing: chance, by: 10}"), nil},
		{"a lower and a higher", lottery("{metric: win_rate, between: [0.9, 0.4]}"), nil},
		{"rates are fractions", lottery("{metric: win_rate, at_most: 40}"), nil},
		{`did you mean "roll"`, lottery("{metric: rol, at_most: 40}"), nil},
		{"needs a baseline", drift, nil},
		{"has no arm", drift, other("{game: lottery, games: 9}")},
		{"the seed 2", drift, other("{game: lottery, games: 9, seed: 2}")},
		{"of the game pig", drift, other("{game: pig, games: 9}")},
		{"not a whole result", drift, unplayed},
	} {
		study := simtest.Study(t, c.study)
		_, r := simtest.Start(t, study, sim.Shard{})
		if _, err := check.New(study, r, c.baseline); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

// outcomes counts the verdicts on a study over seeds 1 to n.
func outcomes(t *testing.T, text string, n uint64) map[check.Status]int {
	study, counts := simtest.Study(t, text), map[check.Status]int{}
	for seed := range n {
		study.Seed = seed + 1
		findings, _ := judge(t, study, nil)
		counts[check.Worst(findings)]++
	}
	return counts
}

func TestTruthsOnTheirBoundsRarelyFail(t *testing.T) {
	var checks string
	for chance := 100; chance <= 900; chance += 200 {
		checks += fmt.Sprintf("{metric: win_rate, where: {chance: %d}, at_most: 0.%d},", chance, chance)
	}
	if got := outcomes(t, "{game: lottery, games: 2000, vary: {chance: '100..900:200'}, checks: ["+checks+"]}", 200); got[check.Fail] > 10 {
		t.Errorf("%d of 200 suites failed", got[check.Fail])
	}
}
