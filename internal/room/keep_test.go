package room

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"play.example/warren/internal/lease"
	"play.example/warren/internal/room/format"
	"play.example/warren/internal/room/hosting"
)

var oneRound = Setup{Rules: smallMaze, Plan: format.Plan{Rounds: 1}}

// keepDen has ana keep the room "den" for cups of one round, and leave it.
func (w world) keepDen() {
	w.t.Helper()
	ana := w.gatherFor(oneRound, "ana")[0]
	w.must(ana.Keeper.Keep())
	ana.Leave()
	w.wantRooms(0)
}

// wantSeason takes rows such as "ana:4/2/1", for points, events and wins.
func (w world) wantSeason(viewer *Seat, want string) {
	w.t.Helper()
	var rows []string
	for _, row := range w.view(viewer).Season.Standings {
		rows = append(rows, fmt.Sprintf("%s:%d/%d/%d", row.Name(), row.Points, len(row.Events), row.Wins))
	}
	wantEqual(w.t, "the season", strings.Join(rows, " "), want)
}

func TestAKeptRoomIsItsOwnersWhoeverComesFirst(t *testing.T) {
	acrossRestarts(t, func(t *testing.T, w world, restart func() world) {
		w.keepDen()
		w = restart()

		ben := w.gather(beginner, "ben")[0]
		wantEqual(t, "the setup", w.view(ben).Setup, oneRound)
		wantError(t, ben.Moderation.Lock(true), hosting.ErrStandingIn)
		wantError(t, ben.Keeper.Keep(), lease.ErrTaken)
		w.wantHost(w.join(w.visitor("ana")))
	})
}

func TestAStageCanWaitInAKeptRoom(t *testing.T) {
	inWorld(t, func(_ *testing.T, w world) {
		w.keepDen()
		stage := w.seated(w.lobby.Watch(w.visitor("ben"), "den"))
		pass(2 * Hold)
		stage.Drop()
		pass(Hold - time.Second)
		w.comeBack("ben").Leave()
		w.wantRooms(0)
	})
}

func TestASeasonAddsUpEventsAcrossClosingsAndRestarts(t *testing.T) {
	acrossRestarts(t, func(t *testing.T, w world, restart func() world) {
		w.keepDen()
		for _, order := range [][]string{{"ana", "ben", "~cy"}, {"ben", "~cy"}} {
			for _, seat := range w.afterOneRound(oneRound, order...) {
				seat.Leave()
			}
			w = restart()
		}

		ana := w.join(w.visitor("ana"))
		w.wantSeason(ana, "ben:4/2/1 ana:3/1/1 ~cy:2/2/0")
		w.rename("ben", "bo")
		w.must(w.kept.Delete(w.player("ben")))
		w.wantSeason(ana, "ana:3/1/1 ~cy:2/2/0")

		w.must(ana.Keeper.NewSeason())
		w.playRound(ana, ana)
		w.wantSeason(ana, "ana:1/1/1")
		first, err := w.lobby.Records.Report("here", "den", 1)
		w.must(err)
		wantEqual(t, "the first event's winner", first.Standings[0].Name().Text, "ana")
		wantEqual(t, "events", first.Events, 3)
	})
}

func TestANewCupARematchAndARestartEachAddAnEvent(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		ana := w.afterOneRound(oneRound, "ana")[0]
		w.must(ana.Keeper.Keep())
		w.must(ana.Host.Configure(threeRounds))
		w.playRound(ana, ana)
		w.must(ana.Host.RestartCup())
		w.playRound(ana, ana)

		var got []string
		for event := 1; event <= 3; event++ {
			found, err := w.lobby.Records.Report("here", "den", event)
			w.must(err)
			got = append(got, fmt.Sprint(found.Target, found.Over, found.Abandoned))
		}
		wantEqual(t, "the events", strings.Join(got, ", "), "1 true false, 3 true true, 3 false false")
		w.wantSeason(ana, "ana:2/2/1")
	})
}

func TestSingleRoundsGoOnInANewEventOnceASheetIsFull(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		ana := w.gather(smallMaze, "ana")[0]
		w.must(ana.Keeper.Keep())
		for range format.MaxRounds + 1 {
			w.playRound(ana, ana)
		}
		wantEqual(t, "the event", w.results().Event, 2)
		w.wantSeason(ana, "ana:21/2/1")
	})
}

func TestAKeptRoomCanBeGivenAwayOrGivenUp(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.gather(smallMaze, "ana", "ben", "~cy")
		ana, ben, cy := seats[0], seats[1], seats[2]
		wantError(t, cy.Keeper.Keep(), lease.ErrGuest)
		wantError(t, ben.Keeper.Keep(), errKeptByHost)
		w.must(ana.Keeper.Keep())

		wantError(t, ana.Keeper.GiveRoom(w.view(cy).Me), lease.ErrToGuest)
		w.must(ana.Keeper.GiveRoom(w.view(ben).Me))
		w.wantHost(ben)
		wantError(t, ana.Keeper.StopKeeping(), lease.ErrNotOwner)
		wantError(t, ana.Keeper.NewSeason(), lease.ErrNotOwner)

		w.must(ben.Keeper.StopKeeping())
		wantEqual(t, "the owner", w.view(ana).Owner, nil)
	})
}

func TestDeletingAnAbsentOwnerFreesTheRoomForThoseInIt(t *testing.T) {
	inWorld(t, func(_ *testing.T, w world) {
		w.keepDen()
		ben := w.join(w.visitor("ben"))
		w.must(w.kept.Delete(w.player("ana")))
		w.must(ben.Keeper.Keep())
	})
}

func TestATeamsGameIsInTheResults(t *testing.T) {
	acrossRestarts(t, func(t *testing.T, w world, restart func() world) {
		seats := w.share("ana", "ben")
		w.solve(seats[0])

		games := restart().results().TeamGames
		wantEqual(t, "games", len(games), 1)
		wantEqual(t, "the game", fmt.Sprint(games[0].Cleared, games[0].Team[1].Name()), "true ben")
	})
}
