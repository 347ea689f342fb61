package sim

import (
	"regexp"
	"sort"
	"strconv"
	"strings"

	"github.com/playtest/playtest/engine/content"
	"github.com/playtest/playtest/internal/settings"
)

// maxValues bounds the values of all axes together. It is above MaxArms, since
// tune searches a grid without listing it.
const maxValues = 100_000

// rangeForm is LOW..HIGH with an optional :STEP, alone or as a bot's number, in
// one seat of the value.
var rangeForm = regexp.MustCompile(`^((?:[^+]*\+)*?(?:[^+:.]+:)?)\s*(-?[0-9]+)\s*\.\.\s*(-?[0-9]+)(?:\s*:\s*(-?[0-9]+))?\s*(\+.*)?$`)

// A valueList holds values and ranges. A range is never written out, so that
// refusing a huge one costs nothing.
type valueList struct {
	spans []span
	size  int
}

// A span is a range or, without a step, one value.
type span struct {
	at             content.Node
	first, count   int // its place in the list
	prefix, suffix string
	low, step      int64
}

func (s span) value(i int) content.Node {
	if s.step == 0 {
		return s.at
	}
	return s.at.WithText(s.prefix + strconv.FormatInt(s.low+int64(i)*s.step, 10) + s.suffix)
}

func (l *valueList) value(i int) content.Node {
	s := l.spans[sort.Search(len(l.spans), func(k int) bool { return l.spans[k].first > i })-1]
	return s.value(i - s.first)
}

func (l *valueList) add(s span) {
	s.first = l.size
	l.spans, l.size = append(l.spans, s), l.size+s.count
}

// readValues reads a value, or a list of them. Any text may be "A,B" or "1..3",
// unless literal says that it is one value as it stands. After a fault the list
// is empty.
func readValues(n content.Node, literal func(content.Node) bool, f *content.Faults) *valueList {
	items, isList := n.Items()
	if !isList {
		items = []content.Node{n}
	} else if len(items) == 0 {
		f.Errorf(n, "the list is empty")
	}
	l, before := new(valueList), f.Len()
	for _, item := range items {
		if l.read(item, literal, f); l.size > maxValues {
			f.Errorf(n, "the list has over %d values, but a study may have at most %d arms", maxValues, MaxArms)
			break
		}
	}
	if f.Len() > before {
		return new(valueList)
	}
	return l
}

func (l *valueList) read(n content.Node, literal func(content.Node) bool, f *content.Faults) {
	text, ok := n.Scalar()
	if !n.Exists() {
		f.Errorf(n, "the value is empty")
	}
	if !ok || literal(n) {
		l.add(span{at: n, count: 1})
		return
	}
	for i, item := range settings.KeepFiles(n, splitList(text), ",") {
		value := n.WithText(item)
		switch m := rangeForm.FindStringSubmatch(item); {
		case item == "":
			f.Errorf(n, "the list has an empty value")
			return
		case item == "000" && i > 0:
			f.Errorf(n, "a comma separates values; write a thousand as 1000")
			return
		case m == nil || literal(value):
			l.add(span{at: value, count: 1})
		default:
			if !l.readRange(value, m, f) {
				return
			}
		}
	}
}

// readRange adds a match of rangeForm, and reports whether it could.
func (l *valueList) readRange(n content.Node, m []string, f *content.Faults) bool {
	bounds := [3]int64{2: 1}
	for i, digits := range m[2:5] {
		var err error
		if digits == "" {
			continue
		}
		if bounds[i], err = strconv.ParseInt(digits, 10, 53); err != nil {
			f.Errorf(n, "%s is too large for a range", digits)
			return false
		}
	}
	low, high, step := bounds[0], bounds[1], bounds[2]
	switch {
	case step < 1:
		f.Errorf(n, "the step of a range must be at least 1")
	case low > high:
		f.Errorf(n, "the range runs backwards; did you mean %d..%d?", high, low)
	case strings.Contains(m[5], ".."):
		f.Errorf(n, "a value may hold only one range")
	case int64(l.size)+(high-low)/step >= maxValues:
		f.Errorf(n, "the range has %d values, but a study may have at most %d arms", (high-low)/step+1, MaxArms)
	default:
		l.add(span{at: n, count: int((high-low)/step) + 1, prefix: m[1], suffix: m[5], low: low, step: step})
		return true
	}
	return false
}

// splitList splits at the commas that are outside brackets.
func splitList(text string) []string {
	var items []string
	depth, start := 0, 0
	for i, r := range text {
		switch {
		case r == '[' || r == '{':
			depth++
		case r == ']' || r == '}':
			depth--
		case r == ',' && depth <= 0:
			items, start = append(items, text[start:i]), i+1
		}
	}
	return append(items, text[start:])
}
