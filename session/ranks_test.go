package session

import (
	"fmt"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"play.example/warren/games"
	"play.example/warren/games/maze"
	"play.example/warren/internal/command"
	"play.example/warren/internal/frame"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/sshtest"
)

// recordTimes gives a player ranked wins on the usual maze, which took that many seconds.
func (w *world) recordTimes(name string, seconds ...int) {
	for i, took := range seconds {
		w.scores.Record(scores.Result{
			Player: w.meet(name),
			Run: games.Run{
				Rules: games.Default(maze.Game{}),
				Seed:  games.Seed(fmt.Sprint(name, i)),
				Moves: []games.TimedMove{{Move: maze.Step(maze.Down)}},
			},
			Began:  time.Now(),
			State:  games.Won,
			Time:   time.Duration(took) * time.Second,
			Counts: scores.MainLeaderboard,
		})
	}
}

// inRankedWorld has ana, who is fourth of five after six runs, enter a command.
func inRankedWorld(t *testing.T, line string, f func(*testing.T, *player)) {
	t.Helper()
	inWorld(t, func(t *testing.T, w *world) {
		w.recordTimes("ben", 9)
		w.recordTimes("cy", 11)
		w.recordTimes("dee", 12)
		w.recordTimes("eve", 25)
		w.recordTimes("ana", 30, 22, 26, 18, 14, 17)
		f(t, w.connect("ana", line))
	})
}

// clickLowest clicks the lowest place above the footer where a text shows.
func (p *player) clickLowest(t *testing.T, text string) {
	t.Helper()
	lines := strings.Split(p.screen(), "\n")
	for y := len(lines) - 2; y >= 0; y-- {
		if before, _, found := strings.Cut(lines[y], text); found {
			p.update(tea.MouseClickMsg{X: frame.Width(before), Y: y, Button: tea.MouseLeft})
			p.update(tea.MouseReleaseMsg{X: frame.Width(before), Y: y, Button: tea.MouseLeft})
			return
		}
	}
	t.Fatalf("no %q to click on:\n%s", text, p.screen())
}

func TestGoldenRanks(t *testing.T) {
	t.Parallel()
	inRankedWorld(t, "profile", func(t *testing.T, ana *player) {
		ana.golden(t, "profile-filled")
		ana.press("enter")
		ana.golden(t, "leaderboard-gaps")
	})
	inWorld(t, func(t *testing.T, w *world) { w.connect("ana", "profile").golden(t, "profile-empty") })
}

func TestClicksOnTheLeaderboardAndTheProfile(t *testing.T) {
	const board = "leaderboard maze/medium"
	tests := []struct {
		claim, screen string
		clicks        []string
		want          string
	}{
		{claim: "a tab shows its period", screen: board, clicks: []string{"this week"}, want: "[this week]"},
		{claim: "one click chooses a rank", screen: board, clicks: []string{"eve"}, want: ">  5  eve"},
		{claim: "the podium chooses a rank", screen: board, clicks: []string{"3rd"}, want: ">  3  dee"},
		{claim: "two clicks replay a rank", screen: board, clicks: []string{"eve", "eve"}, want: "pause"},
		{claim: "one click chooses a run", screen: "profile", clicks: []string{"26.00s"}, want: "enter replay"},
		{claim: "two clicks replay a run", screen: "profile", clicks: []string{"26.00s", "26.00s"}, want: "pause"},
		{claim: "the chosen best opens", screen: "profile", clicks: []string{"#4 of 5"}, want: "Leaderboard"},
		{claim: "the button plays", screen: "leaderboard maze/small", clicks: []string{"Enter:"}, want: "You are @"},
	}
	for _, test := range tests {
		t.Run(test.claim, func(t *testing.T) {
			inRankedWorld(t, test.screen, func(t *testing.T, ana *player) {
				for _, text := range test.clicks {
					ana.clickLowest(t, text)
				}
				ana.sees(t, test.want)
			})
		})
	}
}

func TestTheListOpensOnTheLastGameAndEachRowOnItsFullestLeaderboard(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		w.recordTimes("cy", 10)
		w.solveDaily("ana")
		w.connect("ana", "leaderboard").golden(t, "leaderboards")
	})
}

