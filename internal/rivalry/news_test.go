package rivalry_test

import (
	"testing"
	"time"

	"play.example/warren/internal/archive"
	"play.example/warren/internal/limits"
	"play.example/warren/internal/players"
	"play.example/warren/internal/scores"
)

func TestBeatingOneGhostAgainMakesOneItemThatComesBackOnce(t *testing.T) {
	inWorld(t, func(w world) {
		ghost := w.run("ana", 1000)
		w.raceGhost("ben", ghost, 1100)
		w.wantNews("ana", "")
		w.raceGhost("ben", ghost, 900)
		w.raceGhost("ben", ghost, 800)
		w.wantNews("ana", "beaten ben 800")

		w.read("ben")
		w.wantNews("ana", "beaten ben 800")
		w.read("ana")
		w.raceGhost("ben", ghost, 850)
		w.wantNews("ana", "")
		w.raceGhost("ben", ghost, 700)
		w.wantNews("ana", "beaten ben 700")

		w.read("ana")
		w.Restart()
		w.raceGhost("ben", ghost, 600)
		w.wantNews("ana", "")
	})
}

func TestOnlyWhoeverLosesFirstPlaceIsToldAndOnlyOnceTheRunIsShown(t *testing.T) {
	inWorld(t, func(w world) {
		w.Play("ana", "a", 1000, scores.MainLeaderboard)
		w.Play("cy", "b", 2000, scores.MainLeaderboard)
		w.Play("ben", "c", 1000, scores.MainLeaderboard)
		w.Play("ben", "a", 100, scores.SeedOnly)
		hidden := w.Win("ben", "d", 900, scores.MainLeaderboard)
		hidden.Veil = new(scores.Veil)
		w.Scores.Record(hidden)
		w.wantNews("ana", "")
		w.read("ana")

		hidden.Veil.Lift()
		w.Play("ben", "e", 800, scores.MainLeaderboard)
		w.wantNews("ana", "overtaken ben 900")
		w.wantNews("cy", "")
	})
}

func TestAChallengeStaysUntilItIsRaced(t *testing.T) {
	inWorld(t, func(w world) {
		w.raceGhost("ben", w.run("ana", 1000), 2000)
		challenge := w.run("ben", 5000)
		for range 2 {
			must(t, w.News.SendBack(w.Who("ben"), w.Who("ana"), challenge))
		}
		w.read("ana")
		for _, name := range crowd(2 * limits.NewsPerPlayer) {
			w.raceGhost(name, w.run("ana", 1000), 900)
		}
		if got := len(w.News.For(w.Who("ana"))); got != limits.NewsPerPlayer {
			t.Errorf("ana has %d items; want %d", got, limits.NewsPerPlayer)
		}
		w.read("ana")
		w.Restart()
		w.wantNews("ana", "challenged ben 5000")

		w.giveUp("ana", challenge)
		w.wantNews("ana", "")
	})
}

func TestOnlyAFewOfOnesOwnRunsCanBeSentAndOnlyToARival(t *testing.T) {
	inWorld(t, func(w world) {
		send := func(to string, run scores.RunID) error { return w.News.SendBack(w.Who("ben"), w.Who(to), run) }
		ghost := w.run("ana", 1000)
		w.run("cy", 1000)
		w.raceGhost("ben", ghost, 2000)
		if send("cy", w.run("ben", 1)) == nil || send("ben", w.run("ben", 1)) == nil || send("ana", ghost) == nil {
			t.Error("a challenge went to a stranger or to its sender, or was somebody else's run")
		}
		for ms := 1; ms <= 4; ms++ {
			if err := send("ana", w.run("ben", ms)); (err == nil) != (ms <= 3) {
				t.Errorf("challenge %d: %v", ms, err)
			}
		}
		w.wantNews("ana", "challenged ben 3, challenged ben 2, challenged ben 1")
	})
}

func TestNobodyWhoIsMutedOrBannedIsShown(t *testing.T) {
	for _, penalty := range []players.Penalty{players.Mute, players.Ban} {
		inWorld(t, func(w world) {
			w.raceGhost("ben", w.run("ana", 1000), 900)
			sanction := players.Sanction{Penalty: penalty, Target: "ben"}
			must(t, w.Players.Sanctions.Impose(sanction))
			w.raceGhost("ben", w.run("ana", 1000), 800)
			w.wantNews("ana", "")
			w.wantRivals("ana", "")

			must(t, w.Players.Sanctions.Lift(sanction))
			w.wantNews("ana", "beaten ben 900")
		})
	}
}

func TestASlowRunThatIsAChallengeOutlastsEvictionForItsTime(t *testing.T) {
	tight := func(c *archive.Config) {
		c.Scores.Bounds.Guests = 4
		c.Scores.Bounds.ReplayBytes = 60
	}
	inWorld(t, func(w world) {
		crowdOut := func() {
			for _, name := range crowd(25) {
				w.run("~"+name, 1000)
				w.run("ana", 1000)
			}
		}
		own, guests, plain := w.run("ana", 9000), w.run("~gus", 9000), w.run("ana", 9000)
		must(t, w.Scores.Challenges.Keep(w.Who("ana"), own))
		must(t, w.Scores.Challenges.Keep(w.Who("~gus"), guests))

		<-time.After(limits.ChallengeKept)
		w.Restart()
		crowdOut()
		w.wantKept(own, true)
		w.wantKept(guests, true)
		w.wantKept(plain, false)

		<-time.After(48 * time.Hour)
		crowdOut()
		w.wantKept(own, false)
		w.wantKept(guests, false)
	}, tight)
}

func TestAPlayerKeepsOnlyTheirLatestChallenges(t *testing.T) {
	inWorld(t, func(w world) {
		var runs []scores.RunID
		for i := range limits.ChallengesPerPlayer + 1 {
			runs = append(runs, w.run("ana", 1000))
			must(t, w.Scores.Challenges.Keep(w.Who("ana"), runs[i]))
		}
		w.run("ana", 1000)
		w.wantKept(runs[0], false)
		w.wantKept(runs[1], true)
	}, inMemory)
}
