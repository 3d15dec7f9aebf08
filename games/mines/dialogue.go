package mines

import (
	"fmt"
	"strconv"
	"strings"

	"play.example/warren/games"
)

// dialogue is a game by typed lines, for screen readers and scripts.
type dialogue struct{ play *Play }

// Talk implements games.Talker.
func (b *board) Talk() (string, games.Dialogue) {
	d := &dialogue{play: b.Start(games.Solo).(*Play)}

	opening := d.picture() + lineUsage + "\n"
	if b.start != noCell {
		row, col := b.level.rowAndCol(b.start)
		opening += fmt.Sprintf("Start at %d %d, which is safe.\n", row, col)
	}
	return opening, d
}

func (d *dialogue) Say(line string) (reply string, over bool) {
	moves, err := d.play.Read(line)
	if err != nil {
		return err.Error() + "\n", false
	}
	next, _ := d.play.Apply(games.TimedMove{Move: moves[0]})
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
