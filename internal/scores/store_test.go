package scores

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"charm.land/log/v2"
	bolt "go.etcd.io/bbolt"
	"pgregory.net/rapid"

	"play.example/warren/games"
	"play.example/warren/internal/players"
	"play.example/warren/keys"
)

func scratchDir(t rapid.TB, root string) string {
	dir, err := os.MkdirTemp(root, "")
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// fill makes one of everything that is stored. testdata/v1.db.gz came from it,
// on the first day of a synctest bubble.
func fill(s *Scores) {
	s.Record(win("ana", "one", 9400, FirstSight))
	s.Record(win("~ben", "one", 12000, FirstSight))
	playDaily(s, "ana", 8000)
	race(s, "cy", "ana")
	_ = s.Rename(who("cy"), "迷路")
	_ = s.SetSettings(who("ana"), players.Settings{}.With("run", players.On).With("questions", players.On).With("colours", "high contrast"))
	_ = s.SetSanction(players.Sanction{Penalty: players.Ban, Target: "192.0.2.0/24"}, true)
}

const filled = "1ana9400 2~ben12000 | 1ana9400 2~ben12000 | 1ana8000 | 1迷路100 2ana101 | " +
	"迷路 1658 1/1, ana 1342 0/1 | {map[colours:high contrast questions:on run:on]} 1 true | [{ban 192.0.2.0/24}] | [{9.4s 3}]"

func summary(s *Scores) string {
	races := s.Read(Leaderboard{Kind: Races, Rules: medium}, who("ana"), 0, 9).Rows
	if len(races) != 2 {
		return "no races"
	}
	replay, _ := s.Replay(s.Read(Leaderboard{Rules: medium}, who("ana"), 0, 1).Own.Replay, who("ana"))
	return fmt.Sprintf("%s | %s | %s | %s | %s %d %d/%d, %s %d %d/%d | %v %d %v | %v | %v",
		rowsOf(s, Leaderboard{Rules: medium}), rowsOf(s, Leaderboard{Rules: medium, Period: Week}), rowsOf(s, Leaderboard{Kind: Daily, Rules: medium}),
		rowsOf(s, Leaderboard{Rules: medium, Seed: "x"}), races[0].Name, races[0].Rating, races[0].Won, races[0].Played,
		races[1].Name, races[1].Rating, races[1].Won, races[1].Played, s.Settings(who("ana")), s.Profile(who("ana")).Streak,
		s.Attempted(who("ana"), "maze", DayOf(time.Now())), s.Sanctions(), replay.Run.Moves)
}

func withFile(t *testing.T, data []byte) Config {
	t.Helper()
	c := config(t.TempDir())
	must(t, os.WriteFile(filepath.Join(c.Dir, FileName), data, 0o600))
	return c
}

func version1(t *testing.T) []byte {
	t.Helper()
	packed, err := os.ReadFile("testdata/v1.db.gz")
	must(t, err)
	r, err := gzip.NewReader(bytes.NewReader(packed))
	must(t, err)
	data, err := io.ReadAll(r)
	must(t, err)
	return data
}

func TestARestartABackupAndAVersion1FileAllHoldEverything(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := config(t.TempDir())
		s := open(t, c)
		fill(s)
		var backup bytes.Buffer
		must(t, s.Backup(&backup))
		must(t, s.Close())
		for name, c := range map[string]Config{"restart": c, "backup": withFile(t, backup.Bytes()), "version 1": withFile(t, version1(t))} {
			s := open(t, c)
			if got := summary(s); got != filled {
				t.Errorf("%s: %s", name, got)
			}
			s.Record(win("dee", "one", 9400, FirstSight))
			if got := rowsOf(s, Leaderboard{Rules: medium}); got != "1ana9400 2dee9400 3~ben12000" {
				t.Errorf("%s: a tie went to the later run: %s", name, got)
			}
			must(t, s.Close())
		}
	})
}

func refuses(t *testing.T, c Config, want string) {
	t.Helper()
	path := filepath.Join(c.Dir, FileName)
	before, _ := os.ReadFile(path)
	_, err := Open(c)
	if after, _ := os.ReadFile(path); err == nil || !strings.Contains(err.Error(), want) || !bytes.Equal(before, after) {
		t.Errorf("got %v; want %q and an untouched file", err, want)
	}
}

