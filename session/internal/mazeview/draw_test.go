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
				fresh.camera.Follow(size, size, image.Point{})
				whole := frame.Get(size)
				fresh.Draw(whole.Area(), scene)

				shown := kept.camera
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

// Frames may be skipped, plays may go back in time, and anything may be drawn over the board.
func TestAFrameThatKeepsCellsEqualsOneDrawnAfresh(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		either := rapid.SampledFrom([]string{games.Off, games.On})
		choices := games.Choices{"size": "7x6", "fog": either.Draw(t, "fog"), "carrots": either.Draw(t, "carrots")}
		rules, _ := maze.Game{}.Rules(choices)
		board, _ := rules.Deal("x")
		plays := wander(t, board)

		window := image.Pt(rapid.IntRange(8, 70).Draw(t, "width"), rapid.IntRange(6, 32).Draw(t, "height"))
		unicode := rapid.Bool().Draw(t, "unicode")
		kept := testView(unicode)
		var shown frame.Saved
		at := make([]int, 3)
		for range 40 {
			mover := rapid.IntRange(0, len(at)-1).Draw(t, "mover")
			at[mover] = ui.Clamp(at[mover]+rapid.IntRange(-2, 4).Draw(t, "steps"), 0, len(plays)-1)
			now := rapid.IntRange(0, 99).Draw(t, "event")
			scene := ui.Scene{Play: plays[at[0]], Size: window.Sub(image.Pt(1, 1))}
			scene.Reveal = now == 50
			scene.NoTrail = now == 51
			for i, letter := range []byte("AB") {
				scene.Rivals = append(scene.Rivals, ui.Rival{Marker: ui.Marker{Letter: letter}, Play: plays[at[1+i]]})
			}
			size := kept.Refresh(scene).Size
			if now%5 == 4 {
				continue
			}

			fresh := testView(unicode)
			fresh.Refresh(scene)
			fresh.camera.Viewport = kept.camera.Viewport
			got, want := frame.Get(window), frame.Get(window)
			got.Follow(&shown)
			for f, v := range map[*frame.Frame]*view{got: kept, want: fresh} {
				v.Draw(f.Area().Part(1, 1, size.X, size.Y), scene)
				if now > 90 {
					f.Area().Write(0, now-90, "迷路 over it", frame.Normal)
				}
			}
			wantSameFrame(t, &shown, got, want)
		}
	})
}

// wander returns each position of a random walk.
func wander(t *rapid.T, board games.Board) []games.Play {
	plays := []games.Play{board.Start(games.Race)}
	random := games.Seed(rapid.String().Draw(t, "walk")).Rand("walk")
	for i := range 300 {
		move := games.TimedMove{At: time.Duration(i) * time.Second, Move: maze.Step(maze.Dir(random.IntN(4)))}
		if next, moved := plays[len(plays)-1].Apply(move); moved {
			plays = append(plays, next)
		}
	}
	return plays
}

func save(shown *frame.Saved, f *frame.Frame) {
	shown.Replace(f)(func(frame.Change) bool { return true })
}

// wantSameFrame saves a frame, and checks it by what is then saved, since that is what a player is sent.
func wantSameFrame(t *rapid.T, shown *frame.Saved, got, want *frame.Frame) {
	save(shown, got)
	for change := range shown.Replace(want) {
		t.Fatalf("from %v it has %v; want %v", change.Start, change.Old, change.New)
	}
}

// An operation is a step in a maze that fills 120x40: refreshing the view, drawing it, and finding what differs.
func BenchmarkStep(b *testing.B) {
	board, _ := games.Default(maze.Game{}).Deal("lunch")
	there := []games.Play{board.Start(games.Race)}
	for i, d := range board.(*maze.Maze).Solution() {
		next, _ := there[i].Apply(games.TimedMove{At: time.Duration(i) * time.Second, Move: maze.Step(d)})
		there = append(there, next)
	}
	back := slices.Clone(there[1 : len(there)-1])
	slices.Reverse(back)
	lap := slices.Concat(there, back)

	usual, largest := image.Pt(120, 40), image.Pt(320, 120)
	for _, drawing := range []struct {
		name    string
		window  image.Point
		inParts bool
	}{
		{name: "whole", window: usual},
		{name: "parts", window: usual, inParts: true},
		{name: "parts in the largest window", window: largest, inParts: true},
	} {
		b.Run(drawing.name, func(b *testing.B) {
			v := testView(true)
			var shown frame.Saved
			for i := 0; b.Loop(); i++ {
				scene := ui.Scene{Play: lap[i%len(lap)], Size: image.Pt(120, 37)}
				size := v.Refresh(scene).Size
				f := frame.Get(drawing.window)
				if drawing.inParts {
					f.Follow(&shown)
				}
				v.Draw(f.Area().Part(0, 1, size.X, size.Y), scene)
				save(&shown, f)
				f.Release()
			}
		})
	}
}
