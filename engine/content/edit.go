package content

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/playtest/playtest/internal/spell"
)

// Edit returns a copy of canonical content, from Encode, in which every value at
// the path is replaced by to, or has the whole number to added. A step of the
// path is a key, an item's number from 1, an item's name, or "*" for every item.
// An edit that matches nothing is a fault at to.
func Edit(root Node, path []string, add bool, to Node, f *Faults) Node {
	e := editor{add: add, to: to}
	if add {
		text, _ := to.Scalar()
		amount, err := strconv.ParseInt(strings.TrimSpace(text), 10, 32)
		if err != nil {
			f.Errorf(to, "the amount to add, %q, is not a whole number", text)
			return root
		}
		e.amount = amount
	}
	edited := e.edit(root, path, false)
	if edited == nil {
		f.Errorf(to, "the edit matches nothing: %s", e.miss)
		return root
	}
	return Node{edited, root.path}
}

type editor struct {
	add    bool
	amount int64
	to     Node
	miss   string // why the first branch that matched nothing did not
}

func (e *editor) missed(n Node, why string) *value {
	if e.miss == "" {
		e.miss = cmp.Or(n.path, "the file") + " " + why
	}
	return nil
}

// edit returns the changed copy of n's value, or nil if nothing in it matches.
// Under a "*", keys that an item leaves unset stay unset.
func (e *editor) edit(n Node, path []string, starred bool) *value {
	if !n.Exists() && (starred || e.add || len(path) > 0) {
		return e.missed(n, "is not set")
	}
	if len(path) == 0 {
		return e.change(n)
	}
	var out *value
	for _, i := range e.match(n, path[0]) {
		item := e.edit(n.Item(i), path[1:], starred || path[0] == "*")
		if item == nil {
			continue
		}
		if out == nil {
			copied := *n.value
			copied.items, copied.omitted = slices.Clone(copied.items), false
			out = &copied
		}
		out.items[i] = item
	}
	return out
}

func (e *editor) change(n Node) *value {
	if !e.add {
		return e.to.value
	}
	old, err := strconv.ParseInt(n.value.text, 10, 62)
	if err != nil {
		return e.missed(n, "is not a whole number")
	}
	return e.to.WithText(strconv.FormatInt(old+e.amount, 10)).value
}

// match returns the indexes of the items of n that one step names.
func (e *editor) match(n Node, step string) []int {
	var found []int
	var names []string
	number, err := strconv.Atoi(step)
	for i := range n.value.items {
		name, named := n.Item(i).Key("name").Scalar()
		if n.is(mapping) {
			name, named = n.value.keys[i].text, true
		}
		if named {
			names = append(names, name)
		}
		switch {
		case step == "*",
			n.is(mapping) && i == n.find(step),
			n.is(list) && err == nil && i+1 == number,
			n.is(list) && err != nil && named && Fold(name) == Fold(step):
			found = append(found, i)
		}
	}
	switch {
	case found != nil:
	case len(n.value.items) == 0:
		e.missed(n, "has no items")
	case n.is(list) && (err == nil || names == nil):
		e.missed(n, fmt.Sprintf("has no item %q; its items count from 1 to %d", step, len(n.value.items)))
	default:
		e.missed(n, fmt.Sprintf("has no %q%s", step, spell.Hint(step, names)))
	}
	return found
}
