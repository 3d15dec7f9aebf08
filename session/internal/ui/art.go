package ui

import (
	"image"

	"play.example/warren/internal/frame"
)

// BannerHeight is the dots from the top of a letter to its bottom.
const BannerHeight = 5

var bannerLetters = map[rune][BannerHeight]string{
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

// BannerWidth returns the columns that DrawBanner takes for a word, with dots one column wide.
func BannerWidth(word string) int {
	width := -1
	for _, letter := range word {
		width += len(bannerLetters[letter][0]) + 1
	}
	return width
}

// DrawBanner draws a word in large type, with dots of the given size. It has the
// letters of WARREN and WINNER, and the digits and marks of a time. Each takes the
// next of the theme's colours, starting with the one that is numbered colour.
func (t *Theme) DrawBanner(area frame.Area, word string, dot image.Point, colour int) {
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

// Mood is how the warren's rabbit feels.
type Mood uint8

// The moods.
const (
	Curious Mood = iota
	Ready
	Joyful
	Dazed
)

// RabbitWidth is the columns that a Rabbit takes.
const RabbitWidth = 9

var rabbits = [...][]Text{
	Curious: {{Words: ` (\_/)   `}, {Words: ` (o.o)   `}, {Words: `(")_(")  `}},
	Ready:   {{Words: ` (\_/)   `}, {Words: ` (>.<)   `}, {Words: `(")_(")= `}},
	Joyful:  {{Words: `  (\_/)  `}, {Words: `\ (^.^) /`}, {Words: ` (")_(") `}},
	Dazed:   {{Words: ` (\_(\   `}, {Words: ` (x.x)   `}, {Words: `(")_(")  `}},
}

// Rabbit returns the three lines of the mascot. The caller must not change them.
func Rabbit(m Mood) []Text { return rabbits[m] }
