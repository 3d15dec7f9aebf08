package archive_test

import (
	"bytes"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"play.example/warren/games"
	"play.example/warren/games/maze"
	"play.example/warren/internal/archive"
	"play.example/warren/internal/players"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/store"
)

var anasSettings = map[players.Setting]string{"run": players.On, "questions": players.On, "colours": "high contrast"}

var ban = players.Sanction{Penalty: players.Ban, Target: "192.0.2.0/24"}

// fill makes one of everything that is stored. testdata/v1.db.gz came from it,
// on the first day of a synctest bubble.
func fill(t *testing.T, s *world) {
	t.Helper()
	s.Play("ana", "one", 9400, scores.MainLeaderboard)
	s.Play("~ben", "one", 12000, scores.MainLeaderboard)
	s.PlayDaily("ana", 8000)
	s.Race("cy", "ana")
	must(t, s.Players.ImposeName(s.Who("cy"), "迷路"))
	for setting, value := range anasSettings {
		must(t, s.Players.Set(s.Who("ana"), setting, value))
	}
	must(t, s.Players.Sanctions.Impose(ban))
}

// wantFilled checks for all that fill made.
func wantFilled(t *testing.T, s *world) {
	t.Helper()
	s.WantRows(mediumTimes, "1ana9400 2~ben12000")
	s.WantRows(scores.Leaderboard{Rules: medium, Period: scores.Week}, "1ana9400 2~ben12000")
	s.WantRows(mazeDaily, "1ana8000")
	s.WantRows(onSeed("x"), "1迷路100 2ana101")

	ana := s.Players.Named("ana")
	races := []scores.Row{
		{
			Rank: 1, Name: players.Name{Text: "迷路"}, Player: s.Players.Named("迷路"),
			Played: 1, Won: 1, Rating: 1658, RivalsToGo: 19,
		},
		{
			Rank: 2, Name: players.Name{Text: "ana"}, Player: ana,
			Own: true, Played: 1, Rating: 1342, RivalsToGo: 19,
		},
	}
	if got := s.Scores.Read(mazeRaces, ana, 0, 9).Rows; !reflect.DeepEqual(got, races) {
		t.Errorf("the races are %+v", got)
	}
	for setting, want := range anasSettings {
		if got := ana.Account().Settings.Get(setting); got != want {
			t.Errorf("%s is %q", setting, got)
		}
	}
	if got := s.Scores.Profile(ana).Streak; got != 1 {
		t.Errorf("the streak is %d", got)
	}
	if !s.Scores.Dailies.Tried(ana, "maze", scores.DayOf(time.Now())) {
		t.Error("the attempt is not spent")
	}
	if got := s.Players.Sanctions.List(); !slices.Equal(got, []players.Sanction{ban}) {
		t.Errorf("the sanctions are %v", got)
	}

	replay, err := s.Scores.Replay(s.Scores.Read(mediumTimes, ana, 0, 1).Own.Replay, ana)
	must(t, err)
	if !slices.Equal(replay.Run.Moves, []games.TimedMove{{At: 9400 * time.Millisecond, Move: 3}}) {
		t.Errorf("the moves are %v", replay.Run.Moves)
	}
}

func filledBackup(t *testing.T) []byte {
	t.Helper()
	s := open(t, config(""))
	fill(t, s)
	return s.BackupBytes()
}

func filledStore(t *testing.T) []byte {
	t.Helper()
	s := open(t, config(t.TempDir()))
	fill(t, s)
	must(t, s.Close())
	return contentsOf(t, filepath.Join(s.Config.Store.Dir, store.FileName))
}

var filledFiles = map[string]func(*testing.T) []byte{
	"restart":   filledStore,
	"backup":    filledBackup,
	"version 1": func(t *testing.T) []byte { return storeNamed(t, "v1") },
}

func TestARestartABackupAndAVersion1FileAllHoldEverything(t *testing.T) {
	for name, file := range filledFiles {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				s := open(t, withFile(t, file(t)))
				defer s.Close()
				wantFilled(t, s)

				// A tie still goes to the earlier run.
				s.Play("dee", "one", 9400, scores.MainLeaderboard)
				s.WantRows(mediumTimes, "1ana9400 2dee9400 3~ben12000")
			})
		})
	}
}

func TestARestoredBackupHoldsEverything(t *testing.T) {
	for name, file := range filledFiles {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				c := config(filepath.Join(t.TempDir(), "not yet made"))
				kept, err := archive.Restore(c, bytes.NewReader(file(t)))
				must(t, err)
				if kept != "" {
					t.Errorf("kept %s, where there was no store", kept)
				}

				s := open(t, c)
				defer s.Close()
				wantFilled(t, s)
			})
		})
	}
}

func TestABackupOfAGameThatTheServerLacksIsNotRestored(t *testing.T) {
	c := config(t.TempDir())
	c.Scores.Games = catalog[1:]

	_, err := archive.Restore(c, bytes.NewReader(storeNamed(t, "v1")))
	if err == nil || !strings.Contains(err.Error(), "which this server does not have") {
		t.Errorf("got %v", err)
	}
}

func TestAStartRemovesAbandonedDraftsAndNothingElse(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for _, c := range []archive.Config{config(t.TempDir()), withoutPersist(t.TempDir())} {
			for _, name := range []string{".draft123", ".draft456", "daily_secret"} {
				must(t, os.WriteFile(filepath.Join(c.Store.Dir, name), []byte("half"), 0o600))
			}
			must(t, open(t, c).Close())

			left, err := os.ReadDir(c.Store.Dir)
			must(t, err)
			left = slices.DeleteFunc(left, func(file os.DirEntry) bool { return file.Name() == store.FileName })
			if len(left) != 1 || left[0].Name() != "daily_secret" {
				t.Errorf("with Persist %v, left %v", c.Persist, left)
			}
		}
	})
}

func TestAStoreWithRunsOfAnotherVersionOfAGameIsRefused(t *testing.T) {
	c := withFile(t, filledBackup(t))
	c.Scores.Games = games.Catalog{laterMaze{}}
	if _, err := archive.Open(c); err == nil || !strings.Contains(err.Error(), "Use the release that wrote it") {
		t.Errorf("got %v", err)
	}
}

type laterMaze struct{ maze.Game }

func (g laterMaze) Info() games.Info {
	info := g.Game.Info()
	info.Version++
	return info
}
