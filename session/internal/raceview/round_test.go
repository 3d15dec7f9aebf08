package raceview

import (
	"fmt"
	"image"
	"regexp"
	"slices"
	"testing"
	"time"

	"github.com/charmbracelet/colorprofile"

	"play.example/warren/games"
	"play.example/warren/games/maze"
	"play.example/warren/internal/frame"
	"play.example/warren/internal/players"
	"play.example/warren/internal/room"
	"play.example/warren/internal/term"
	"play.example/warren/session/internal/ui"
)

var display = &ui.Display{Theme: ui.ThemeFor(colorprofile.ASCII, term.Abilities{}, players.Settings{})}

// raceOf returns a race that a watcher has seen end. Its racers are p1x, p2x and so on, and took so many seconds.
func raceOf(seconds ...int) *room.View {
	view := &room.View{Snapshot: &room.Snapshot{Kind: room.Friends, Phase: room.Results}}
	for i, took := range seconds {
		name := players.Name{Text: fmt.Sprintf("p%dx", i+1)}
		view.Round.Racers = append(view.Round.Racers, room.Racer{
			Member: &room.Member{ID: room.MemberID(i + 1), Name: name, Letter: 'P'},
			Run:    &room.Run{Outcome: room.Finished, Time: time.Duration(took) * time.Second},
		})
	}
	return view
}

var rankBeforeName = regexp.MustCompile(`(\d+)[ !]P p\dx`)

func TestEveryListGivesADeadHeatOneRank(t *testing.T) {
	round := InRoom(raceOf(10, 12, 12, 15), display)
	lists := map[string]func(frame.Area){
		"standings": func(area frame.Area) { round.Standings().Draw(area, 0, 0) },
		"table":     round.Table(0).Draw,
		"picker":    round.Picker(0).DrawRows,
		"lanes":     func(area frame.Area) { round.Lanes(area.Size(), false).DrawPage(area, 0) },
	}
	for name, draw := range lists {
		screen := drawn(image.Pt(60, 6), draw)
		var ranks []string
		for _, found := range rankBeforeName.FindAllStringSubmatch(screen, -1) {
			ranks = append(ranks, found[1])
		}
		if !slices.Equal(ranks, []string{"1", "2", "2", "4"}) {
			t.Errorf("the %s has the ranks %v:\n%s", name, ranks, screen)
		}
	}
}

// spy is a game's view that only keeps the latest scene.
type spy struct {
	ui.BoardView
	scene ui.Scene
}

func (s *spy) Refresh(scene ui.Scene) ui.Picture {
	s.scene = scene
	return ui.Picture{}
}

// sceneOf returns what a game is told to draw around the racer at an index.
func sceneOf(t *testing.T, round *Round, index int) ui.Scene {
	t.Helper()
	dealt, err := games.Default(maze.Game{}).Deal("lunch")
	if err != nil {
		t.Fatal(err)
	}
	round.playOf = func(*room.Racer) games.Play { return dealt.Start(games.Race) }

	game := new(spy)
	board := round.NewBoard(game)
	board.Show(index, 0, nil)
	board.Fit(image.Pt(80, 24))
	return game.scene
}

func TestEachAudienceSeesItsOwnPartOfALargeRound(t *testing.T) {
	view := raceOf(make([]int, 40)...)
	for name, audience := range map[string]struct {
		round  *Round
		rivals int
	}{
		"a watcher has the leader and two more": {round: InRoom(view, display), rivals: 3},
		"the stage has everyone":                {round: OnStage(view, display), rivals: 39},
		"a replay has an excerpt, with one gap": {round: InReplay(view, display, nil), rivals: room.SmallRoom - 2},
	} {
		if got := len(sceneOf(t, audience.round, 20).Rivals); got != audience.rivals {
			t.Errorf("%s, but there are %d rivals", name, got)
		}
	}
}

func TestTheStageShowsNoTrailAndNoSolution(t *testing.T) {
	view := raceOf(10, 12)
	view.Round.Reveal = true
	if scene := sceneOf(t, InRoom(view, display), 0); !scene.Reveal || scene.NoTrail {
		t.Errorf("a watcher has Reveal %v and NoTrail %v", scene.Reveal, scene.NoTrail)
	}
	if scene := sceneOf(t, OnStage(view, display), 0); scene.Reveal || !scene.NoTrail {
		t.Errorf("the stage has Reveal %v and NoTrail %v", scene.Reveal, scene.NoTrail)
	}
}
