package tags

import (
	"reflect"
	"slices"
	"testing"
)

type embedded struct {
	Source string `yaml:"source" alias:"origin" help:"where it is from"`
}

type declared struct {
	embedded
	Untagged int
	Size     int  `yaml:"size,omitempty" min:"-1" max:"2.5"`
	Killer   bool `yaml:"killer" default:"on" ruling:""`
	Ties     int  `yaml:"ties" default:"b" enum:"a,b,c" ruling:""`
	Cap      int  `yaml:"cap" default:"9" ruling:"1,2"`
}

func TestFieldsAreReadInOrder(t *testing.T) {
	fields := Fields(reflect.TypeFor[declared]())
	if got := Names(fields); !slices.Equal(got, []string{"source", "size", "killer", "ties", "cap"}) {
		t.Fatalf("the keys are %v", got)
	}
	if f := fields[0]; f.Optional || f.Ruling || f.Alias != "origin" || f.Help != "where it is from" || !slices.Equal(f.Index, []int{0, 0}) {
		t.Errorf("source is %+v", f)
	}
	if f := fields[1]; !f.Optional || *f.Min != -1 || *f.Max != 2.5 {
		t.Errorf("size is %+v", f)
	}
	for i, want := range [][]string{{"off"}, {"a", "c"}, {"1", "2"}} {
		if f := fields[2+i]; !f.Optional || !f.Ruling || !slices.Equal(f.Options, want) {
			t.Errorf("%s is %+v, want the options %v", f.Name, f, want)
		}
	}
}
