package maze

import (
	"crypto/sha256"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"play.example/warren/games"
)

func seedNumber(n int) games.Seed { return games.Seed(strconv.Itoa(n)) }

func deal(t rapid.TB, choices games.Choices, seed games.Seed) *Maze {
	t.Helper()
	r, err := Game{}.Rules(choices)
	if err != nil {
		t.Fatal(err)
	}
	b, err := r.Deal(seed)
	if err != nil {
		t.Fatal(err)
	}
	return b.(*Maze)
}

func drawChoices(t *rapid.T) games.Choices {
	width := rapid.IntRange(2, 20).Draw(t, "width")
	height := rapid.IntRange(2, 12).Draw(t, "height")
	return games.Choices{
		"size": fmt.Sprintf("%dx%d", width, height),
		"algo": rapid.SampledFrom(algoOption.Values).Draw(t, "algo"),
		"fog":  rapid.SampledFrom(fogOption.Values).Draw(t, "fog"),
	}
}

func drawSeed(t *rapid.T) games.Seed { return games.Seed(rapid.String().Draw(t, "seed")) }

func drawMaze(t *rapid.T) *Maze { return deal(t, drawChoices(t), drawSeed(t)) }

// drawAnyMaze may have carrots, and so loops.
func drawAnyMaze(t *rapid.T) *Maze {
	choices := drawChoices(t)
	choices["carrots"] = rapid.SampledFrom(carrotsOption.Values).Draw(t, "carrots")
	return deal(t, choices, drawSeed(t))
}

func TestASeedAlwaysGivesTheSameMaze(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		choices := drawChoices(t)
		seed := drawSeed(t)
		first := deal(t, choices, seed)
		second := deal(t, choices, seed)
		if first.Print(true) != second.Print(true) {
			t.Fatal("one seed gave two mazes")
		}
	})
}

func TestEveryCellCanBeReached(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := drawMaze(t)
		reached := map[Cell]bool{}
		var visit func(Cell)
		visit = func(c Cell) {
			reached[c] = true
			for d := range Dir(dirCount) {
				if m.Open(c, d) && !reached[m.Next(c, d)] {
					visit(m.Next(c, d))
				}
			}
		}
		visit(StartCell)

		if len(reached) != m.Cells() {
			t.Fatalf("%d of %d cells can be reached", len(reached), m.Cells())
		}
	})
}

// Joining n cells takes n-1 passages, and any more would make a loop.
func TestAMazeHasNoLoops(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := drawMaze(t)
		passageEnds := 0
		for _, ways := range m.passages {
			passageEnds += ways.count()
		}

		if want := 2 * (m.Cells() - 1); passageEnds != want {
			t.Fatalf("the passages have %d ends; want %d", passageEnds, want)
		}
	})
}

func TestAPrintedMazeShowsEveryCellAndPassage(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := drawMaze(t)
		const startAndExit = 2
		floorTiles := strings.Count(m.Print(false), " ") + startAndExit

		passages := m.Cells() - 1
		if want := m.Cells() + passages; floorTiles != want {
			t.Fatalf("%d floor tiles are printed; want %d", floorTiles, want)
		}
	})
}

func TestDeadEndSharesMatchThePublishedOnes(t *testing.T) {
	for _, c := range []struct {
		size, algo string
		mazes      int
		percent    float64
	}{
		{size: "100x100", algo: "dfs", mazes: 10, percent: 10.1},
		{size: "100x100", algo: "wilson", mazes: 10, percent: 29.3},
		{size: "26x10", algo: "dfs", mazes: 400, percent: 10.8},
		{size: "26x10", algo: "branchy", mazes: 400, percent: 18.6},
		{size: "26x10", algo: "wilson", mazes: 400, percent: 29.0},
	} {
		var deadEnds, cells int
		for i := range c.mazes {
			m := deal(t, games.Choices{"size": c.size, "algo": c.algo}, seedNumber(i))
			cells += m.Cells()
			for _, ways := range m.passages {
				if ways.count() == 1 {
					deadEnds++
				}
			}
		}

		got := 100 * float64(deadEnds) / float64(cells)
		t.Logf("%s %s: %.1f%%", c.algo, c.size, got)
		if math.Abs(got-c.percent) > 0.4 {
			t.Errorf("%s %s has %.1f%% dead ends; want %.1f%%", c.algo, c.size, got, c.percent)
		}
	}
}

func TestNamedSizesHaveOneRouteLength(t *testing.T) {
	for name, want := range map[string]int{"small": 40, "medium": 80, "large": 180} {
		for i := range 5 {
			m := deal(t, games.Choices{"size": name}, seedNumber(i))
			if got := len(m.Solution()); got != want {
				t.Errorf("%s, seed %d: %d steps; want %d", name, i, got, want)
			}
		}
	}
}

// A failure here means that released seeds would show other mazes.
func TestASeedKeepsItsMaze(t *testing.T) {
	for _, c := range []struct{ size, algo, digest string }{
		{size: "small", algo: "branchy", digest: "cc79630429cb"},
		{size: "medium", algo: "branchy", digest: "a9a30090053d"},
		{size: "large", algo: "branchy", digest: "a420219ddc86"},
		{size: "medium", algo: "dfs", digest: "3b69411269b4"},
		{size: "medium", algo: "wilson", digest: "6f821ae6424f"},
		{size: "200x100", algo: "branchy", digest: "4e872ed1f6d5"},
	} {
		m := deal(t, games.Choices{"size": c.size, "algo": c.algo}, "lunch")
		sum := sha256.Sum256([]byte(m.Print(true)))
		if got := fmt.Sprintf("%x", sum[:6]); got != c.digest {
			t.Errorf("%s %s: the digest is %s; want %s", c.size, c.algo, got, c.digest)
		}
	}
}

func TestBadSizesSayWhatWouldWork(t *testing.T) {
	for _, name := range []string{"huge", "1x5", "201x10", "10x101", "x", "5x5x5", "-3x4"} {
		_, err := Game{}.Rules(games.Choices{"size": name})
		if err == nil || !strings.Contains(err.Error(), "2x2 to 200x100") {
			t.Errorf("size %q: got %v; want an error with the range", name, err)
		}
	}
}

func TestSettingsIgnoreCaseSpacesAndLeadingZeros(t *testing.T) {
	r, err := Game{}.Rules(games.Choices{"size": " 08 X 5 ", "algo": "DFS"})
	if err != nil {
		t.Fatal(err)
	}
	if got := r.Category().String(); got != "maze/8x5 dfs" {
		t.Errorf("the category is %q", got)
	}
}

func TestFogCoversTheSameMaze(t *testing.T) {
	plain := deal(t, nil, "x")
	foggy := deal(t, games.Choices{"fog": "on"}, "x")
	if !slices.Equal(plain.passages, foggy.passages) {
		t.Error("fog changed the maze")
	}
}

func BenchmarkDeal(b *testing.B) {
	for _, carrots := range carrotsOption.Values {
		for _, name := range []string{"small", "medium", "large", "200x100"} {
			b.Run(name+"/carrots="+carrots, func(b *testing.B) {
				var times []time.Duration
				for i := 0; b.Loop(); i++ {
					began := b.Elapsed()
					deal(b, games.Choices{"size": name, "carrots": carrots}, seedNumber(i))
					times = append(times, b.Elapsed()-began)
				}
				slices.Sort(times)
				b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
			})
		}
	}
}
