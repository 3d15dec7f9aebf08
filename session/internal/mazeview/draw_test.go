package mazeview

import (
	"image"
	"slices"
	"testing"
	"time"

	"github.com/charmbracelet/colorprofile"
	"pgregory.net/rapid"

	"play.example/warren/games"
	"play.example/warren/games/maze"
	"play.example/warren/internal/frame"
	"play.example/warren/internal/players"
	"play.example/warren/internal/term"
	"play.example/warren/internal/testmain"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

func TestMain(m *testing.M) { testmain.Run(m) }

func testView(unicode bool) *view {
	theme := ui.ThemeFor(colorprofile.ANSI256, term.Abilities{Unicode: unicode}, players.Settings{})
	display := &ui.Display{Theme: theme}
	v := visit.Visit{Clock: new(visit.Clock), Display: display, Player: new(visit.Player)}
	return newView(v, games.Default(maze.Game{})).(*view)
}

func drawn(v *view, scene ui.Scene) *frame.Frame {
	f := frame.Get(v.Refresh(scene).Size)
	v.Draw(f.Area(), scene)
	return f
}

// A replay seeks, so the play may also go back in time.
func TestAViewThatHasScrolledShowsItsPartOfAFreshPicture(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		fog := rapid.SampledFrom([]string{games.Off, games.On}).Draw(t, "fog")
		rules, _ := maze.Game{}.Rules(games.Choices{"size": "9x8", "fog": fog})
		board, _ := rules.Deal("x")
		plays := []games.Play{board.Start(games.Race)}
		unicode := rapid.Bool().Draw(t, "unicode")
		kept := testView(unicode)

		t.Repeat(map[string]func(*rapid.T){
			"run": func(t *rapid.T) {
				move := maze.Run(maze.Dir(rapid.IntRange(0, 3).Draw(t, "direction")))
				at := time.Duration(len(plays)) * time.Minute
				next, _ := plays[len(plays)-1].Apply(games.TimedMove{At: at, Move: move})
				plays = append(plays, next)
			},
			"draw": func(t *rapid.T) {
				anyPlay := rapid.SampledFrom(plays)
				scene := ui.Scene{
					Play:   anyPlay.Draw(t, "subject"),
					Rivals: []ui.Rival{{Marker: ui.Marker{Letter: 'A'}, Play: anyPlay.Draw(t, "rival")}},
					Reveal: rapid.Bool().Draw(t, "reveal"),
				}
				scene.Size = image.Pt(rapid.IntRange(1, 30).Draw(t, "width"), rapid.IntRange(1, 20).Draw(t, "height"))
				part := drawn(kept, scene)

				fresh := testView(unicode)
				fresh.Refresh(scene)
				size := kept.scale.size(board.(*maze.Maze))
				fresh.viewport.Follow(size, size, image.Point{})
				fresh.corners.refresh(sightOf(scene), fresh.shownCells(board.(*maze.Maze)))
				whole := frame.Get(size)
				fresh.Draw(whole.Area(), scene)

				shown := kept.viewport
				for y := range shown.Dy() {
					want := whole.Row(shown.Min.Y + y)[shown.Min.X:shown.Max.X]
					if !slices.Equal(part.Row(y)[:shown.Dx()], want) {
						t.Fatalf("row %d of %v is %v; want %v", y, shown, part.Row(y), want)
					}
				}
			},
		})
	})
}
