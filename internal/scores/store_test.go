package scores

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/players"
	"play.example/warren/keys"
)

var anasSettings = players.Settings{}.
	With("run", players.On).
	With("questions", players.On).
	With("colours", "high contrast")

var ban = players.Sanction{Penalty: players.Ban, Target: "192.0.2.0/24"}

// fill makes one of everything that is stored. testdata/v1.db.gz came from it,
// on the first day of a synctest bubble.
func fill(t *testing.T, s *Scores) {
	t.Helper()
	s.Record(win("ana", "one", 9400, MainLeaderboard))
	s.Record(win("~ben", "one", 12000, MainLeaderboard))
	playDaily(s, "ana", 8000)
	race(s, "cy", "ana")
	must(t, s.Players.Rename(who("cy"), "迷路"))
	must(t, s.Players.SetSettings(who("ana"), anasSettings))
	must(t, s.Players.SetSanction(ban, true))
}

// wantFilled checks for all that fill made.
func wantFilled(t *testing.T, s *Scores) {
	t.Helper()
	wantRows(t, s, mediumTimes, "1ana9400 2~ben12000")
	wantRows(t, s, Leaderboard{Rules: medium, Period: Week}, "1ana9400 2~ben12000")
	wantRows(t, s, mazeDaily, "1ana8000")
	wantRows(t, s, onSeed("x"), "1迷路100 2ana101")

	ana := who("ana")
	races := []Row{
		{
			Rank: 1, Name: players.Name{Text: "迷路"}, Player: "cy",
			Played: 1, Won: 1, Rating: 1658, RivalsToGo: 19,
		},
		{
			Rank: 2, Name: players.Name{Text: "ana"}, Player: "ana",
			Own: true, Played: 1, Rating: 1342, RivalsToGo: 19,
		},
	}
	if got := s.Read(mazeRaces, ana, 0, 9).Rows; !reflect.DeepEqual(got, races) {
		t.Errorf("the races are %+v", got)
	}
	if got := s.Players.Settings(ana); fmt.Sprint(got) != fmt.Sprint(anasSettings) {
		t.Errorf("the settings are %v", got)
	}
	if got := s.Profile(ana).Streak; got != 1 {
		t.Errorf("the streak is %d", got)
	}
	if !s.Attempted(ana, "maze", DayOf(time.Now())) {
		t.Error("the attempt is not spent")
	}
	if got := s.Players.Sanctions(); !slices.Equal(got, []players.Sanction{ban}) {
		t.Errorf("the sanctions are %v", got)
	}

	replay, err := s.Replay(s.Read(mediumTimes, ana, 0, 1).Own.Replay, ana)
	must(t, err)
	if !slices.Equal(replay.Run.Moves, []games.TimedMove{{At: 9400 * time.Millisecond, Move: 3}}) {
		t.Errorf("the moves are %v", replay.Run.Moves)
	}
}

func filledBackup(t *testing.T) []byte {
	t.Helper()
	s := open(t, config(""))
	fill(t, s)
	return backupOf(t, s)
}

func filledStore(t *testing.T) []byte {
	t.Helper()
	s := open(t, config(t.TempDir()))
	fill(t, s)
	must(t, s.Close())
	return contentsOf(t, filepath.Join(s.Dir, FileName))
}

var filledFiles = map[string]func(*testing.T) []byte{
	"restart":   filledStore,
	"backup":    filledBackup,
	"version 1": version1,
}

func TestARestartABackupAndAVersion1FileAllHoldEverything(t *testing.T) {
	for name, file := range filledFiles {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				s := open(t, withFile(t, file(t)))
				defer s.Close()
				wantFilled(t, s)

				// A tie still goes to the earlier run.
				s.Record(win("dee", "one", 9400, MainLeaderboard))
				wantRows(t, s, mediumTimes, "1ana9400 2dee9400 3~ben12000")
			})
		})
	}
}

func TestARestoredBackupHoldsEverything(t *testing.T) {
	for name, file := range filledFiles {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				c := config(filepath.Join(t.TempDir(), "not yet made"))
				kept, err := Restore(c, bytes.NewReader(file(t)))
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
	c.Games = catalog[1:]

	_, err := Restore(c, bytes.NewReader(version1(t)))
	if err == nil || !strings.Contains(err.Error(), "which this server does not have") {
		t.Errorf("got %v", err)
	}
}

func TestAStartRemovesAbandonedDraftsAndNothingElse(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for _, c := range []Config{config(t.TempDir()), withoutPersist(t.TempDir())} {
			for _, name := range []string{".draft123", ".draft456", "daily_secret"} {
				must(t, os.WriteFile(filepath.Join(c.Dir, name), []byte("half"), 0o600))
			}
			must(t, open(t, c).Close())

			left, err := os.ReadDir(c.Dir)
			must(t, err)
			left = slices.DeleteFunc(left, func(file os.DirEntry) bool { return file.Name() == FileName })
			if len(left) != 1 || left[0].Name() != "daily_secret" {
				t.Errorf("with Persist %v, left %v", c.Persist, left)
			}
		}
	})
}

func TestAResultIsNotShownUntilItIsOnDiskAndReadsDoNotWait(t *testing.T) {
	s := open(t, config(t.TempDir()))
	defer s.Close()
	resume, err := s.store.Disk().Stall()
	must(t, err)

	done := make(chan Verdict)
	go func() { done <- s.Record(win("a", "x", 5, MainLeaderboard)) }()
	for !s.store.Disk().Busy() {
		runtime.Gosched()
	}
	wantRows(t, s, mediumTimes, "")

	must(t, resume())
	if verdict := <-done; !verdict.Improved {
		t.Errorf("after the write: %+v", verdict)
	}
}

func FuzzRecords(f *testing.F) {
	player := playerRecord{
		Account:  players.Account{ID: "a", Key: "a", Name: "a", HoldsName: true},
		progress: progress{Races: map[games.Name]raceRecord{"maze": {Played: 1}}},
	}
	finish := runRecord{
		figures: runFigures{ID: 1, State: games.Won, Counts: MainLeaderboard, CountsOnSeed: true},
		player:  "a",
		rules:   spellRules(medium),
		seed:    "x",
	}
	f.Add(player.encode(), finish.encode(), []byte{5, 3})

	f.Fuzz(func(t *testing.T, player, finish, moves []byte) {
		s := open(t, config(""))
		l := newLoader(s)
		key := []byte((&run{seq: 1}).storeKey())
		if l.readPlayer(nil, player) != nil || l.readMoves(key, moves) != nil || l.readRun(key, finish) != nil {
			return
		}
		l.finish()

		for id, r := range s.runs {
			viewer := keys.Player{ID: r.player.account.ID, Key: r.player.account.Key}
			s.Profile(viewer)
			s.Read(s.LastLeaderboard(viewer), viewer, 0, 5)
			if replay, err := s.Replay(id, viewer); err == nil {
				again, _ := unpackMoves(packMoves(replay.Run.Moves))
				if !slices.Equal(again, replay.Run.Moves) {
					t.Fatalf("%v became %v", replay.Run.Moves, again)
				}
			}
			must(t, s.Remove(id))
		}
	})
}
