package deadofwinter

import (
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/playtest/playtest/engine/content"
	"github.com/playtest/playtest/internal/settings"
)

// One resolver serves all tests, so that each file is parsed once.
var resolver = settings.Declare[Settings](settings.Game{
	Name: Spec().Name, Players: settings.Players(Spec().Players), Files: files, Shorthands: Spec().Shorthands,
}).NewResolver()

// plainCards is the setting for a file without the cards that would get in the way
// of a test of one rule. It has the stand-in items and secret objectives, 24
// survivors s1 to s24 without abilities, no crossroads, a harmless crisis and an
// objective out of reach.
var plainCards string

func TestMain(m *testing.M) {
	var cast []string
	for i := 1; i <= 24; i++ {
		cast = append(cast, fmt.Sprintf("{name: s%d, influence: %d, attack: 3, search: 4}", i, i))
	}
	plain, err := resolve(
		"cards.survivors=["+strings.Join(cast, ",")+"]", "cards.crossroads=[]", "cards.blank_crossroads=0",
		"cards.crises=[{name: calm, symbols: [fuel], penalty: []}]",
		"cards.main_objectives=[{name: plain, normal: {morale: 8, rounds: 6, goal: &g {count: tokens, at_least: 9}}, hardcore: {morale: 7, rounds: 4, goal: *g}}]",
	)
	if err != nil {
		log.Fatal(err)
	}
	dir, err := os.MkdirTemp("", "deadofwinter")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, "plain.yaml")
	if err := os.WriteFile(path, plain.Values[1].Files[0].JSON, 0o600); err != nil {
		log.Fatal(err)
	}
	plainCards = "cards=" + path
	m.Run()
}

func resolve(texts ...string) (*settings.Resolved, error) {
	var f content.Faults
	var assignments []settings.Assignment
	for _, text := range texts {
		if a, ok := settings.ParseAssignment("", text, &f); ok {
			assignments = append(assignments, a)
		}
	}
	return resolver.Resolve(assignments, &f), f.Err()
}

func tryBuild(texts ...string) (*Game, error) {
	resolved, err := resolve(texts...)
	if err != nil {
		return nil, err
	}
	return newGame(settings.Values[Settings](resolved), resolved.Players)
}

func build(t *testing.T, texts ...string) *Game {
	t.Helper()
	g, err := tryBuild(texts...)
	if err != nil {
		t.Fatal(err)
	}
	return g
}
