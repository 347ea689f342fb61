package starter

import (
	"fmt"

	"github.com/playtest/playtest/internal/catalog"
)

// opening starts a study that plays the content files beside it.
func opening(g *catalog.Game, content Files, comment string, games int) []byte {
	text := fmt.Appendf(nil, "%sgame: %s\ngames: %d\nset:\n  bot: %s\n", comment, g.Name(), games, g.Schema.DefaultBot)
	for _, s := range g.Schema.Settings {
		if names := filesOf(s, content); len(names) > 0 {
			text = fmt.Appendf(text, "  %s: %s\n", s.Name, names[0])
		}
	}
	return text
}

func playerCounts(g *catalog.Game, content Files) []byte {
	text := opening(g, content, "# How does the content beside this file play, at each player count?\n", 10_000)
	return fmt.Appendf(text, "vary: {players: %d..%d}\n", g.Schema.Players.Min, g.Schema.Players.Max)
}

// rulings returns a study with a variant for each option of each ruling, or nil
// if there is none.
func rulings(g *catalog.Game, content Files) []byte {
	var variants []byte
	for _, s := range g.Schema.Settings {
		for _, option := range s.Options {
			variants = fmt.Appendf(variants, "  %q: {%s: %q}\n", s.Name+"="+option, s.Name, option)
		}
	}
	if variants == nil {
		return nil
	}
	text := opening(g, content, "# Which readings of the rules matter? Each variant flips one ruling.\n", 10_000)
	return append(append(text, "variants:\n"...), variants...)
}

func checks(g *catalog.Game, content Files) []byte {
	return append(opening(g, content, `# Has the balance moved? Record a baseline once, and commit its result.json:
#   playtest run checks.yaml --no-plots --out baseline
# Then, after every change:
#   playtest check checks.yaml --baseline baseline
`, 20_000), `checks:
  - {metric: win_rate, drift: 0.02}
  - {metric: unfinished_rate, at_most: 0.01}
`...)
}
