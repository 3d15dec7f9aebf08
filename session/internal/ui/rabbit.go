package ui

import "play.example/warren/internal/frame"

// Mood is how the warren's rabbit feels.
type Mood uint8

// The moods.
const (
	Curious Mood = iota
	Ready
	Joyful
	Dazed
)

// The columns and rows that a Rabbit takes.
const (
	RabbitWidth  = 9
	RabbitHeight = 3
)

var rabbits = [...][]Text{
	Curious: newRabbit(` (\_/)   `, ` (o.o)   `, `(")_(")  `),
	Ready:   newRabbit(` (\_/)   `, ` (>.<)   `, `(")_(")= `),
	Joyful:  newRabbit(`  (\_/)  `, `\ (^.^) /`, ` (")_(") `),
	Dazed:   newRabbit(` (\_(\   `, ` (x.x)   `, `(")_(")  `),
}

func newRabbit(ears, face, feet string) []Text {
	return []Text{{Words: ears, rabbitRow: 1}, {Words: face, rabbitRow: 2}, {Words: feet, rabbitRow: 3}}
}

// Rabbit returns the three lines of the rabbit. The caller must not change them.
func Rabbit(m Mood) []Text { return rabbits[m] }

// DrawRabbit draws the rabbit at the top of the area, in the middle of its width.
func DrawRabbit(area frame.Area, m Mood, style frame.Style) {
	for y, line := range rabbits[m] {
		line.Style = style
		DrawCentred(area.Below(y), []Text{line})
	}
}

// markRabbit reports whether t is a line of a rabbit that the display draws as a picture. The first places that.
func (t Text) markRabbit(from frame.Area) bool {
	if t.rabbitRow == 1 {
		from.Mark(frame.Mascot)
	}
	return t.rabbitRow > 0 && from.IsTypeset()
}
