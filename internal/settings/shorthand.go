package settings

import (
	"reflect"
	"slices"

	"github.com/playtest/playtest/engine/content"
	"github.com/playtest/playtest/internal/tags"
)

// Shorthand returns the declaration of the content field that a shorthand stands
// for, and its value in the default file. Each is as much as can be found.
func (s *Schema) Shorthand(name string) (field tags.Field, value string) {
	path := s.Path(name)
	setting := s.Find(path[0])
	field.Type = setting.Content
	for _, step := range path[1:] {
		if field.Type.Kind() != reflect.Struct {
			break
		}
		fields := tags.Fields(field.Type)
		if i := slices.IndexFunc(fields, func(f tags.Field) bool { return f.Name == step }); i >= 0 {
			field = fields[i]
		}
	}
	if file := s.NewResolver().load(setting, content.Text("", setting.Default), nil, new(content.Faults)); file != nil {
		n := content.Encode("", file.value.Elem())
		for _, step := range path[1:] {
			n = n.Key(step)
		}
		value, _ = n.Scalar()
	}
	return field, value
}
