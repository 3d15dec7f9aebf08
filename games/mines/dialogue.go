package mines

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"play.example/warren/games"
)

const dialogueUsage = "Type ROW COL to open a cell, or f ROW COL to flag it, counting from 0.\n"

// dialogue is a game by typed lines, for screen readers and scripts.
type dialogue struct{ play *Play }

// Talk implements games.Talker.
func (b *board) Talk() (string, games.Dialogue) {
	d := &dialogue{play: b.Start(games.Solo).(*Play)}

	opening := d.picture() + dialogueUsage
	if b.start != noCell {
		row, col := b.level.rowAndCol(b.start)
		opening += fmt.Sprintf("Start at %d %d, which is safe.\n", row, col)
	}
	return opening, d
}

// typedMove is a line such as "3 4" or "f 3, 4".
type typedMove struct {
	isFlag   bool
	row, col int
}

var typedMovePattern = regexp.MustCompile(`^(f|flag)?[\s,]*(-?\d{1,9})[\s,]+(-?\d{1,9})$`)

func parseTypedMove(line string) (typedMove, bool) {
	parts := typedMovePattern.FindStringSubmatch(line)
	if parts == nil {
		return typedMove{}, false
	}

	// The pattern lets through only numbers that fit an int.
	row, _ := strconv.Atoi(parts[2])
	col, _ := strconv.Atoi(parts[3])
	return typedMove{isFlag: parts[1] != "", row: row, col: col}, true
}

func (d *dialogue) Say(line string) (reply string, over bool) {
	line = strings.TrimPrefix(line, "\uFEFF")
	line = strings.ToLower(strings.TrimSpace(line))
	if line == "" {
		return "", false
	}
	if line == "q" || line == "quit" {
		return "", true
	}

	typed, ok := parseTypedMove(line)
	if !ok {
		return "That is not a move. " + dialogueUsage, false
	}
	return d.makeMove(typed)
}

func (d *dialogue) makeMove(typed typedMove) (reply string, over bool) {
	l := d.play.board.level
	if typed.row < 0 || typed.row >= l.height || typed.col < 0 || typed.col >= l.width {
		reply = fmt.Sprintf("That is off the board: rows are 0 to %d, and columns 0 to %d.\n", l.height-1, l.width-1)
		return reply, false
	}

	c := l.cellAt(typed.row, typed.col)
	move := Open(c)
	if typed.isFlag {
		move = Flag(c)
	} else if d.play.faces[c] == Flagged {
		return fmt.Sprintf("That cell is flagged. Type f %d %d to clear the flag.\n", typed.row, typed.col), false
	}
	next, _ := d.play.Apply(games.TimedMove{Move: move})
	d.play = next.(*Play)

	switch d.play.status.State {
	case games.Won:
		return d.picture() + "You win!\n", true
	case games.Lost:
		return d.picture() + "You hit a mine.\n", true
	default:
		return d.picture() + fmt.Sprintf("Mines left: %d\n", d.play.MinesLeft()), false
	}
}

// picture draws the board with its rows and columns numbered. It shows the mines once the game is over.
func (d *dialogue) picture() string {
	l := d.play.board.level
	labelWidth := len(strconv.Itoa(l.height - 1))
	columnWidth := len(strconv.Itoa(l.width-1)) + 1
	padding := strings.Repeat(" ", columnWidth-1)

	var out strings.Builder
	out.WriteString(strings.Repeat(" ", labelWidth))
	for col := range l.width {
		fmt.Fprintf(&out, "%*d", columnWidth, col)
	}
	out.WriteByte('\n')

	for row := range l.height {
		fmt.Fprintf(&out, "%*d", labelWidth, row)
		for col := range l.width {
			out.WriteString(padding)
			out.WriteByte(d.faceAt(l.cellAt(row, col)).letter())
		}
		out.WriteByte('\n')
	}
	return out.String()
}

func (d *dialogue) faceAt(c Cell) Face {
	if d.play.status.State != games.Playing && d.play.Mined(c) {
		return Blown
	}
	return d.play.faces[c]
}
