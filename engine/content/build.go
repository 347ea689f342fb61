package content

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
)

// builder turns YAML's nodes into values, within the limits.
type builder struct {
	name   string
	file   *file
	blocks map[int]*block // by the line of their "|"
	faults *Faults

	open         map[*yaml.Node]bool // the aliased nodes that are being built
	count, bytes int
	refused      bool
}

func (b *builder) at(line, column int) Node {
	return Node{value: &value{place: place{b.name, line, column}, file: b.file}}
}

// refuse reports the first limit that is passed, and ends the work.
func (b *builder) refuse(at Node, why string) {
	if !b.refused {
		b.faults.Errorf(at, "%s", why)
	}
	b.refused = true
}

// plainTags only repeat what a field's type says anyway.
var plainTags = []string{"!!str", "!!int", "!!float", "!!bool", "!!seq", "!!map"}

func (b *builder) build(n *yaml.Node, depth int) *value {
	if n.Kind == yaml.AliasNode {
		return b.alias(n, depth)
	}
	at := b.at(n.Line, n.Column)
	b.count++
	b.bytes += len(n.Value)
	switch {
	case b.count > maxValues:
		b.refuse(at, tooMany)
	case b.bytes > maxBytes:
		b.refuse(at, tooLong)
	case depth >= maxDepth && n.Kind != yaml.ScalarNode:
		b.refuse(at, tooDeep)
	case n.Kind == yaml.MappingNode && len(n.Content) > 2*maxKeys:
		b.refuse(at, tooWide)
	case n.Tag == "!" || n.Style&yaml.TaggedStyle != 0 && !slices.Contains(plainTags, n.ShortTag()):
		b.faults.Errorf(at, `YAML takes %q for a tag, and tags are not read; put a value that starts with "!" in quotes`, n.Tag)
	}
	if b.refused {
		return at.value
	}
	b.checkCommas(n)
	switch v := at.value; n.Kind {
	case yaml.ScalarNode:
		b.scalar(v, n)
	case yaml.SequenceNode:
		v.shape = list
		for _, item := range n.Content {
			v.items = append(v.items, b.build(item, depth+1))
		}
	case yaml.MappingNode:
		b.mapping(v, n, depth)
	}
	return at.value
}

func (b *builder) alias(n *yaml.Node, depth int) *value {
	at := b.at(n.Line, n.Column)
	if b.open[n.Alias] {
		b.refuse(at, "the alias *"+n.Value+" is inside the value that it stands for, so it is nested without end")
	}
	if b.refused {
		return at.value
	}
	b.open[n.Alias] = true
	defer delete(b.open, n.Alias)
	return b.build(n.Alias, depth)
}

// A word processor turns quotes into these, which YAML takes for letters.
const curlyQuotes = "“”„‘’‚"

var curlyQuoted = regexp.MustCompile(`^(?:[“”„]([^“”„]*)[“”]|[‘’‚]([^‘‚]*)[‘’])$`)

// scalar ignores YAML's own typing: the field decides what the text means.
func (b *builder) scalar(v *value, n *yaml.Node) {
	v.shape, v.text, v.plain = scalar, tidy(n.Value), n.Style == 0
	first, size := utf8.DecodeRuneInString(v.text)
	switch block := b.blocks[n.Line]; {
	case block != nil && n.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0:
		block.claimed = true
		v.block, v.text = block, block.text()
		for _, line := range block.lines {
			b.bytes += len(line) + 1
		}
	case !v.plain:
	case n.ShortTag() == "!!null":
		v.shape = empty
	case !strings.ContainsRune(curlyQuotes, first):
	case curlyQuoted.MatchString(v.text):
		v.text = curlyQuoted.ReplaceAllString(v.text, "$1$2")
	case first != '’' && !strings.ContainsAny(v.text[size:], curlyQuotes):
		b.faults.Errorf(Node{value: v}, `the curly quote %c does not hold a value together; use straight quotes (")`, first)
	}
}

func (b *builder) mapping(v *value, n *yaml.Node, depth int) {
	v.shape = mapping
	for pair := range slices.Chunk(n.Content, 2) {
		if pair[0].Value == "<<" && pair[0].Style == 0 {
			b.merge(v, n, pair[1], depth)
		} else {
			v.keys, v.items = append(v.keys, b.key(pair[0], depth+1)), append(v.items, b.build(pair[1], depth+1))
		}
	}
	if len(v.keys) > maxKeys {
		b.refuse(Node{value: v}, tooWide)
	}
}

// key takes "~" and "null" as they are written: a key cannot be left out.
func (b *builder) key(n *yaml.Node, depth int) *value {
	key := b.build(n, depth)
	switch at := (Node{value: key}); {
	case b.refused:
	case key.shape == list || key.shape == mapping:
		b.faults.Errorf(at, "a key must be a single value, not a list or keys; are its brackets doubled?")
	case key.text == "":
		b.faults.Errorf(at, "a key is missing before this colon")
	case utf8.RuneCountInString(key.text) > maxKeyLength:
		b.faults.Errorf(at, "this key is longer than the limit of %d characters", maxKeyLength)
	default:
		key.shape, key.folded = scalar, Fold(key.text)
	}
	return key
}

// merge adds what "<<: *other" brings in, except the keys that the mapping n
// has itself or has merged before.
func (b *builder) merge(v *value, n, from *yaml.Node, depth int) {
	if b.count += len(n.Content) + len(v.keys); b.count > maxValues {
		b.refuse(b.at(from.Line, from.Column), tooMany)
		return
	}
	taken := map[string]bool{}
	for pair := range slices.Chunk(n.Content, 2) {
		taken[tidy(pair[0].Value)] = true
	}
	for _, key := range v.keys {
		taken[key.text] = true
	}
	sources := []*yaml.Node{from}
	if from.Kind == yaml.SequenceNode {
		sources = from.Content
	}
	for _, source := range sources {
		other := b.build(source, depth)
		if other.shape != mapping && !b.refused {
			b.faults.Errorf(b.at(source.Line, source.Column), `"<<" merges keys with their values, as in "<<: *name"`)
		}
		b.count += len(other.keys)
		for i, key := range other.keys {
			if !taken[key.text] {
				v.keys, v.items = append(v.keys, key), append(v.items, other.items[i])
			}
		}
		for _, key := range other.keys {
			taken[key.text] = true
		}
	}
}