func TestTheListLeadsToEveryLeaderboardAndGivesItsName(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		all := scores.Leaderboards(Games())
		ana := w.connect("ana", "leaderboard")
		named := map[string]bool{}
		for range len(registered) + 3 {
			for range 8 {
				_, after, _ := strings.Cut(ana.screen(), "Command: leaderboard ")
				name := strings.Fields(after)[0]
				named[name] = true
				ana.press("enter")
				ana.sees(t, name)
				ana.press("q", "right")
			}
			ana.press("down")
		}
		for _, board := range all {
			if !named[board.Name()] {
				t.Errorf("nothing leads to %s", board.Name())
			}
		}
		if len(named) != len(all) {
			t.Errorf("the list names %v", named)
		}
	})
}

func TestALeaderboardLeadsToTheListAndBackIsOneStepFromThere(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "leaderboard maze/small")
		ana.press("o")
		ana.tapOn(t, "Minesweeper")
		ana.sees(t, "all time")
		ana.press("q")
		ana.sees(t, "< beginner >")
		ana.press("enter", "o", "q")
		ana.sees(t, "Quick match")
	})
}

func TestTheWheelMovesThroughTheRanks(t *testing.T) {
	for screen, want := range map[string]string{"leaderboard maze/medium": ">  2  cy", "profile": "enter replay"} {
		inRankedWorld(t, screen, func(t *testing.T, ana *player) {
			ana.update(tea.MouseWheelMsg{Button: tea.MouseWheelDown})
			ana.sees(t, want)
		})
	}
}

func TestARowSaysHowFarItIsBehindTheLeader(t *testing.T) {
	inRankedWorld(t, "leaderboard maze/medium", func(t *testing.T, ana *player) { ana.sees(t, "14.00s   +5.00s") })
}

func TestEnterOnAnEmptyProfileStartsAGame(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "profile")
		ana.press("enter")
		ana.sees(t, "You are @")
	})
}

func TestThePlotPutsTheSlowestAndTheFastestAtTheEndsOfItsScale(t *testing.T) {
	inRankedWorld(t, "profile", func(t *testing.T, ana *player) {
		for label, mark := range map[string]string{"30.00s |": "o", "14.00s |": "*"} {
			_, after, _ := strings.Cut(ana.screen(), label)
			if row, _, _ := strings.Cut(after, "\n"); strings.Count(row, mark) != 1 {
				t.Errorf("want one %s level with %s on:\n%s", mark, label, ana.screen())
			}
		}
	})
}

func TestThePlotFollowsTheChosenRow(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		w.recordTimes("ana", 30, 22)
		ana := w.connect("ana", "maze --size small --seed x")
		ana.press(route("small", "x"), "q")
		ana.choose("You", "Profile")
		ana.press("down")
		ana.sees(t, "maze/small, one seed: last 1 time")
	})
}

func TestGoldenProvisionalRatings(t *testing.T) {
	t.Parallel()
	inWorld(t, func(t *testing.T, w *world) {
		race := func(names ...string) {
			round := scores.Round{Game: "maze"}
			for place, name := range names {
				w.recordTimes(name, 10) // A race counts only for those whose runs are recorded.
				who := w.meet(name)
				round.People = append(round.People, scores.Finish{Player: who, Place: place, Won: place == 0})
			}
			_, err := w.scores.EndRound(round)
			sshtest.Must(t, err)
		}
		for range scores.RivalsToEstablish / 2 {
			race("cy", "dee")
			race("dee", "cy")
		}
		race("ana", "ben")
		w.connect("ana", "leaderboard races/maze").golden(t, "leaderboard-provisional")
	})
}

func TestAPageWithNoNameIsOneOfTheLastLeaderboard(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		for i := range 2 * command.PageRows {
			w.recordTimes(fmt.Sprint("racer", i+1), 10+i)
		}
		first := w.connect("racer1", "leaderboard --page 2")
		first.sees(t, ">101  racer101")
	})
}
