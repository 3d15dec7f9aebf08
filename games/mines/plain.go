package mines

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"play.example/warren/games"
)

const plainUsage = "Type ROW COL to open a cell, or f ROW COL to flag it, counting from 0."

type dialogue struct{ play *Play }

// Talk starts a game by typed lines, for screen readers and scripts.
func (b *board) Talk() (string, games.Dialogue) {
	d := &dialogue{b.Start(games.Solo).(*Play)}
	opening := d.grid(false) + plainUsage + "\n"
	if b.start != noCell {
		row, col := b.level.place(b.start)
		opening += fmt.Sprintf("Start at %d %d, which is safe.\n", row, col)
	}
	return opening, d
}

var plainMove = regexp.MustCompile(`^(f|flag)?[\s,]*(-?\d{1,9})[\s,]+(-?\d{1,9})$`)

func (d *dialogue) Say(line string) (string, bool) {
	line = strings.ToLower(strings.TrimSpace(strings.TrimPrefix(line, "\uFEFF")))
	switch line {
	case "":
		return "", false
	case "q", "quit":
		return "", true
	}
	words := plainMove.FindStringSubmatch(line)
	if words == nil {
		return "That is not a move. " + plainUsage + "\n", false
	}
	l := d.play.board.level
	row, _ := strconv.Atoi(words[2])
	col, _ := strconv.Atoi(words[3])
	if row < 0 || row >= l.height || col < 0 || col >= l.width {
		return fmt.Sprintf("That is off the board: rows are 0 to %d, and columns 0 to %d.\n", l.height-1, l.width-1), false
	}
	c := Cell(row*l.width + col)
	move := Open(c)
	if words[1] != "" {
		move = Flag(c)
	} else if d.play.faces[c] == Flagged {
		return fmt.Sprintf("That cell is flagged. Type f %d %d to clear the flag.\n", row, col), false
	}
	next, _ := d.play.Apply(games.TimedMove{Move: move})
	d.play = next.(*Play)
	switch d.play.status.State {
	case games.Won:
		return d.grid(true) + "You win!\n", true
	case games.Lost:
		return d.grid(true) + "You hit a mine.\n", true
	default:
		return d.grid(false) + fmt.Sprintf("Mines left: %d\n", d.play.MinesLeft()), false
	}
}

func (d *dialogue) grid(over bool) string {
	l := d.play.board.level
	left, pitch := len(strconv.Itoa(l.height-1)), len(strconv.Itoa(l.width-1))+1
	out := []byte(strings.Repeat(" ", left))
	for col := range l.width {
		out = fmt.Appendf(out, "%*d", pitch, col)
	}
	for c := range l.cells() {
		if row, col := l.place(c); col == 0 {
			out = fmt.Appendf(out, "\n%*d", left, row)
		}
		face := d.play.faces[c]
		if over && d.play.Mined(c) {
			face = Blown
		}
		out = append(append(out, "  "[:pitch-1]...), face.letter())
	}
	return string(out) + "\n"
}
