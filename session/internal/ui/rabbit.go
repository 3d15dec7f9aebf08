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
	Curious: {{Words: ` (\_/)   `}, {Words: ` (o.o)   `}, {Words: `(")_(")  `}},
	Ready:   {{Words: ` (\_/)   `}, {Words: ` (>.<)   `}, {Words: `(")_(")= `}},
	Joyful:  {{Words: `  (\_/)  `}, {Words: `\ (^.^) /`}, {Words: ` (")_(") `}},
	Dazed:   {{Words: ` (\_(\   `}, {Words: ` (x.x)   `}, {Words: `(")_(")  `}},
}

// Rabbit returns the three lines of the rabbit. The caller must not change them.
func Rabbit(m Mood) []Text { return rabbits[m] }

// DrawRabbit draws the rabbit at the top of the area, in the middle of its width.
func DrawRabbit(area frame.Area, m Mood, style frame.Style) {
	for y, line := range rabbits[m] {
		area.Centre(y, line.Words, style)
	}
}
