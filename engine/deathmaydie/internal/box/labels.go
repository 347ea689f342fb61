package box

import (
	"slices"
	"strings"
	"unicode"
)

// Labels shortens the names of pieces to two letters, so that no two names
// share a label. The zero value is ready to use.
type Labels struct{ names, labels []string }

// Of returns a name's label, which is the same each time.
func (l *Labels) Of(name string) string {
	if i := slices.Index(l.names, name); i >= 0 {
		return l.labels[i]
	}
	return l.Add(name)
}

// Add gives a name a new label, even if a piece of that name has one already.
func (l *Labels) Add(name string) string {
	label := l.unused(name)
	l.names, l.labels = append(l.names, name), append(l.labels, label)
	return label
}

// unused prefers the initials of the name's first two words, then its first
// letter with a later one, and then any two letters.
func (l *Labels) unused(name string) string {
	const alphabet = "abcdefghijklmnopqrstuvwxyz"
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) })
	letters := []rune(strings.Join(words, "") + alphabet)
	seconds := letters[1:]
	if len(words) > 1 {
		seconds = append([]rune{unicode.ToUpper([]rune(words[1])[0])}, seconds...)
	}
	for _, first := range letters {
		for _, second := range seconds {
			label := string([]rune{unicode.ToUpper(first), second})
			if !slices.ContainsFunc(l.labels, func(taken string) bool { return strings.EqualFold(taken, label) }) {
				return label
			}
		}
	}
	return "?"
}
