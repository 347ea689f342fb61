package content

import (
	"strings"

	"go.yaml.in/yaml/v4"
)

// checkCommas finds numbers that a decimal comma or a thousands separator has
// split in two between brackets, where a comma also ends a value.
func (b *builder) checkCommas(n *yaml.Node) {
	if n.Style&yaml.FlowStyle == 0 {
		return
	}
	items, spaced := n.Content, false
	for i := 1; i < len(items); i++ {
		spaced = spaced || items[i].Line == items[i-1].Line && gap(items[i-1], items[i]) > 1
	}
	joined := func(i int) bool { return i > 0 && i < len(items) && tightNumbers(items[i-1], items[i]) }
	for i := 1; i < len(items); i++ {
		if !joined(i) {
			continue
		}
		left, right := items[i-1], items[i]
		split := spaced && !joined(i-1) && !joined(i+1) || padded(right.Value) && !padded(left.Value)
		if n.Kind == yaml.MappingNode {
			split = i%2 == 0 && items[i+1].Value == "" && items[i+1].Kind == yaml.ScalarNode
		}
		if split {
			b.faults.Errorf(b.at(left.Line, left.Column),
				`"%[1]s,%[2]s" is read as two values; write a decimal with a point (%[1]s.%[2]s), `+
					`a large number without a comma, or two values with a space after the comma`, left.Value, right.Value)
		}
	}
}

// gap is the distance from the end of a plain value to the start of the next.
func gap(left, right *yaml.Node) int { return right.Column - left.Column - len(left.Value) }

// tightNumbers reports whether nothing but a comma parts two whole numbers.
func tightNumbers(left, right *yaml.Node) bool {
	digits := func(n *yaml.Node, text string) bool {
		return n.Kind == yaml.ScalarNode && n.Style == 0 && text != "" && strings.Trim(text, "0123456789") == ""
	}
	return left.Line == right.Line && gap(left, right) == 1 &&
		digits(left, strings.TrimLeft(left.Value, "+-")) && digits(right, right.Value)
}

func padded(number string) bool { return len(number) > 1 && number[0] == '0' }
