package session

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"play.example/warren/internal/sshtest"
	"play.example/warren/internal/term"
	"play.example/warren/internal/venue"
	"play.example/warren/session/internal/ui"
)

func (w *world) setVenue(t *testing.T, name venue.Name, welcome string) {
	path := filepath.Join(t.TempDir(), "welcome")
	sshtest.Must(t, os.WriteFile(path, []byte(welcome), 0o600))
	place, err := venue.New(name, path)
	sshtest.Must(t, err)
	w.config.Venue = place
}

func TestGoldenNamedMenu(t *testing.T) {
	t.Parallel()
	inWorld(t, func(t *testing.T, w *world) {
		w.setVenue(t, "Lunch Club", "Races at 12:30 every Friday.\nAsk Ana if you are stuck.")
		w.connect("ana", "").golden(t, "menu-named")
	})
}

func TestTheLongestWelcomeLeavesTheFirstRowsAtEverySize(t *testing.T) {
	welcome := strings.Repeat(strings.Repeat("hello ", 55)+"\n", 6)
	names := []venue.Name{venue.DefaultName, "Q", "迷路の達人", venue.Name(strings.Repeat("Wide Map", 4))}
	for _, name := range names {
		inWorld(t, func(t *testing.T, w *world) {
			w.setVenue(t, name, welcome)
			ana := w.connect("ana", "")
			ana.update(term.Abilities{Unicode: true})
			for _, width := range []int{ui.LeastWidth, 60, 80, 200} {
				for height := ui.LeastHeight; height <= 70; height += 2 {
					ana.update(tea.WindowSizeMsg{Width: width, Height: height})
					ana.fits(t)
					for _, want := range []string{string(name), "hello", "1 Maze", "Friends"} {
						ana.sees(t, want)
					}
				}
			}
		})
	}
}
