package mazeview

import (
	"image"
	"slices"
	"testing"
	"time"

	"github.com/charmbracelet/colorprofile"

	"play.example/warren/games"
	"play.example/warren/games/maze"
	"play.example/warren/session/internal/ui"
)

// A replay seeks, so the play may also go back in time.
func TestRepaintingChangesGivesTheSamePictureAsStartingAfresh(t *testing.T) {
	visit, rng := &ui.Visit{Theme: ui.ThemeFor(colorprofile.ANSI256, "")}, games.Seed("draw").Rand("")
	for _, fog := range []string{games.Off, games.On} {
		rules, _ := maze.Game{}.Rules(games.Choices{"size": "9x8", "fog": fog})
		board, _ := rules.Deal("x")
		plays, kept := []games.Play{board.Start(games.Race)}, New(visit)
		for i := range time.Duration(400) {
			next, _ := plays[len(plays)-1].Apply(games.TimedMove{At: i * time.Second, Move: maze.Run(maze.Dir(rng.IntN(4)))})
			plays = append(plays, next)
			some := func() games.Play { return plays[max(0, len(plays)-1-rng.IntN(9))] }
			scene := ui.Scene{Play: some(), Rivals: []ui.Rival{{Letter: 'A', Play: some()}, {Letter: 'B', Play: some()}}, Reveal: i%50 == 0, Room: image.Pt(80, 24)}
			if got, want := kept.Draw(scene).Rows, New(visit).Draw(scene).Rows; !slices.Equal(got, want) {
				t.Fatalf("frame %d, fog %s:\n%q\n%q", i, fog, got, want)
			}
		}
	}
}
