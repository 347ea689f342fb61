package content

import (
	"errors"
	"io"
	"path/filepath"
	"strings"

	"go.yaml.in/yaml/v4"
)

const (
	maxDepth = 32
	// maxValues is far more than any game needs. It stops aliases from
	// multiplying a small file into a huge one.
	maxValues = 100_000
)

// Read parses the file at path. from is where the path was written, and takes
// the blame if the file cannot be read. After a fault the result is empty.
func Read(path string, from Node, f *Faults) Node {
	data, err := readFile(path)
	if err != nil {
		f.Errorf(from, "%v", err)
		return Node{}
	}
	return parse(path, filepath.Dir(path), data, f)
}

// Parse parses a file that is not on disk. name is what faults call it. After a
// fault the result is empty.
func Parse(name string, data []byte, f *Faults) Node { return parse(name, "", data, f) }

func parse(name, dir string, data []byte, f *Faults) Node {
	if len(data) > maxBytes {
		f.Errorf(Text(name, ""), "%v", errTooLarge)
		return Node{}
	}
	text := decodeText(data)
	b := builder{name: name, file: &file{lines: strings.Split(text, "\n"), dir: dir}, faults: f}
	var document, second yaml.Node
	loader, err := yaml.NewLoader(strings.NewReader(text))
	if err == nil {
		err = loader.Load(&document)
	}
	if errors.Is(err, io.EOF) {
		f.Errorf(b.at(1, 1), "the file is empty")
		return Node{}
	}
	if err == nil {
		if err = loader.Load(&second); err == nil {
			f.Errorf(b.at(second.Line, 1), `a second document starts here; remove the "---" line or what follows it`)
			return Node{}
		}
	}
	if !errors.Is(err, io.EOF) {
		b.syntaxFault(err)
		return Node{}
	}
	root := b.build(&document, 0)
	if b.refused {
		return Node{}
	}
	return Node{value: root}
}

// builder turns YAML's nodes into values, within the limits.
type builder struct {
	name    string
	file    *file
	faults  *Faults
	count   int
	refused bool
}

func (b *builder) at(line, column int) Node {
	return Node{value: &value{place: place{b.name, line, column}, file: b.file}}
}

func (b *builder) syntaxFault(err error) {
	var load *yaml.LoadError
	if !errors.As(err, &load) {
		b.faults.Errorf(b.at(0, 0), "not valid YAML: %v", err)
		return
	}
	b.faults.Errorf(b.at(load.Mark.Line, max(1, load.Mark.Column)), "not valid YAML: %s", load.Message)
}

func (b *builder) refuse(at Node, why string, limit int) {
	if !b.refused {
		b.faults.Errorf(at, why, limit)
	}
	b.refused = true
}

func (b *builder) build(n *yaml.Node, depth int) *value {
	at := b.at(n.Line, n.Column)
	v := at.value
	if b.count++; b.count > maxValues {
		b.refuse(at, "the file holds more than %d values once its aliases are written out", maxValues)
	}
	if depth >= maxDepth && (n.Kind == yaml.SequenceNode || n.Kind == yaml.MappingNode) {
		b.refuse(at, "the file is nested more than %d levels deep", maxDepth)
	}
	if b.refused {
		return v
	}
	switch n.Kind {
	case yaml.DocumentNode:
		if len(n.Content) > 0 {
			return b.build(n.Content[0], depth)
		}
	case yaml.AliasNode:
		return b.build(n.Alias, depth)
	case yaml.ScalarNode:
		// YAML's own typing is ignored: the field decides what the text means.
		v.text, v.block = n.Value, n.Style&yaml.LiteralStyle != 0
		if n.Style != 0 || n.ShortTag() != "!!null" {
			v.shape = scalar
		}
	case yaml.SequenceNode:
		v.shape = list
		for _, item := range n.Content {
			v.items = append(v.items, b.build(item, depth+1))
		}
	case yaml.MappingNode:
		v.shape = mapping
		for i := 0; i+1 < len(n.Content); i += 2 {
			v.keys = append(v.keys, b.build(n.Content[i], depth+1))
			v.items = append(v.items, b.build(n.Content[i+1], depth+1))
		}
	}
	return v
}
