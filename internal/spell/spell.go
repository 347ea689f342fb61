// Package spell finds the valid word nearest to a mistyped one.
package spell

import (
	"fmt"
	"strings"
)

// longest bounds the work on one word: nothing valid is nearly so long.
const longest = 64

// Nearest returns the option with the least edit distance from word, ignoring
// case. The first wins a tie. It returns "" if there are no options.
func Nearest(word string, options []string) string {
	best, least, typed := "", longest+1, letters(word)
	for _, option := range options {
		valid := letters(option)
		if max(len(typed)-len(valid), len(valid)-len(typed)) >= least {
			continue // the lengths alone are too far apart
		}
		if d := distance(typed, valid); d < least {
			best, least = option, d
		}
	}
	return best
}

// Close reports whether word is surely a slip for option: at most one edit for
// every three letters.
func Close(word, option string) bool {
	return 3*distance(letters(word), letters(option)) <= len(letters(option))
}

// Hint is the end of an error message: the nearest option and, if they are
// few, all of them. It starts with "; ", or is empty if there are no options.
func Hint(word string, options []string) string {
	switch {
	case len(options) == 0:
		return ""
	case len(options) == 1 || len(options) > 12:
		return fmt.Sprintf("; did you mean %q?", Nearest(word, options))
	}
	return fmt.Sprintf("; did you mean %q? (valid: %s)", Nearest(word, options), strings.Join(options, ", "))
}

func letters(s string) []rune {
	r := []rune(strings.ToLower(s[:min(len(s), 4*longest)]))
	return r[:min(len(r), longest)]
}

// distance counts insertions, deletions, changes and swaps of neighbours.
func distance(a, b []rune) int {
	var older, old, row [longest + 1]int
	for j := range len(b) + 1 {
		row[j] = j
	}
	for i := 1; i <= len(a); i++ {
		older, old = old, row
		row[0] = i
		for j := 1; j <= len(b); j++ {
			change := 1
			if a[i-1] == b[j-1] {
				change = 0
			}
			row[j] = min(old[j]+1, row[j-1]+1, old[j-1]+change)
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				row[j] = min(row[j], older[j-2]+1)
			}
		}
	}
	return row[len(b)]
}
