package maze

import (
	"strings"

	"play.example/warren/games"
)

const lineUsage = "Type U, D, L or R for each step, such as RRD."

// toLetters takes the words for directions too, and anything that people put between them.
var toLetters = strings.NewReplacer("up", "u", "down", "d", "left", "l", "right", "r", " ", "", "\t", "", ",", "")

// Read implements games.Typed. A line is one or more steps.
func (*Play) Read(line string) ([]games.Move, error) {
	var steps []games.Move
	for _, letter := range toLetters.Replace(line) {
		d := strings.IndexRune("udlr", letter)
		if d < 0 {
			return nil, games.BadLine("That is not a move. %s", lineUsage)
		}
		steps = append(steps, Step(Dir(d)))
	}
	return steps, nil
}

// Sight implements games.Typed.
func (p *Play) Sight() games.Sight {
	t := p.ground()
	p.drawLandmarks(t)
	row, col := p.maze.rowAndCol(p.at)
	return games.Sight{Rows: t.strings(), At: &games.Place{Row: row, Col: col}}
}
