package content

import (
	"encoding"
	"reflect"
	"slices"

	"github.com/playtest/playtest/internal/spell"
	"github.com/playtest/playtest/internal/tags"
)

// Load decodes a parsed file into a new T and runs its Check method, if it has
// one. It returns nil if that adds an error to f.
func Load[T any](root Node, f *Faults) *T {
	v := new(T)
	if !Decode(root, reflect.ValueOf(v).Elem(), f) {
		return nil
	}
	return v
}

// Decode is Load for a type that is known only at run time. It fills v, which
// must be settable, and reports whether it found no error. The zero Node, which
// Read and Parse return after a fault, fails without a second message.
func Decode(root Node, v reflect.Value, f *Faults) bool {
	if root.value == nil {
		return false
	}
	before := f.Len()
	decode(root, v, &tags.Field{}, f)
	if h, ok := v.Addr().Interface().(interface{ setRoot(Node) }); ok {
		h.setRoot(root)
	}
	if c, ok := v.Addr().Interface().(interface{ Check(*Faults) }); ok && f.Len() == before {
		c.Check(f)
	}
	return f.Len() == before
}

// DecodeField fills one field of the struct v from a node, as if it stood under
// that key in a file, and reports whether it found no error. If the field is a
// slice and the node a single value, the slice gets that one item.
func DecodeField(n Node, v reflect.Value, key string, f *Faults) bool {
	fields := tags.Fields(v.Type())
	field := &fields[slices.IndexFunc(fields, func(x tags.Field) bool { return x.Name == key })]
	if field.Type.Kind() == reflect.Slice && n.is(scalar) {
		n = Node{&value{shape: list, items: []*value{n.value}, place: n.place()}, n.path}
	}
	before := f.Len()
	decode(n, v.FieldByIndex(field.Index), field, f)
	return f.Len() == before
}

// decode fills v from n. The field's bounds and words apply to the scalars in it.
func decode(n Node, v reflect.Value, field *tags.Field, f *Faults) {
	if !n.Exists() {
		f.Errorf(n, "the value is empty")
		return
	}
	switch target := v.Addr().Interface().(type) {
	case *Node:
		*target = n
		return
	case *Grid:
		target.decode(n, f)
		return
	case interface{ isMap() }:
		decodeMap(n, v, field, f)
		return
	case encoding.TextUnmarshaler:
		if text, ok := single(n, f); ok {
			if err := target.UnmarshalText([]byte(text)); err != nil {
				f.Errorf(n, "%v", err)
			}
		}
		return
	}
	switch v.Kind() {
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		decode(n, v.Elem(), field, f)
	case reflect.Struct:
		decodeStruct(n, v, f)
	case reflect.Slice:
		items, ok := n.Items()
		if !ok {
			f.Errorf(n, "expected a list, such as [a, b]")
		}
		v.Set(reflect.MakeSlice(v.Type(), len(items), len(items)))
		for i, item := range items {
			decode(item, v.Index(i), field, f)
		}
	default:
		if text, ok := single(n, f); ok {
			if err := decodeScalar(text, v, field); err != nil {
				f.Errorf(n, "%v", err)
			}
		}
	}
}

func expectMapping(n Node, f *Faults) bool {
	if !n.is(mapping) {
		f.Errorf(n, `expected keys with values, such as "key: value"`)
	}
	return n.is(mapping)
}

func decodeStruct(n Node, v reflect.Value, f *Faults) {
	if !expectMapping(n, f) {
		return
	}
	fields := tags.Fields(v.Type())
	seen := make([]*value, len(fields))
	var meant []string // what misspelt keys stand for, which is then not also called missing
	for i, key := range n.value.keys {
		folded := string(Fold(key.text))
		k := slices.IndexFunc(fields, func(x tags.Field) bool {
			return x.Name == folded || x.Alias != "" && x.Alias == folded
		})
		switch {
		case k < 0:
			names := make([]string, len(fields))
			for j := range fields {
				names[j] = fields[j].Name
			}
			meant = append(meant, spell.Nearest(key.text, names))
			f.Errorf(Node{key, n.path}, "unknown key %q%s", key.text, spell.Hint(key.text, names))
		case seen[k] != nil:
			doubled(n, key, seen[k], f)
		default:
			seen[k] = key
			if !n.value.items[i].omitted {
				decode(n.child(fields[k].Name, n.value.items[i]), v.FieldByIndex(fields[k].Index), &fields[k], f)
			}
		}
	}
	for k := range fields {
		switch field := &fields[k]; {
		case seen[k] != nil:
		case field.Default != "":
			decode(n.Key(field.Name).WithText(field.Default), v.FieldByIndex(field.Index), field, f)
		case !field.Optional && !slices.Contains(meant, field.Name):
			f.Errorf(n, "the key %q is missing", field.Name)
		}
	}
}

func decodeMap(n Node, v reflect.Value, field *tags.Field, f *Faults) {
	if !expectMapping(n, f) {
		return
	}
	v.Set(reflect.MakeSlice(v.Type(), len(n.value.keys), len(n.value.keys)))
	seen := map[string]*value{}
	for i, key := range n.value.keys {
		entry := v.Index(i)
		decode(Node{key, n.path}, entry.Field(0), &tags.Field{}, f)
		if first := seen[entry.Field(0).String()]; first != nil {
			doubled(n, key, first, f)
		}
		seen[entry.Field(0).String()] = key
		decode(n.Item(i), entry.Field(1), field, f)
	}
}

func doubled(parent Node, key, first *value, f *Faults) {
	f.Errorf(Node{key, parent.path}, "the key %q is doubled; it is also on line %d", key.text, first.place.line)
}
