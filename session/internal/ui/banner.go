package ui

import (
	"image"
	"strings"
	"time"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/text"
)

// BannerHeight is the dots from the top of a Bitmap to its bottom.
const BannerHeight = 5

// Bitmap is a small picture, with a '#' for each dot.
type Bitmap [BannerHeight]string

// bannerLetters is the type of the logo and of large numbers. A Headline can say anything,
// but its fonts are at least seven dots high, which is too much for a podium or a cell.
var bannerLetters = map[rune]Bitmap{
	'W': {"#   #", "#   #", "# # #", "# # #", " # # "},
	'A': {" ## ", "#  #", "####", "#  #", "#  #"},
	'R': {"### ", "#  #", "### ", "# # ", "#  #"},
	'E': {"####", "#   ", "### ", "#   ", "####"},
	'N': {"#  #", "## #", "# ##", "#  #", "#  #"},
	'1': {" # ", "## ", " # ", " # ", "###"},
	'2': {"###", "  #", "###", "#  ", "###"},
	'3': {"###", "  #", " ##", "  #", "###"},
	'I': {"###", " # ", " # ", " # ", "###"},
	'0': {"###", "# #", "# #", "# #", "###"},
	'4': {"# #", "# #", "###", "  #", "  #"},
	'5': {"###", "#  ", "###", "  #", "###"},
	'6': {"###", "#  ", "###", "# #", "###"},
	'7': {"###", "  #", "  #", "  #", "  #"},
	'8': {"###", "# #", "###", "# #", "###"},
	'9': {"###", "# #", "###", "  #", "###"},
	'.': {" ", " ", " ", " ", "#"},
	':': {" ", "#", " ", "#", " "},
}

// Numeral returns the picture of a digit.
func Numeral(digit int) Bitmap { return bannerLetters[rune('0'+digit)] }

func (b Bitmap) hasDot(x, y int) bool { return 0 <= y && y < BannerHeight && b[y][x] == '#' }

// DrawSmall centres the picture in the area's width, some dots from its top. It
// draws two dots in each cell, so it needs the Unicode glyphs.
func (b Bitmap) DrawSmall(area frame.Area, top int, style frame.Style) {
	cell := func(glyph frame.Glyph) frame.Cell { return frame.Cell{Glyph: glyph, Style: style} }
	ink := HeadlineInk{blank: cell(' '), upper: cell('▀'), lower: cell('▄'), solid: cell('█')}
	b.drawHalves(area, (area.Size().X-len(b[0]))/2, top, ink)
}

func (b Bitmap) drawHalves(area frame.Area, left, top int, ink HeadlineInk) {
	for y := range area.Size().Y {
		for x := range len(b[0]) {
			area.Set(left+x, y, ink.cellOf(b.hasDot(x, 2*y-top), b.hasDot(x, 2*y+1-top)))
		}
	}
}

// BannerWidth returns the columns that DrawBanner takes for a word, with dots one column wide.
func BannerWidth(word string) int {
	width := -1
	for _, letter := range word {
		width += len(bannerLetters[letter][0]) + 1
	}
	return width
}

// DrawBanner draws a word in bannerLetters, with dots of the given size. There are only
// the letters of WARREN and WINNER, and the digits and marks of a time. Each takes the
// next of the theme's colours, starting with the one that is numbered colour.
func (t *Theme) DrawBanner(area frame.Area, word string, dot image.Point, colour int) {
	if area.IsTypeset() {
		area.Part(0, 0, BannerWidth(word)*dot.X, BannerHeight*dot.Y).WriteLarge(word, t.Accent)
		return
	}
	for y := range BannerHeight * dot.Y {
		line := area.Line(y)
		for i, letter := range word {
			ink := t.banner[(colour+i)%len(t.banner)]
			for _, mark := range bannerLetters[letter][y/dot.Y] + " " {
				if mark == ' ' {
					line.X += dot.X
				} else {
					line.Repeat(ink.Glyph, dot.X, ink.Style)
				}
			}
		}
	}
}

// FigureRows is the height of a figure in large type.
const FigureRows = (BannerHeight + 1) / 2

// CanEnlarge reports whether DrawLargeTime has the glyphs for a time, and the room in a width.
func (t *Theme) CanEnlarge(took time.Duration, width int) bool {
	digits, unit := splitTime(took)
	return t.Glyphs.Unicode && BannerWidth(digits)+2*len(unit) <= width
}

// DrawLargeTime centres a time in FigureRows.
func DrawLargeTime(area frame.Area, took time.Duration, ink HeadlineInk) {
	if area.IsTypeset() {
		const margin = 2 // Its letters fill all the width that they are given.
		area.Part(margin, 0, area.Size().X-2*margin, FigureRows).WriteLarge(text.Time(took), ink.text)
		return
	}

	digits, unit := splitTime(took)
	left := (area.Size().X - BannerWidth(digits)) / 2
	for _, digit := range digits {
		picture := bannerLetters[digit]
		picture.drawHalves(area.Rows(0, FigureRows), left, 1, ink)
		left += len(picture[0]) + 1
	}
	area.Write(left, FigureRows-1, unit, ink.text)
}

func splitTime(took time.Duration) (digits, unit string) {
	spelt := text.Time(took)
	digits = strings.TrimSuffix(spelt, "s")
	return digits, spelt[len(digits):]
}
