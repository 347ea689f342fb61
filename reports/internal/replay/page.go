package replay

import (
	"fmt"
	"html"
	"io"
	"strings"
)

// HTML writes the game as a page.
func HTML(w io.Writer, r Replay) error {
	var text strings.Builder
	if err := Text(&text, r); err != nil {
		return err
	}
	_, err := fmt.Fprintf(w, "<!doctype html><meta charset=utf-8><pre>%s</pre>\n", html.EscapeString(text.String()))
	return err
}
