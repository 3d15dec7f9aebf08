package ui

import (
	_ "embed"
	"image"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"
)

// letter is the dots of one character, counted from the top left of its line.
type letter struct {
	dots  []image.Point
	width int
}

// font has a letter for every printable ASCII character.
type font struct {
	letters map[rune]letter
	// capital is the height of a capital letter, by which sizes of type are compared.
	capital int
}

// fonts are built when large type is first needed.
var fonts = sync.OnceValue(func() []*font { return []*font{wideFont(), narrowFont()} })

// narrowSheet has blocks of letters. Each is a row of characters, and their dots in the rows below it.
//
//go:embed narrow_font.txt
var narrowSheet string

// narrowFont fits about forty characters in 160 dots, which is a whole ssh line across a projector.
func narrowFont() *font {
	f := &font{letters: map[rune]letter{' ': {width: 2}}, capital: 7}
	for block := range strings.SplitSeq(strings.ReplaceAll(narrowSheet, "\r", ""), "\n\n") {
		rows := strings.Split(strings.TrimSpace(block), "\n")
		characters := strings.Fields(rows[0])
		for y, row := range rows[1:] {
			for i, marks := range strings.Fields(row) {
				character := rune(characters[i][0])
				f.letters[character] = f.letters[character].withRow(y, marks)
			}
		}
	}
	return f
}

// withRow returns the letter with a dot in row y for each '#' among the marks.
func (l letter) withRow(y int, marks string) letter {
	l.width = len(marks)
	for x, mark := range marks {
		if mark == '#' {
			l.dots = append(l.dots, image.Pt(x, y))
		}
	}
	return l
}

// wideFont is basicfont with its letters set close. Digits keep one width, so that a clock stands still.
func wideFont() *font {
	face := basicfont.Face7x13
	f := &font{letters: map[rune]letter{' ': {width: 3}}, capital: 9}
	for character := '!'; character <= '~'; character++ {
		bounds, mask, corner, _, _ := face.Glyph(fixed.Point26_6{}, character)
		l := letter{width: face.Width}
		for y := range bounds.Dy() {
			for x := range bounds.Dx() {
				if _, _, _, alpha := mask.At(corner.X+x, corner.Y+y).RGBA(); alpha > 0 {
					l.dots = append(l.dots, image.Pt(x, y))
				}
			}
		}
		if !unicode.IsDigit(character) {
			l = l.withoutMargins()
		}
		f.letters[character] = l
	}
	return f
}

func (l letter) withoutMargins() letter {
	extent := extentOf(l.dots)
	trimmed := letter{width: extent.Dx()}
	for _, dot := range l.dots {
		trimmed.dots = append(trimmed.dots, image.Pt(dot.X-extent.Min.X, dot.Y))
	}
	return trimmed
}

// extentOf returns the smallest rectangle that holds the dots.
func extentOf(dots []image.Point) image.Rectangle {
	var extent image.Rectangle
	for _, dot := range dots {
		extent = extent.Union(image.Rect(dot.X, dot.Y, dot.X+1, dot.Y+1))
	}
	return extent
}

// width returns the dots that a text takes, with one between its letters.
func (f *font) width(text string) int {
	width := -1
	for _, character := range text {
		width += f.letters[character].width + 1
	}
	return width
}

// rowsOf returns the first row in which a text has a dot, and how many rows its dots span.
func (f *font) rowsOf(text string) (top, height int) {
	var extent image.Rectangle
	for _, character := range text {
		extent = extent.Union(extentOf(f.letters[character].dots))
	}
	return extent.Min.Y, extent.Dy()
}

// wrap breaks a text at its spaces. A word that is too wide gets a line of its own.
func (f *font) wrap(text string, width int) []string {
	var lines []string
	for _, word := range unbrokenParts(text) {
		last := len(lines) - 1
		if last >= 0 && f.width(lines[last]+" "+word) <= width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

// unbrokenParts splits a text into words, but keeps a flag such as -p with the word after it.
func unbrokenParts(text string) []string {
	var parts []string
	afterFlag := false
	for word := range strings.FieldsSeq(text) {
		if afterFlag {
			parts[len(parts)-1] += " " + word
		} else {
			parts = append(parts, word)
		}
		afterFlag = strings.HasPrefix(word, "-")
	}
	return parts
}
