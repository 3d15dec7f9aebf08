package main

import (
	"slices"

	"play.example/warren/games"
	"play.example/warren/games/maze"
	"play.example/warren/games/mines"
)

// keystroke is a key, and the marker of the frame that answers it.
type keystroke struct {
	key    string
	answer marker
}

// isMove reports whether the answer is known to be the frame of a step or a cursor move.
func (k keystroke) isMove() bool {
	return k.answer != anyOutput
}

// script returns a player's keystroke number i, counted from 0, or false when there are no more.
type script func(i int) (keystroke, bool)

func once(strokes []keystroke) script {
	return func(i int) (keystroke, bool) {
		if i >= len(strokes) {
			return keystroke{}, false
		}
		return strokes[i], true
	}
}

// thenRepeat plays the opening once, and then the loop for ever.
func thenRepeat(opening, loop []keystroke) script {
	return func(i int) (keystroke, bool) {
		if i < len(opening) {
			return opening[i], true
		}
		return loop[(i-len(opening))%len(loop)], true
	}
}

// echoed has the same keys as s, and expects each to be answered by itself.
func echoed(s script) script {
	return func(i int) (keystroke, bool) {
		stroke, more := s(i)
		stroke.answer = marker(stroke.key)
		return stroke, more
	}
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

var (
	stepKeys     = map[maze.Dir]string{maze.Up: "w", maze.Down: "s", maze.Left: "a", maze.Right: "d"}
	oppositeKeys = map[string]string{"w": "s", "s": "w", "a": "d", "d": "a"}
)

// mazeRoute returns the steps from a maze's start to its exit.
func mazeRoute(size, seed string) []keystroke {
	board := deal(maze.Game{}, games.Choices{"size": size}, seed).(*maze.Maze)
	var route []keystroke
	for _, direction := range board.Solution() {
		route = append(route, keystroke{key: stepKeys[direction], answer: stepMarker})
	}
	return route
}

// mazeLaps runs to the last cell before the exit and back, so that a race lasts as long as the test.
func mazeLaps(size, seed string) script {
	route := mazeRoute(size, seed)
	there := route[:len(route)-1]

	var back []keystroke
	for _, step := range slices.Backward(there) {
		back = append(back, keystroke{key: oppositeKeys[step.key], answer: stepMarker})
	}
	return thenRepeat(nil, slices.Concat(there, back))
}

// mineSweep clears a board by logic, all but its last cell. Then it moves the cursor
// to and fro, so that the game lasts as long as the test.
func mineSweep(level, seed string) script {
	play := deal(mines.Game{}, games.Choices{"level": level}, seed).Start(games.Solo).(*mines.Play)
	width, _ := play.Size()

	var sweep []keystroke
	for {
		safe := play.Advise().Cell
		opened, _ := play.Apply(games.TimedMove{Move: mines.Open(safe)})
		if opened.Status().State != games.Playing {
			break
		}
		sweep = append(sweep, cursorRoute(int(play.Last()), int(safe), width)...)
		sweep = append(sweep, keystroke{key: " ", answer: anyOutput})
		play = opened.(*mines.Play)
	}

	toAndFro := slices.Concat(cursorMoves("a", 1), cursorMoves("d", 1))
	if atLeftEdge := int(play.Last())%width == 0; atLeftEdge {
		slices.Reverse(toAndFro)
	}
	return thenRepeat(sweep, toAndFro)
}

// cursorRoute returns the moves between two cells, which are numbered row by row.
func cursorRoute(from, to, width int) []keystroke {
	down := to/width - from/width
	right := to%width - from%width
	return slices.Concat(
		cursorMoves("s", down),
		cursorMoves("w", -down),
		cursorMoves("d", right),
		cursorMoves("a", -right),
	)
}

// cursorMoves repeats a key. A negative count gives no moves.
func cursorMoves(key string, count int) []keystroke {
	move := keystroke{key: key, answer: cursorMarker}
	return slices.Repeat([]keystroke{move}, max(count, 0))
}
