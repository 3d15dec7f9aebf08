package room

import (
	"bytes"
	"testing"
	"testing/cryptotest"
	"testing/synctest"
	"time"

	"pgregory.net/rapid"

	"play.example/warren/games"
	"play.example/warren/internal/archive"
	"play.example/warren/internal/room/format"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/store"
)

// afterKill returns the world that a start would find, if the process were killed now.
func (w world) afterKill(dir string) world {
	w.t.Helper()
	synctest.Wait()
	var stored bytes.Buffer
	w.must(w.kept.Backup(&stored))
	w.lobby.Control.Close()
	w.must(w.kept.Close())

	disk := store.Config{Dir: dir, Log: w.lobby.log}
	_, err := archive.Restore(archive.Config{Scores: scores.Config{Games: w.kept.Scores.Games}, Store: disk}, &stored)
	w.must(err)
	next := newWorld(w.t, disk)
	next.lobby.Reopen()
	return next
}

// afterStop is afterKill, for a server that stops in good order.
func (w world) afterStop(dir string) world {
	w.lobby.Control.Close()
	return w.afterKill(dir)
}

// acrossRestarts runs a test once with a stop and once with a kill.
func acrossRestarts(t *testing.T, test func(t *testing.T, w world, restart func() world)) {
	t.Helper()
	for name, end := range map[string]func(world, string) world{"stop": world.afterStop, "kill": world.afterKill} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				w := newWorld(t, store.Config{Dir: t.TempDir()})
				test(t, w, func() world {
					w = end(w, t.TempDir())
					return w
				})
				w.lobby.Control.Close()
				w.must(w.kept.Close())
			})
		})
	}
}

func TestACupGoesOnAfterARestartWithoutTheRoundThatWasCut(t *testing.T) {
	acrossRestarts(t, func(t *testing.T, w world, restart func() world) {
		seats := w.afterOneRound(threeRounds, "ana", "ben", "~cy")
		w.must(seats[0].Moderation.Lock(true))
		w.startRace(seats[0])
		w.solve(seats[1])

		w = restart()
		wantEqual(t, "over", w.results().Over, false)
		ben := w.comeBack("ben")
		cy := w.acceptOnlyOffer(w.guest("cy again", "cy"))
		ana := w.comeBack("ana")
		w.wantPoints(ana, "ana:3 ben:2 ~cy:1")
		wantEqual(t, "the setup", w.view(ana).Setup, threeRounds)
		wantEqual(t, "locked", w.view(ana).Locked, true)

		w.playRound(ana, cy, ben, ana)
		w.playRound(ana, cy, ana, ben)
		w.wantPoints(ana, "~cy:7 ana:6 ben:5")
		wantEqual(t, "the events", w.results().Events, 1)
	})
}

func TestAGameAloneThatARestartCutsHadNotBegun(t *testing.T) {
	acrossRestarts(t, func(t *testing.T, w world, restart func() world) {
		w.step(w.solo("ana", smallMaze), w.daily("ana", smallMaze.Game()))
		w = restart()
		wantEqual(t, "runs", len(w.kept.Scores.Runs(w.player("ana"))), 0)
		wantEqual(t, "tried", w.kept.Scores.Dailies.Tried(w.player("ana"), "maze", today()), false)
	})
}

func TestTheRemovedStayOutAfterARestart(t *testing.T) {
	acrossRestarts(t, func(t *testing.T, w world, restart func() world) {
		seats := w.afterOneRound(threeRounds, "ana", "rude")
		w.must(w.remove(seats[0], seats[1]))

		w = restart()
		w.wantPoints(w.comeBack("ana"), "ana:2 [removed]:0")
		_, err := w.lobby.Join(w.visitor("rude"), "den")
		wantErrorSaying(t, err, "removed")
	})
}

func TestACupsTypedSeedStaysSecretAfterARestart(t *testing.T) {
	acrossRestarts(t, func(t *testing.T, w world, restart func() world) {
		w.afterOneRound(Setup{Rules: smallMaze, Seed: "lunch", Plan: format.Plan{Rounds: 2}}, "ana", "ben")

		w = restart()
		ana := w.comeBack("ana")
		ben := w.comeBack("ben")
		canReplay := func() bool {
			_, err := w.kept.Scores.Replay(w.kept.Scores.Runs(w.player("ana"))[0].ID, w.player("ben"))
			return err == nil
		}
		wantEqual(t, "ben's view of the seed", w.view(ben).Setup.Seed, "")
		wantEqual(t, "the results' seed", w.results().Rounds[0].Seed, "")
		wantEqual(t, "a replay shows it", canReplay(), false)

		w.playRound(ana, ana, ben)
		wantEqual(t, "the last seed", w.results().Rounds[1].Seed, games.Seed("lunch-2"))
		wantEqual(t, "a replay shows it", canReplay(), true)
	})
}

func TestARoomThatNobodyComesBackToEndsItsEvent(t *testing.T) {
	acrossRestarts(t, func(t *testing.T, w world, restart func() world) {
		w.afterOneRound(threeRounds, "ana", "ben")
		w = restart()
		pass(Hold)
		w.wantRooms(0)
		wantEqual(t, "over", w.results().Over, true)
		restart().wantRooms(0)
	})
}

func TestWhateverHappenedInARoomItsResultsAreTheSameAfterARestart(t *testing.T) {
	rapid.Check(t, func(check *rapid.T) {
		cryptotest.SetGlobalRandom(t, rapid.Uint64().Draw(check, "server's seeds"))
		rapid.SyncTest(check, func(check *rapid.T) {
			m := newMachine(check)
			check.Repeat(m.actions())
			r := m.lobby.index.find("den")
			m.lobby.Control.Close()
			if r == nil {
				return
			}

			next := NewLobby(m.kept, m.lobby.log)
			next.Reopen()
			defer next.Control.Close()
			wantEqual(check, "the results", printed(next.index.find("den")), printed(r))
		})
	})
}

// printed returns a room's score sheet as a table, with its secrets.
func printed(r *room) string {
	r.mu.Lock()
	defer r.mu.Unlock()
	var table bytes.Buffer
	sheet := r.programme.Sheet().Report(0, nil, nil)
	sheet.TeamGames = nil        // These come back from the shelf, which numbers their namesakes afresh.
	_ = sheet.WriteTable(&table) // A buffer takes everything.
	return table.String()
}

func TestAKeptRoomThatOnlyAGuestWatchedIsClosedAfterARestart(t *testing.T) {
	acrossRestarts(t, func(t *testing.T, w world, restart func() world) {
		host := w.gather(smallMaze, "ana")[0]
		w.must(host.Keeper.Keep())
		host.Leave()
		w.seated(w.lobby.Watch(w.guest("projector", "stage"), "den"))
		pass(time.Minute)

		w = restart()
		pass(time.Minute)
		wantEqual(t, "open rooms", len(w.lobby.Control.Rooms()), 0)
		wantEqual(t, "stored rooms", len(w.kept.Rooms.All()), 0)
	})
}
