package maze

import (
	"crypto/sha256"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"play.example/warren/games"
)

func deal(t rapid.TB, c games.Choices, seed games.Seed) *Maze {
	t.Helper()
	r, err := Game{}.Rules(c)
	if err != nil {
		t.Fatal(err)
	}
	b, err := r.Deal(seed)
	if err != nil {
		t.Fatal(err)
	}
	return b.(*Maze)
}

func anyChoices(t *rapid.T) games.Choices {
	return games.Choices{
		"size": fmt.Sprintf("%dx%d", rapid.IntRange(2, 20).Draw(t, "w"), rapid.IntRange(2, 12).Draw(t, "h")),
		"algo": rapid.SampledFrom(algoOption.Values).Draw(t, "algo"),
		"fog":  rapid.SampledFrom(fogOption.Values).Draw(t, "fog"),
	}
}

func TestEveryMazeIsPerfectAndFixedByItsSeed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		choices, seed := anyChoices(t), games.Seed(rapid.String().Draw(t, "seed"))
		m := deal(t, choices, seed)
		if m.Print(true) != deal(t, choices, seed).Print(true) {
			t.Fatal("one seed gave two mazes")
		}
		ends := 0
		reached := map[Cell]bool{0: true}
		for todo := []Cell{0}; len(todo) > 0; todo = todo[1:] {
			for d := range Dir(4) {
				if !m.Open(todo[0], d) {
					continue
				}
				ends++
				if n := m.Next(todo[0], d); !reached[n] {
					reached[n], todo = true, append(todo, n)
				}
			}
		}
		n := m.width * m.height
		if len(reached) != n || ends != 2*(n-1) {
			t.Fatalf("%d of %d cells reached by %d passages", len(reached), n, ends/2)
		}
		if floor := strings.Count(m.Print(false), " ") + 2; floor != 2*n-1 {
			t.Fatalf("%d floor tiles printed; want %d", floor, 2*n-1)
		}
	})
}

func TestDeadEndSharesMatchThePublishedOnes(t *testing.T) {
	for _, c := range []struct {
		size, algo string
		mazes      int
		want       float64
	}{
		{"100x100", "dfs", 10, 10.1}, {"100x100", "wilson", 10, 29.3},
		{"26x10", "dfs", 400, 10.8}, {"26x10", "branchy", 400, 18.6}, {"26x10", "wilson", 400, 29.0},
	} {
		var dead, all float64
		for i := range c.mazes {
			for _, ways := range deal(t, games.Choices{"size": c.size, "algo": c.algo}, games.Seed(fmt.Sprint(i))).passages {
				if all++; ways.count() == 1 {
					dead++
				}
			}
		}
		got := 100 * dead / all
		t.Logf("%s %s: %.1f%%", c.algo, c.size, got)
		if math.Abs(got-c.want) > 0.4 {
			t.Errorf("%s %s has %.1f%% dead ends; want %.1f%%", c.algo, c.size, got, c.want)
		}
	}
}

func TestNamedSizesHaveOneRouteLength(t *testing.T) {
	for name, want := range map[string]int{"small": 40, "medium": 80, "large": 180} {
		for i := range 5 {
			if got := len(deal(t, games.Choices{"size": name}, games.Seed(fmt.Sprint(i))).Solution()); got != want {
				t.Errorf("%s, seed %d: %d steps; want %d", name, i, got, want)
			}
		}
	}
}

// A failure here means that released seeds would show other mazes.
func TestASeedKeepsItsMaze(t *testing.T) {
	for _, c := range [][3]string{
		{"small", "branchy", "cc79630429cb"}, {"medium", "branchy", "a9a30090053d"}, {"large", "branchy", "a420219ddc86"},
		{"medium", "dfs", "3b69411269b4"}, {"medium", "wilson", "6f821ae6424f"}, {"200x100", "branchy", "4e872ed1f6d5"},
	} {
		sum := sha256.Sum256([]byte(deal(t, games.Choices{"size": c[0], "algo": c[1]}, "lunch").Print(true)))
		if got := fmt.Sprintf("%x", sum[:6]); got != c[2] {
			t.Errorf("%s %s is now %s", c[0], c[1], got)
		}
	}
}

func TestBadSettingsSayWhatWouldWork(t *testing.T) {
	for _, size := range []string{"huge", "1x5", "201x10", "10x101", "x", "5x5x5", "-3x4"} {
		if _, err := (Game{}).Rules(games.Choices{"size": size}); err == nil || !strings.Contains(err.Error(), "2x2 to 200x100") {
			t.Errorf("size %q: %v", size, err)
		}
	}
	r, err := Game{}.Rules(games.Choices{"size": " 08 X 5 ", "algo": "DFS"})
	if err != nil || r.Category().String() != "maze/8x5 dfs" {
		t.Errorf("got %v, %v", r, err)
	}
}

func TestFogCoversTheSameMaze(t *testing.T) {
	if !slices.Equal(deal(t, nil, "x").passages, deal(t, games.Choices{"fog": "on"}, "x").passages) {
		t.Error("fog changed the maze")
	}
}

func BenchmarkDeal(b *testing.B) {
	for _, size := range []string{"small", "medium", "large", "200x100"} {
		b.Run(size, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				deal(b, games.Choices{"size": size}, games.Seed(fmt.Sprint(i)))
			}
		})
	}
}
