package games

import (
	"fmt"
	"strings"
)

// Talker is a Board that a person can play by typed lines.
type Talker interface {
	Talk() (opening string, d Dialogue)
}

// Dialogue answers one typed line at a time until the game is over. Its lines are tidy, and not empty.
type Dialogue interface {
	Say(line string) (reply string, over bool)
}

// Typed is a Play that a program can play by lines.
type Typed interface {
	// Read returns the moves of a tidy line, or says what a line should be.
	Read(line string) ([]Move, error)
	// Sight returns all that its player's screen would show of the board, and no more.
	Sight() Sight
}

// Sight is a board as a program is sent it.
type Sight struct {
	Rows []string `json:"rows,omitempty"`
	// These two are nil in a game that has no such thing.
	At   *Place `json:"at,omitempty"`
	Left *int   `json:"left,omitempty"`
}

// Place is a cell, counted from 0 at the top left.
type Place struct {
	Row int `json:"row"`
	Col int `json:"col"`
}

// Tidy takes the ordinary variations out of a typed line.
func Tidy(line string) string { return strings.ToLower(strings.TrimFunc(line, isSpaceOrBOM)) }

// IsQuit reports whether a tidy line asks to stop playing.
func IsQuit(line string) bool { return line == "q" || line == "quit" }

// badLine is an error in whole sentences, since it is the reply to a line.
type badLine string

func (b badLine) Error() string { return string(b) }

// BadLine returns the error for a line that cannot be played.
func BadLine(format string, a ...any) error { return badLine(fmt.Sprintf(format, a...)) }