func TestANewerDamagedOrLockedFileIsRefusedAndLeftAlone(t *testing.T) {
	good := version1(t)
	for _, data := range [][]byte{nil, []byte("junk"), good[:len(good)/4], bytes.ReplaceAll(good, []byte("=medium"), []byte("=Medium"))} {
		refuses(t, withFile(t, data), "is damaged")
	}
	c := withFile(t, good)
	s := open(t, c)
	refuses(t, c, "is locked")
	must(t, s.store.db.Update(func(tx *bolt.Tx) error { return tx.Bucket([]byte(metaBucket)).Put([]byte("version"), []byte("2")) }))
	must(t, s.Close())
	refuses(t, c, "newer Warren")
}

func TestAWipedPageIsRefusedOrWasUnused(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		good := version1(t)
		const page = 4096
		for at := 2 * page; at < len(good); at += page { // bbolt itself falls back from one header page to the other
			for _, fill := range []byte{0, 0xff} {
				data := bytes.Clone(good)
				copy(data[at:], bytes.Repeat([]byte{fill}, page))
				if s, err := Open(withFile(t, data)); err == nil {
					if got := summary(s); got != filled {
						t.Errorf("page %d: %s", at/page, got)
					}
					must(t, s.Close())
				}
			}
		}
	})
}

func TestWhenTheDiskIsFullPlayGoesOnAndTheResultIsWrittenLater(t *testing.T) {
	var logged bytes.Buffer
	c := config(t.TempDir())
	c.Log = log.New(&logged)
	s := open(t, c)
	s.store.db.MaxSize = 1
	n := 0
	for ; !s.Record(win(fmt.Sprint("p", n), "x", 1+n, FirstSight)).Unsaved; n++ {
		if n > 5000 {
			t.Fatal("the file never filled up")
		}
	}
	if s.Read(Leaderboard{Rules: medium}, who(""), 0, 0).Total != n+1 || !strings.Contains(logged.String(), "not saved") {
		t.Errorf("after %d results the log says %q", n, logged.String())
	}
	s.store.db.MaxSize = 0
	must(t, s.Close())
	s = open(t, c)
	defer s.Close()
	if _, runs := s.Size(); runs != n+1 {
		t.Errorf("%d of %d runs were stored", runs, n+1)
	}
}

func TestAResultIsNotShownUntilItIsOnDiskAndReadsDoNotWait(t *testing.T) {
	s := open(t, config(t.TempDir()))
	defer s.Close()
	slowDisk, err := s.store.db.Begin(true)
	must(t, err)
	done := make(chan Verdict)
	go func() { done <- s.Record(win("a", "x", 5, FirstSight)) }()
	for s.writing.TryLock() {
		s.writing.Unlock()
	}
	early := rowsOf(s, Leaderboard{Rules: medium})
	must(t, slowDisk.Rollback())
	if v := <-done; early != "" || !v.Improved {
		t.Errorf("showed %q before the write, and then %+v", early, v)
	}
}

func FuzzRecords(f *testing.F) {
	player, _ := json.Marshal(card{ID: "a", Key: "a", Name: "a", Holds: true, Races: map[games.Name]form{"maze": {Played: 1}}})
	record := runRecord{runFigures{ID: 1, State: games.Won, Counts: FirstSight, SeedBoard: true}, "a", spellRules(medium), "x"}.encode()
	f.Add(player, record, []byte{5, 3})
	f.Fuzz(func(t *testing.T, player, record, moves []byte) {
		s, key := open(t, config("")), []byte(seqKey(1))
		l := s.newLoader()
		if l.read(playersBucket, nil, player) != nil || l.read(movesBucket, key, moves) != nil || l.read(runsBucket, key, record) != nil {
			return
		}
		l.finish()
		for id, r := range s.runs {
			viewer := keys.Player{ID: r.player.ID, Key: r.player.Key}
			s.Profile(viewer)
			s.Read(s.LastLeaderboard(viewer), viewer, 0, 5)
			if replay, err := s.Replay(id, viewer); err == nil {
				if again, _ := unpackMoves(packMoves(replay.Run.Moves)); !slices.Equal(again, replay.Run.Moves) {
					t.Fatalf("%v became %v", replay.Run.Moves, again)
				}
			}
			must(t, s.Remove(id))
		}
	})
}
