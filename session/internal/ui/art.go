package ui

import "strings"

var letters = map[rune][5]string{
	'W': {"#   #", "#   #", "# # #", "# # #", " # # "},
	'A': {" ## ", "#  #", "####", "#  #", "#  #"},
	'R': {"### ", "#  #", "### ", "# # ", "#  #"},
	'E': {"####", "#   ", "### ", "#   ", "####"},
	'N': {"#  #", "## #", "# ##", "#  #", "#  #"},
	'1': {" # ", "## ", " # ", " # ", "###"},
	'2': {"###", "  #", "###", "#  ", "###"},
	'3': {"###", "  #", " ##", "  #", "###"},
}

// Banner draws a word five lines high, each dot the given columns wide. It has
// the letters of the title and the digits of the countdown.
func (t *Theme) Banner(word string, columns int) []string {
	dot := t.Block.Paint(Space(columns))
	if t.Palette == Plain {
		dot = strings.Repeat("#", columns)
	}
	lines := make([]string, 5)
	for y := range lines {
		var parts []string
		for _, r := range word {
			parts = append(parts, letters[r][y])
		}
		line := strings.ReplaceAll(strings.ReplaceAll(strings.Join(parts, " "), " ", Space(columns)), "#", dot)
		// Neighbouring dots need no escape sequences between them.
		lines[y] = strings.ReplaceAll(line, reset+"\x1b["+string(t.Block)+"m", "")
	}
	return lines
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

// Rabbit draws the mascot, three lines high and nine wide.
func Rabbit(m Mood) []string {
	return [...][]string{
		Curious: {` (\_/)   `, ` (o.o)   `, `(")_(")  `},
		Ready:   {` (\_/)   `, ` (>.<)   `, `(")_(")= `},
		Joyful:  {`  (\_/)  `, `\ (^.^) /`, ` (")_(") `},
		Dazed:   {` (\_(\   `, ` (x.x)   `, `(")_(")  `},
	}[m]
}

// Meter draws a bar that is done parts full.
func (t *Theme) Meter(done, width int) string {
	return strings.Repeat("=", done) + t.Dim.Paint(strings.Repeat("-", width-done))
}
