package round

import (
	"slices"
	"testing"
	"time"

	"play.example/warren/games"
	"play.example/warren/games/maze"
)

// stint is some steps along the route, taken at the maze's pace from a time.
type stint struct {
	from  time.Duration
	steps int
}

const allTheWay = 1000

// recapOf has a run for each list of stints. One that does not reach the exit is given up.
func recapOf(t testing.TB, runs ...[]stint) *Recap {
	t.Helper()
	board, err := games.Default(maze.Game{}).Deal("lunch")
	if err != nil {
		t.Fatal(err)
	}

	recap := &Recap{Board: board, Mode: games.Race, Runs: make([]RecapRun, len(runs))}
	for i, stints := range runs {
		run := &recap.Runs[i]
		way := board.(*maze.Maze).Solution()
		for _, s := range stints {
			for step := range min(s.steps, len(way)) {
				run.End = s.from + time.Duration(step)*maze.Pace
				run.Moves = append(run.Moves, games.TimedMove{At: run.End, Move: maze.Step(way[0])})
				way = way[1:]
			}
		}
		run.Outcome = GaveUp
		if len(way) == 0 {
			run.Outcome = Finished
		}
	}
	return recap
}

func TestAChartSaysWhoLedWhen(t *testing.T) {
	late := []stint{{from: 5 * time.Second, steps: allTheWay}}
	tests := map[string]struct {
		runs [][]stint
		want []int
	}{
		"the winner overtakes": {
			runs: [][]stint{late, {{from: time.Second, steps: 20}, {from: time.Minute, steps: allTheWay}}},
			want: []int{NoLeader, 1, 0},
		},
		"drawing level does not take the lead": {
			runs: [][]stint{
				{{from: 3 * time.Second, steps: 20}, {from: 20 * time.Second, steps: allTheWay}},
				{{from: time.Second, steps: 20}, {from: 9 * time.Second, steps: 9}, {from: time.Minute, steps: 1}},
			},
			want: []int{NoLeader, 1, 0},
		},
		"giving up loses the lead": {
			runs: [][]stint{late, {{from: time.Second, steps: 20}}},
			want: []int{NoLeader, 1, NoLeader, 0},
		},
		"nobody moves": {runs: [][]stint{nil, nil}, want: []int{NoLeader}},
	}
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			leaders := recapOf(t, test.runs...).Chart(nil).Leaders
			if got := slices.Compact(leaders[:]); !slices.Equal(got, test.want) {
				t.Errorf("the leaders were %v, want %v", got, test.want)
			}
		})
	}
}

func TestAChartIsWorkedOutOnce(t *testing.T) {
	recap := recapOf(t, []stint{{steps: allTheWay}})
	first := &recap.Chart(nil).Progress[0]
	if first != &recap.Chart(nil).Progress[0] {
		t.Error("two viewers got different charts")
	}
}

func BenchmarkChartOf200Racers(b *testing.B) {
	recap := recapOf(b, slices.Repeat([][]stint{{{steps: allTheWay}}}, 200)...)
	for b.Loop() {
		recap.plot()
	}
}
