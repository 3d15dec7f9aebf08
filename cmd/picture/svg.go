package main

import (
	"fmt"
	"html"
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"

	"play.example/warren/internal/frame"
)

// These sizes are in pixels.
const (
	cellWidth  = 10
	cellHeight = 20
	baseline   = 15 // from the top of a cell
)

// layer says what covers what.
type layer int

const (
	backgroundLayer layer = iota
	inkLayer
)

// element is one SVG element of a frame.
type element struct {
	layer  layer
	markup string
}

// elementsOf draws a frame in small pieces, so that most of them are also in the next frame.
func elementsOf(f *frame.Frame) []element {
	var elements []element
	for y := range f.Size().Y {
		elements = append(elements, backgroundsOf(f, y)...)
		elements = append(elements, shapesOf(f, y)...)
		elements = append(elements, wordsOf(f, y)...)
	}
	return elements
}

// runs yields where each stretch of a row's cells with the same key starts and ends.
func runs[K comparable](row []frame.Cell, key func(frame.Cell) K) iter.Seq2[int, int] {
	return func(yield func(start, end int) bool) {
		for start := 0; start < len(row); {
			end := start + 1
			for end < len(row) && key(row[end]) == key(row[start]) {
				end++
			}
			if !yield(start, end) {
				return
			}
			start = end
		}
	}
}

func backgroundsOf(f *frame.Frame, y int) []element {
	var elements []element
	row := f.Row(y)
	background := func(c frame.Cell) frame.Colour { return penOf(f, c).Bg }
	for start, end := range runs(row, background) {
		if colour := background(row[start]); colour != background(frame.Blank) {
			outline := rectangle(start*cellWidth, y*cellHeight, (end-start)*cellWidth, cellHeight)
			elements = append(elements, element{layer: backgroundLayer, markup: path(outline, hex(colour))})
		}
	}
	return elements
}

// shapesOf makes one path of all a row's box and block glyphs that have the same colour.
func shapesOf(f *frame.Frame, y int) []element {
	outlines := map[string]string{}
	row := f.Row(y)
	type look struct {
		glyph  frame.Glyph
		colour frame.Colour
	}
	for start, end := range runs(row, func(c frame.Cell) look { return look{glyph: c.Glyph, colour: penOf(f, c).Fg} }) {
		if outline := outlineOf(row[start].Glyph, start*cellWidth, y*cellHeight, end-start); outline != "" {
			colour := hex(penOf(f, row[start]).Fg) + shades[row[start].Glyph]
			outlines[colour] += outline
		}
	}

	var elements []element
	for _, colour := range slices.Sorted(maps.Keys(outlines)) {
		elements = append(elements, element{layer: inkLayer, markup: path(outlines[colour], colour)})
	}
	return elements
}

// wordsOf places each letter by itself, so the grid holds in any font.
func wordsOf(f *frame.Frame, y int) []element {
	type look struct {
		letter bool
		style  frame.Style
	}
	lookOf := func(c frame.Cell) look {
		return look{letter: c.Glyph != ' ' && outlineOf(c.Glyph, 0, 0, 1) == "", style: c.Style}
	}

	var elements []element
	row := f.Row(y)
	for start, end := range runs(row, lookOf) {
		if !lookOf(row[start]).letter {
			continue
		}
		var word []byte
		var centres []string
		for x := start; x < end; x++ {
			word = f.AppendGlyph(word, row[x].Glyph)
			centres = append(centres, strconv.Itoa(x*cellWidth+cellWidth/2))
		}

		pen := penOf(f, row[start])
		class := ""
		if pen.Bold {
			class = ` class="b"`
		}
		markup := fmt.Sprintf(`<text x="%s" y="%d" fill="%s"%s>%s</text>`,
			strings.Join(centres, " "), y*cellHeight+baseline, hex(pen.Fg), class, html.EscapeString(string(word)))
		elements = append(elements, element{layer: inkLayer, markup: markup})
	}
	return elements
}

// penOf returns a cell's colours as they are seen.
func penOf(f *frame.Frame, c frame.Cell) frame.Pen {
	pen := c.Style.Pen().On(f.Backdrop().Pen())
	if pen.Reverse {
		pen.Fg, pen.Bg = pen.Bg, pen.Fg
	}
	return pen
}

func path(outline, colour string) string {
	return fmt.Sprintf(`<path d="%s" fill="%s"/>`, outline, colour)
}

// hex spells a true colour.
func hex(c frame.Colour) string { return fmt.Sprintf("#%x", c.Value) }
