package maze

import (
	"fmt"
	"strings"

	"play.example/warren/games"
)

const dialogueUsage = lineUsage + " Type map for the whole maze, goal for where to go, or q to stop.\n"

var dirNames = [dirCount]string{Up: "up", Down: "down", Left: "left", Right: "right"}

// dialogue is a game by typed lines. Its replies are short, since a screen reader speaks all of each.
type dialogue struct {
	play  *Play
	steps int
}

// Talk implements games.Talker.
func (m *Maze) Talk() (string, games.Dialogue) {
	d := &dialogue{play: m.Start(games.Solo).(*Play)}
	size := fmt.Sprintf("The maze has %d rows and %d columns, counted from 0.\n", m.height, m.width)
	return size + d.goal() + dialogueUsage + d.position(), d
}

func (d *dialogue) Say(line string) (reply string, over bool) {
	switch line {
	case "map", "m":
		return d.picture() + d.position(), false
	case "goal", "g":
		return d.goal() + d.position(), false
	}

	steps, err := d.play.Read(line)
	if err != nil {
		return "That is not a move. " + dialogueUsage, false
	}
	return d.walk(steps)
}

// walk takes steps as keys would: one into a wall does nothing, and the rest go on.
func (d *dialogue) walk(steps []games.Move) (reply string, over bool) {
	hadLeft := d.play.left
	walls := 0
	for _, step := range steps {
		next, moved := d.play.Apply(games.TimedMove{At: d.play.nextStepAt, Move: step})
		if !moved {
			walls++
			continue
		}
		d.play = next.(*Play)
		d.steps++
		if d.play.IsOut() {
			return fmt.Sprintf("That took %d steps, and the shortest route has %d.\nYou win!\n",
				d.steps, d.play.maze.shortest()), true
		}
	}

	if walls == 1 {
		reply = "A step met a wall. "
	} else if walls > 1 {
		reply = fmt.Sprintf("%d steps met a wall. ", walls)
	}
	switch left := d.play.left; {
	case left != hadLeft && left == 0:
		reply += "That was the last carrot, so the exit is open. "
	case left != hadLeft:
		reply += fmt.Sprintf("Carrots left: %d. ", left.count())
	case d.play.at == d.play.maze.Exit():
		reply += "The exit is shut. "
	}
	return reply + d.position(), false
}

func (d *dialogue) position() string {
	var open []string
	for way := range d.play.maze.passages[d.play.at].all() {
		open = append(open, dirNames[way])
	}
	return fmt.Sprintf("You are at %s. Open: %s.\n", d.placeOf(d.play.at), strings.Join(open, ", "))
}

func (d *dialogue) goal() string {
	m := d.play.maze
	exit := "The exit is at " + d.placeOf(m.Exit()) + "."
	if d.play.IsExitOpen() {
		return exit + "\n"
	}

	var carrots []string
	for k := range d.play.left.all() {
		carrots = append(carrots, d.placeOf(m.carrots[k].cell))
	}
	return exit + " It opens once you have the carrots at " + strings.Join(carrots, "; ") + ".\n"
}

func (d *dialogue) placeOf(c Cell) string {
	row, col := d.play.maze.rowAndCol(c)
	return fmt.Sprintf("row %d, column %d", row, col)
}

func (d *dialogue) picture() string {
	t := d.play.ground()
	d.play.drawLandmarks(t)
	t.drawCell(d.play.at, '@')
	return strings.Join(t.strings(), "\n") + "\n"
}
