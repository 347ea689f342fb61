// Package board draws any game's board, plain or as a heat map.
package board

import (
	"image/color"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/playtest/playtest/engine"
	"github.com/playtest/playtest/reports/internal/canvas"
)

const cellSize = 30

// Draw is the board as a picture.
func Draw(b engine.Board) canvas.Picture { return Heat(b, b.Name, "", nil) }

// Heat is the board with its named cells coloured by values, one for each cell.
// The unit says what the values measure.
func Heat(b engine.Board, title, unit string, values []float64) canvas.Picture {
	top := 0.0
	for _, v := range values {
		top = max(top, v)
	}
	width, height := vg.Length(b.Width+2)*cellSize, vg.Length(b.Height+2)*cellSize
	return canvas.Picture{Width: width, Height: height, Title: title, Draw: func(c draw.Canvas) {
		c.FillString(canvas.Bold(14), vg.Point{X: cellSize, Y: height - 20}, title+" "+unit)
		for i, cell := range b.Cells {
			if cell.Icon == engine.IconVoid {
				continue
			}
			corner := vg.Point{X: vg.Length(cell.X+1) * cellSize, Y: height - vg.Length(cell.Y+1+max(cell.H, 1))*cellSize}
			box := vg.Rectangle{Min: corner, Max: corner.Add(vg.Point{X: vg.Length(max(cell.W, 1)), Y: vg.Length(max(cell.H, 1))}.Scale(cellSize))}
			if i < len(values) && top > 0 {
				c.SetColor(color.NRGBA{G: 0x72, B: 0xb2, A: uint8(255 * values[i] / top)})
				c.Fill(box.Path())
			}
			c.SetColor(canvas.Black)
			c.Stroke(box.Path())
			c.FillString(canvas.Sans(10), corner.Add(vg.Point{X: 5, Y: 10}), cell.Label)
		}
	}}
}
