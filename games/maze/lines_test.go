package maze

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"play.example/warren/games"
)

func TestASightIsThePrintedMazeWithFogOverAllThatIsUnseen(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := drawAnyMaze(t)
		p := games.Run{Moves: drawMoves(t)}.End(m).(*Play)
		printed := m.rows(false)

		for y, row := range p.Sight().Rows {
			for x, tile := range []byte(row) {
				want := printed[y][x]
				switch isLandmark := want == 'C' || want == 'E'; {
				case want == 'C' && p.Visited(Cell(y/2*m.width+x/2)):
					want = ' '
				case !isLandmark && !touchesASeenCell(p, y, x):
					want = '?'
				}
				if tile != want {
					t.Fatalf("row %d has %q at %d; want %q", y, tile, x, want)
				}
			}
		}
	})
}

func touchesASeenCell(p *Play, y, x int) bool {
	for row := max(0, y-1) / 2; row <= min(y/2, p.maze.height-1); row++ {
		for col := max(0, x-1) / 2; col <= min(x/2, p.maze.width-1); col++ {
			if p.Sees(Cell(row*p.maze.width + col)) {
				return true
			}
		}
	}
	return false
}

func TestALineTakesLettersAndWordsHoweverTheyAreParted(t *testing.T) {
	want := []games.Move{Step(Right), Step(Down), Step(Left), Step(Up)}
	for _, line := range []string{"RDLU", "\uFEFF r, d\tl u\r", "Right down,left UP"} {
		if got, err := new(Play).Read(games.Tidy(line)); err != nil || !slices.Equal(got, want) {
			t.Errorf("%q gave %v, %v", line, got, err)
		}
	}
}

func TestADialogueSaysLittleUntilItIsAskedForTheMap(t *testing.T) {
	opening, d := deal(t, games.Choices{"size": "2x2"}, "x").Talk()
	if strings.Contains(opening, "#") || !strings.HasSuffix(opening, "row 0, column 0. Open: right.\n") {
		t.Errorf("it opened with %q", opening)
	}
	for _, turn := range []struct{ line, reply string }{
		{line: "rx", reply: "That is not a move. " + dialogueUsage},
		{line: "dru", reply: "2 steps met a wall. You are at row 0, column 1. Open: down, left.\n"},
		{line: "map", reply: "#####\n#S @#\n### #\n#  E#\n#####\nYou are at row 0, column 1. Open: down, left.\n"},
		{line: "lrdl", reply: "That took 4 steps, and the shortest route has 2.\nYou win!\n"},
	} {
		reply, over := d.Say(turn.line)
		if reply != turn.reply || over != strings.Contains(reply, "win") {
			t.Errorf("%q got %q, and over is %v; want %q", turn.line, reply, over, turn.reply)
		}
	}
}

func TestTheSolutionTypedAsOneLineWins(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := drawAnyMaze(t)
		var line strings.Builder
		for _, d := range m.Solution() {
			line.WriteString(d.String())
		}
		_, d := m.Talk()
		if reply, over := d.Say(games.Tidy(line.String())); !over || !strings.HasSuffix(reply, "You win!\n") {
			t.Fatalf("it got %q", reply)
		}
	})
}
