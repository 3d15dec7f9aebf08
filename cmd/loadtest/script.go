package main

import (
	"image"
	"iter"
	"slices"

	"play.example/warren/games"
	"play.example/warren/games/maze"
	"play.example/warren/games/mines"
)

// keystroke is a key, and how it moves the player on the board.
type keystroke struct {
	key  string
	move image.Point
}

func (k keystroke) moves() bool { return k.move != image.Point{} }

const enter = "\r"

var (
	up    = keystroke{key: "w", move: image.Pt(0, -1)}
	down  = keystroke{key: "s", move: image.Pt(0, 1)}
	left  = keystroke{key: "a", move: image.Pt(-1, 0)}
	right = keystroke{key: "d", move: image.Pt(1, 0)}

	mazeSteps = map[maze.Dir]keystroke{maze.Up: up, maze.Down: down, maze.Left: left, maze.Right: right}
	opposites = map[keystroke]keystroke{up: down, down: up, left: right, right: left}
)

// script is a player's keys.
type script struct {
	leadIn []keystroke // not timed; it must move along both axes
	once   []keystroke
	loop   []keystroke // repeated for ever, so that a game lasts as long as the test
}

func (s script) isEmpty() bool { return len(s.once)+len(s.loop) == 0 }

func (s script) timedKeys() iter.Seq[keystroke] {
	return func(yield func(keystroke) bool) {
		for _, stroke := range s.once {
			if !yield(stroke) {
				return
			}
		}
		for i := 0; len(s.loop) > 0; i++ {
			if !yield(s.loop[i%len(s.loop)]) {
				return
			}
		}
	}
}

func thereAndBack(there []keystroke) []keystroke {
	lap := slices.Clone(there)
	for _, stroke := range slices.Backward(there) {
		lap = append(lap, opposites[stroke])
	}
	return lap
}

// deal makes the board that the server will make. The scenarios' choices are always valid.
func deal(game games.Game, choices games.Choices, seed string) games.Board {
	rules, err := game.Rules(choices)
	if err != nil {
		panic(err)
	}
	board, err := rules.Deal(games.Seed(seed))
	if err != nil {
		panic(err)
	}
	return board
}

// mazeRun goes from a maze's start to its exit. Its lead-in ends just after the first corner.
func mazeRun(size, seed string) script {
	board := deal(maze.Game{}, games.Choices{"size": size}, seed).(*maze.Maze)
	var route []keystroke
	for _, direction := range board.Solution() {
		route = append(route, mazeSteps[direction])
	}
	route[len(route)-1].move = image.Point{} // The last step ends the run, and the cursor may go anywhere.

	corner := slices.IndexFunc(route, func(stroke keystroke) bool { return stroke != route[0] })
	return script{leadIn: route[:corner+1], once: route[corner+1:]}
}

// laps cuts a maze's run into parts that share no cell, and goes to and fro in one. None reaches the exit.
func laps(run script, part, parts int) script {
	length := len(run.once) / parts
	from := part * length
	return script{
		leadIn: slices.Concat(run.leadIn, run.once[:from]),
		loop:   thereAndBack(run.once[from : from+length-1]),
	}
}

// mineSweep clears a board by logic, all but its last cell. Then it moves the cursor from side to side.
func mineSweep(level, seed string) script {
	play := deal(mines.Game{}, games.Choices{"level": level}, seed).Start(games.Solo).(*mines.Play)
	width, _ := play.Size()
	placeOf := func(cell int) image.Point { return image.Pt(cell%width, cell/width) }

	start := placeOf(int(play.Last()))
	cursor := image.Pt(start.X^1, start.Y^1) // diagonally next to it, and on any board whose sides are even
	sweep := script{leadIn: cursorRoute(start, cursor)}
	for {
		safe := play.Advise().Cell
		opened, _ := play.Apply(games.TimedMove{Move: mines.Open(safe)})
		if opened.Status().State != games.Playing {
			break
		}
		sweep.once = append(sweep.once, cursorRoute(cursor, placeOf(int(safe)))...)
		sweep.once = append(sweep.once, keystroke{key: " "})
		cursor = placeOf(int(safe))
		play = opened.(*mines.Play)
	}

	sweep.once = append(sweep.once, repeat(left, cursor.X)...)
	sweep.loop = thereAndBack(repeat(right, width-1))
	return sweep
}

func cursorRoute(from, to image.Point) []keystroke {
	way := to.Sub(from)
	return slices.Concat(repeat(down, way.Y), repeat(up, -way.Y), repeat(right, way.X), repeat(left, -way.X))
}

// repeat gives no keys for a negative count.
func repeat(stroke keystroke, count int) []keystroke {
	return slices.Repeat([]keystroke{stroke}, max(count, 0))
}
