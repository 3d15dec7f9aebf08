package rivalry_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/archive/archivetest"
	"play.example/warren/internal/limits"
	"play.example/warren/internal/rivalry"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/store"
)

func TestOnlyTheFirstTryAtAGhostCounts(t *testing.T) {
	inWorld(t, func(w world) {
		ghost := w.run("ana", 1000)
		w.giveUp("ben", ghost)
		w.Restart()
		w.raceGhost("ben", ghost, 900)
		w.wantRivals("ben", "ana 0-1")

		w.raceGhost("ben", w.run("ana", 1000), 900)
		w.raceGhost("ben", w.run("ana", 1000), 1000)
		hinted := w.against("ben", w.run("ana", 1000), 1)
		hinted.Why.Aid = games.Hint
		w.Scores.Record(hinted)
		w.wantRivals("ben", "ana 1-2")
		w.wantRivals("ana", "ben 2-1")
	})
}

func TestAGhostThatIsNoLongerRememberedDoesNotCountAgain(t *testing.T) {
	inWorld(t, func(w world) {
		first := w.against("ben", w.run("ana", 1000), 900)
		w.Scores.Record(first)
		for range 40 {
			<-time.After(time.Minute)
			w.raceGhost("ben", w.run("ana", 1000), 900)
		}
		w.Scores.Record(first)
		w.wantRivals("ben", "ana 41-0")
	}, inMemory)
}

func TestNobodyIsTheirOwnRivalOrNews(t *testing.T) {
	inWorld(t, func(w world) {
		ghost := w.Play("k/ana", "x", 1000, scores.MainLeaderboard).Replay
		w.raceGhost("k/ana", ghost, 900)
		w.raceGhost("k/alias", ghost, 900)
		w.Play("k/ana", "y", 800, scores.MainLeaderboard)
		w.Play("k/alias", "z", 700, scores.MainLeaderboard)
		w.race("k/ana", "k/alias")
		w.wantRivals("k/ana", "")
		w.wantNews("k/ana", "")
	})
}

func crowd(size int) (names []string) {
	for i := range size {
		names = append(names, fmt.Sprint("p", i))
	}
	return names
}

func TestInALargeRaceOnlyNeighboursMeet(t *testing.T) {
	inWorld(t, func(w world) {
		w.race(crowd(30)...)
		for other, want := range map[string]rivalry.Tally{"p2": {}, "p3": {Lost: 1}, "p17": {Won: 1}, "p18": {}} {
			if got := w.Rivals.Between(w.Who("p10"), w.Who(other)); got != want {
				t.Errorf("against %s the tally is %v; want %v", other, got, want)
			}
		}
	}, inMemory)
}

func TestPassersByPushOutNeitherAnOldRivalNorANewOne(t *testing.T) {
	inWorld(t, func(w world) {
		w.race("ana", "ben")
		w.race("ben", "ana")
		for _, name := range crowd(2 * limits.RivalsPerPlayer) {
			w.race("ana", name)
		}
		w.wantRivals("ana", "ben 1-1, p99 1-0, p98 1-0, p97 1-0, p96 1-0")
		w.wantRivals("p0", "")
	}, inMemory)
}

func TestALinkAndAClaimMergeNewsAndRivals(t *testing.T) {
	inWorld(t, func(w world) {
		ghost := w.run("ben", 1000)
		w.race("ana", "ben", "phone")
		w.raceGhost("phone", ghost, 900)
		w.raceGhost("ana", w.run("phone", 1000), 900)
		w.raceGhost("ben", w.Play("~gus", "x", 600, scores.SeedOnly).Replay, 500)

		must(t, w.LinkTo("ana", "phone"))
		must(t, w.ClaimFor("ana", "~gus"))
		w.raceGhost("ana", ghost, 2000) // Her phone has had the first try.
		for range 2 {
			w.wantRivals("ana", "ben 2-2")
			w.wantRivals("ben", "ana 2-2")
			w.wantNews("ana", "beaten ben 500")
			w.wantNews("ben", "beaten ana 900")
			w.Restart()
		}
	})
}

func TestADeletionLeavesNothingInAnyonesNewsOrRivals(t *testing.T) {
	inWorld(t, func(w world) {
		w.raceGhost("ben", w.run("ana", 1000), 900)
		underWay := w.against("ana", w.run("ben", 1000), 900)
		id := w.Who("ben").ID()
		must(t, w.Delete(w.Who("ben")))
		w.Scores.Record(underWay)

		for range 2 {
			w.wantNews("ana", "")
			w.wantRivals("ana", "")
			w.Restart()
		}
		stored, err := os.ReadFile(filepath.Join(w.Config.Store.Dir, store.FileName))
		must(t, err)
		if bytes.Contains(stored, store.JSON(id)) {
			t.Error("the store still has the deleted player's ID")
		}
	})
}

func TestABackupHasNewsRivalsAndChallenges(t *testing.T) {
	inWorld(t, func(w world) {
		ghost := w.run("ana", 1000)
		w.raceGhost("ben", ghost, 900)

		restored := world{World: archivetest.Open(t, archivetest.WithFile(t, t.TempDir(), w.BackupBytes())), t: t}
		defer restored.Close()
		for range 20 {
			restored.raceGhost("ben", ghost, 950)
		}
		restored.wantNews("ana", "beaten ben 900")
		restored.wantRivals("ana", "ben 0-1")
	})
}

func BenchmarkARoundOf200(b *testing.B) {
	w := archivetest.Open(b, archivetest.Config(b.TempDir()))
	defer w.Close()
	round := scores.Round{Game: "maze"}
	for place, name := range crowd(200) {
		w.Play(name, "x", 1000, scores.Nowhere)
		round.Met = append(round.Met, scores.Finish{Player: w.Who(name), Place: place})
	}
	for b.Loop() {
		_, err := w.Scores.EndRound(round)
		must(b, err)
	}
}
