//go:build browser

package reports_test

import (
	"testing"

	"github.com/playtest/playtest/reports"
)

// overflowing counts the elements that would have to be scrolled sideways.
const overflowing = `[document.documentElement, ...document.querySelectorAll(".scroll, td, th")].filter(e => e.scrollWidth > e.clientWidth + 1 && e.clientWidth > 0).length`

func TestBrowserReportFitsADesktopAndAPhone(t *testing.T) {
	c := startChromium(t)
	for _, axes := range []string{"", "chance: 20..80:20, players: 1..4"} {
		r := play(t, "game: climb", "games: 100", "set: {route.word: '"+awkward+"'}", "vary: {"+axes+"}")
		page := []byte(written(t, r, reports.Options{})["report.html"])
		for _, width := range []int{360, 1280} {
			c.open(page, width, 800)
			c.expect(`document.querySelector("#verdict dd").getBoundingClientRect().bottom < 400`, "true")
			c.expect(`[...document.querySelectorAll("details")].map(d => d.open = true).length > 7`, "true")
			c.expect(overflowing, "0")
			c.expectCount("script", 0)
		}
	}
}
