package reports

import (
	"fmt"

	"github.com/playtest/playtest/engine"
	"github.com/playtest/playtest/reports/internal/board"
)

// Picture draws a board, with its coordinates and legend, as a file in the
// format "svg" or "png". In a PNG, a character that the built-in font lacks
// (it has Latin, Greek and Cyrillic) appears as a box that holds its code point.
func Picture(b engine.Board, format string) ([]byte, error) {
	switch format {
	case "svg":
		return board.Draw(b).SVG(), nil
	case "png":
		return board.Draw(b).PNG()
	}
	return nil, fmt.Errorf("unknown picture format %q: use svg or png", format)
}
