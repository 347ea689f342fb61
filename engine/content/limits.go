package content

import (
	"reflect"
	"strings"
)

// The limits on a file. All are far above what a game needs.
const (
	maxBytes = 1 << 20
	maxDepth = 32
	// maxValues stops aliases from multiplying a small file into a huge one.
	maxValues = 100_000
	maxKeys   = 10_000
	maxBlocks = 10_000
	// maxKeyLength keeps a key within YAML's 1,024 characters even if JSON writes
	// each of its characters as an escape of six.
	maxKeyLength = 160
	// maxSide bounds the rows and the columns of a grid.
	maxSide = 256
	// longestRow is the most bytes that a row can need, with every cell quoted.
	longestRow = 9 * maxSide
)

const (
	tooDeep = "the file is nested more than 32 levels deep"
	tooWide = "there are more than the limit of 10,000 keys here"
	tooMany = "the file holds more than the limit of 100,000 values, with any aliases written out"
	tooLong = "the content is larger than the limit of 1 MiB once its aliases, grids and defaults are written out"
)

// withinValues returns as much of a YAML text as cannot hold many more than
// maxValues, going by its punctuation. A megabyte of "a,a,a" would take the
// parser over 100 MB before a value could be counted.
func withinValues(text string) string {
	count := 0
	for i := range len(text) {
		switch text[i] {
		case ',', ':', '?', ']', '}':
			count++
		case '-':
			if i+1 < len(text) && strings.IndexByte(" \t\n", text[i+1]) >= 0 {
				count++
			}
		}
		if count > maxValues {
			return text[:i]
		}
	}
	return text
}

// checkStorable refuses content whose canonical form is past a limit: a result
// would hold it, and could not be read again.
func checkStorable(root Node, v reflect.Value, f *Faults) {
	canonical := Encode("", v).value
	text := string(appendJSON(nil, canonical))
	switch count, depth := measure(canonical); {
	case len(text) > maxBytes:
		f.Errorf(root, tooLong)
	case count > maxValues || len(withinValues(text)) < len(text):
		f.Errorf(root, tooMany)
	case depth > maxDepth:
		f.Errorf(root, tooDeep)
	}
}

// measure counts the values and levels that appendJSON writes.
func measure(v *value) (count, depth int) {
	for _, item := range v.items {
		if item.omitted {
			continue
		}
		c, d := measure(item)
		count, depth = count+c, max(depth, d)
		if v.shape == mapping {
			count++
		}
	}
	if v.shape == mapping || v.shape == list {
		depth++
	}
	return count + 1, depth
}
