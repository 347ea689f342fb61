package content_test

import (
	"fmt"

	"github.com/playtest/playtest/engine/content"
)

type Maze struct {
	content.Header
	Turns int          `yaml:"turns" default:"10" min:"1" max:"99" help:"the turns to get out in"`
	Walls content.Grid `yaml:"walls" help:"# for a wall, . for a path"`
}

// Check holds the rules that tags cannot state.
func (m *Maze) Check(f *content.Faults) {
	for y, row := range m.Walls.Rows {
		for x, mark := range row {
			if mark != '#' && mark != '.' {
				f.Errorf(m.Walls.At(x, y), "unknown mark %q in %s", mark, content.CellName(x, y))
			}
		}
	}
}

func Example() {
	var f content.Faults
	maze := content.Load[Maze](content.Parse("maze.yaml", []byte(`
source: custom
walls: |
  #,,#
  #,#,
`), &f), &f)
	fmt.Println(maze.Turns, string(maze.Walls.Rows[0]), string(maze.Walls.Rows[1]), f.Err())
	// Output: 10 #.# ##. <nil>
}

func ExampleFaults() {
	var f content.Faults
	content.Load[Maze](content.Parse("maze.yaml", []byte(`source: custom
truns: 12
walls: |
  # . #
  # x #
  # .
`), &f), &f)
	fmt.Println(f.Err())
	// Output:
	// maze.yaml:2:1: unknown key "truns"; did you mean "turns"? (valid: source, turns, walls)
	// maze.yaml:5:5: walls: unknown mark 'x' in B2
	// maze.yaml:6:3: walls: row 3 has 2 cells, but most rows have 3
}
