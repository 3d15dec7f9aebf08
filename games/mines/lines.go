package mines

import (
	"regexp"
	"strconv"

	"play.example/warren/games"
)

const lineUsage = "Type ROW COL to open a cell, or f ROW COL to flag it, counting from 0."

// linePattern matches a line such as "3 4" or "f 3, 4". It lets through only numbers that fit an int.
var linePattern = regexp.MustCompile(`^(f|flag)?[\s,]*(-?\d{1,9})[\s,]+(-?\d{1,9})$`)

// Read implements games.Typed. A line is one move.
func (p *Play) Read(line string) ([]games.Move, error) {
	parts := linePattern.FindStringSubmatch(line)
	if parts == nil {
		return nil, games.BadLine("That is not a move. %s", lineUsage)
	}
	row, _ := strconv.Atoi(parts[2])
	col, _ := strconv.Atoi(parts[3])

	l := p.board.level
	if row < 0 || row >= l.height || col < 0 || col >= l.width {
		return nil, games.BadLine("That is off the board: rows are 0 to %d, and columns 0 to %d.",
			l.height-1, l.width-1)
	}

	c := l.cellAt(row, col)
	switch isFlag := parts[1] != ""; {
	case isFlag:
		return []games.Move{Flag(c)}, nil
	case p.faces[c] == Flagged:
		return nil, games.BadLine("That cell is flagged. Type f %d %d to clear the flag.", row, col)
	}
	return []games.Move{Open(c)}, nil
}

// Sight implements games.Typed.
func (p *Play) Sight() games.Sight {
	return games.Sight{Rows: p.board.level.draw(p.Face), Left: new(p.MinesLeft())}
}
