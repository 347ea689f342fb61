package sim

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/playtest/playtest/engine/content"
	"github.com/playtest/playtest/internal/settings"
)

// maxValues bounds one axis. It is above MaxArms, since tune searches a grid
// without listing it.
const maxValues = 100_000

// rangeForm is LOW..HIGH with an optional :STEP, alone or as a bot's number, in
// one seat of the value.
var rangeForm = regexp.MustCompile(`^((?:[^+]*\+)*?(?:[^+:.]+:)?)\s*(-?[0-9]+)\s*\.\.\s*(-?[0-9]+)(?:\s*:\s*(-?[0-9]+))?\s*(\+.*)?$`)

// expandAll is expand for a value or a list in a study file.
func expandAll(n content.Node, f *content.Faults) []content.Node {
	items, isList := n.Items()
	if !isList {
		return expand(n, f)
	}
	if len(items) == 0 {
		f.Errorf(n, "the list is empty")
	}
	var values []content.Node
	for _, item := range items {
		if values = append(values, expand(item, f)...); len(values) > maxValues {
			f.Errorf(n, "the list has over %d values, but a study may have at most %d arms", maxValues, MaxArms)
			return nil
		}
	}
	return values
}

// expand turns "A,B" and "1..3" into single values. It returns none after a fault.
func expand(n content.Node, f *content.Faults) []content.Node {
	text, ok := n.Scalar()
	if !ok || settings.IsFile(n) {
		return []content.Node{n}
	}
	var values []content.Node
	for _, item := range splitList(text) {
		value := n.WithText(item)
		switch m := rangeForm.FindStringSubmatch(item); {
		case item == "":
			f.Errorf(n, "the list has an empty value")
			return nil
		case item == "000" && values != nil:
			f.Errorf(n, "a comma separates values; write a thousand as 1000")
			return nil
		case m == nil || settings.IsFile(value):
			values = append(values, value)
		default:
			if values = appendRange(values, value, m, f); values == nil {
				return nil
			}
		}
	}
	return values
}

func appendRange(values []content.Node, n content.Node, m []string, f *content.Faults) []content.Node {
	prefix, suffix := m[1], m[5]
	bounds := [3]int64{2: 1}
	for i, digits := range m[2:5] {
		var err error
		if digits == "" {
			continue
		}
		if bounds[i], err = strconv.ParseInt(digits, 10, 53); err != nil {
			f.Errorf(n, "%s is too large for a range", digits)
			return nil
		}
	}
	low, high, step := bounds[0], bounds[1], bounds[2]
	switch {
	case step < 1:
		f.Errorf(n, "the step of a range must be at least 1")
	case low > high:
		f.Errorf(n, "the range runs backwards; did you mean %d..%d?", high, low)
	case strings.Contains(suffix, ".."):
		f.Errorf(n, "a value may hold only one range")
	case int64(len(values))+(high-low)/step >= maxValues:
		f.Errorf(n, "the range has %d values, but a study may have at most %d arms", (high-low)/step+1, MaxArms)
	default:
		for x := low; x <= high; x += step {
			values = append(values, n.WithText(prefix+strconv.FormatInt(x, 10)+suffix))
		}
		return values
	}
	return nil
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
			items, start = append(items, strings.TrimSpace(text[start:i])), i+1
		}
	}
	return append(items, strings.TrimSpace(text[start:]))
}
