package main

import (
	"fmt"
	"image"
	"strings"

	"play.example/warren/internal/frame"
)

// These are the thicknesses of lines, in pixels.
const thin, thick = 2, 4

// Each of these has the box glyphs with an arm in one direction: first the thin arms, and then the thick.
var (
	upArms    = [2]string{"│└┘├┤┴┼╵╰╯", "┃┗┛┣┫┻╋╹"}
	downArms  = [2]string{"│┌┐├┤┬┼╷╭╮", "┃┏┓┣┫┳╋╻"}
	leftArms  = [2]string{"─┐┘┤┬┴┼╴╮╯", "━┓┛┫┳┻╋╸"}
	rightArms = [2]string{"─┌└├┬┴┼╶╭╰", "━┏┗┣┳┻╋╺"}
)

// quarters has the block glyphs that fill each quarter of a cell, row by row.
var quarters = [4]string{"▘▚▛▜▙", "▝▞▛▜▟", "▖▞▛▙▟", "▗▚▜▙▟"}

// shades has the opacity of each shaded block, as the end of a hex colour.
var shades = map[frame.Glyph]string{'░': "40", '▒': "80", '▓': "c0"}

// outlineOf returns the path of count box or block glyphs side by side, or "" for any other glyph.
func outlineOf(glyph frame.Glyph, x, y, count int) string {
	var outline strings.Builder
	for _, part := range partsOf(rune(glyph)) {
		part = part.Add(image.Pt(x, y))
		if part.Dx() == cellWidth {
			outline.WriteString(rectangle(part.Min.X, part.Min.Y, count*cellWidth, part.Dy()))
			continue
		}
		for i := range count {
			outline.WriteString(rectangle(part.Min.X+i*cellWidth, part.Min.Y, part.Dx(), part.Dy()))
		}
	}
	return outline.String()
}

func rectangle(x, y, width, height int) string {
	return fmt.Sprintf("M%d %dh%dv%dh-%[3]dz", x, y, width, height)
}

// partsOf returns the rectangles that a glyph fills in its cell.
func partsOf(glyph rune) []image.Rectangle {
	switch {
	case glyph >= '▁' && glyph <= '█':
		eighths := int(glyph-'▁') + 1
		return []image.Rectangle{image.Rect(0, cellHeight-cellHeight*eighths/8, cellWidth, cellHeight)}
	case glyph >= '▉' && glyph <= '▏':
		eighths := int('▏'-glyph) + 1
		return []image.Rectangle{image.Rect(0, 0, cellWidth*eighths/8, cellHeight)}
	case glyph == '▀':
		return []image.Rectangle{image.Rect(0, 0, cellWidth, cellHeight/2)}
	case glyph == '▐':
		return []image.Rectangle{image.Rect(cellWidth/2, 0, cellWidth, cellHeight)}
	case shades[frame.Glyph(glyph)] != "":
		return []image.Rectangle{image.Rect(0, 0, cellWidth, cellHeight)}
	default:
		return append(quartersOf(glyph), armsOf(glyph)...)
	}
}

func quartersOf(glyph rune) []image.Rectangle {
	var parts []image.Rectangle
	quarter := image.Rect(0, 0, cellWidth/2, cellHeight/2)
	for i, glyphs := range quarters {
		if strings.ContainsRune(glyphs, glyph) {
			parts = append(parts, quarter.Add(image.Pt(i%2*quarter.Dx(), i/2*quarter.Dy())))
		}
	}
	return parts
}

// armsOf returns a box glyph as an upright bar and a level one, each stretched from the middle of the cell.
func armsOf(glyph rune) []image.Rectangle {
	var parts []image.Rectangle
	for weight, thickness := range [2]int{thin, thick} {
		middle := image.Rect(cellWidth-thickness, cellHeight-thickness, cellWidth+thickness, cellHeight+thickness)
		middle = image.Rectangle{Min: middle.Min.Div(2), Max: middle.Max.Div(2)}
		upright := middle
		level := middle
		if strings.ContainsRune(upArms[weight], glyph) {
			upright.Min.Y = 0
		}
		if strings.ContainsRune(downArms[weight], glyph) {
			upright.Max.Y = cellHeight
		}
		if strings.ContainsRune(leftArms[weight], glyph) {
			level.Min.X = 0
		}
		if strings.ContainsRune(rightArms[weight], glyph) {
			level.Max.X = cellWidth
		}

		for _, bar := range []image.Rectangle{upright, level} {
			if bar != middle {
				parts = append(parts, bar)
			}
		}
	}
	return parts
}
