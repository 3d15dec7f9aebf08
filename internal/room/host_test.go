package room

import (
	"strings"
	"testing"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/room/chat"
	"play.example/warren/internal/room/hosting"
	"play.example/warren/internal/room/roster"
)

func TestARemovedWatcherCannotComeBack(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		host := w.gather(smallMaze, "ana")[0]
		w.seated(w.lobby.Watch(w.visitor("~rude"), "den"))
		w.must(host.Moderation.Remove(w.view(host).Watchers[0].ID))

		_, err := w.lobby.Watch(w.visitor("~rude"), "den")
		wantErrorSaying(t, err, "removed you")
	})
}

func TestRemovingAGuestBarsNoOtherOfThatName(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		host := w.gather(smallMaze, "ana")[0]
		rude := w.seated(w.lobby.Join(w.student("one"), "den"))
		w.must(host.Moderation.Remove(w.view(rude).Me))

		_, err := w.lobby.Join(w.student("one"), "den")
		wantError(t, err, roster.ErrRemoved)
		w.seated(w.lobby.Join(w.student("two"), "den"))
	})
}

func TestAStandInCanOnlyKeepRoundsGoing(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.afterOneRound(threeRounds, "ana", "ben", "cy")
		ben := seats[1]
		cy := w.view(seats[2]).Me
		seats[0].Drop()
		pass(2 * roster.ShortHold)

		for _, refusal := range []error{
			ben.Moderation.Remove(cy), ben.Host.HandOver(cy), ben.Moderation.Lock(true),
			ben.Host.RestartCup(), ben.Host.AddBot(games.Easy),
			ben.Host.Configure(Setup{Rules: beginner}),
		} {
			wantError(t, refusal, hosting.ErrStandingIn)
		}
		wantError(t, ben.Keeper.Keep(), errKeptByHost)
		w.startRace(ben)
		w.must(ben.Host.EndRound())
		w.wantHost(w.comeBack("ana"))
	})
}

func (w world) wantHost(seat *Seat) {
	w.t.Helper()
	view := w.view(seat)
	wantEqual(w.t, "the host", view.Host, view.Me)
}

func TestWhoeverOpenedTheRoomHostsAgainOnReturning(t *testing.T) {
	for _, opener := range []string{"ana", "~ana"} {
		inWorld(t, func(_ *testing.T, w world) {
			w.gather(smallMaze, opener, "ben")[0].Leave()
			w.wantHost(w.join(w.visitor(opener)))
		})
	}
}

func TestOnlyTheHostRunsTheRoom(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		ben := w.race(smallMaze, "ana", "ben")[1]
		wantError(t, ben.Host.EndRound(), hosting.ErrNotHost)
		wantError(t, ben.Moderation.Lock(true), hosting.ErrNotHost)
		wantError(t, ben.Host.HandOver(w.view(ben).Me), hosting.ErrNotHost)
		wantEqual(t, "people listed", len(ben.Moderation.Register()), 0)
		wantEqual(t, "people counted", ben.Moderation.CountFrom(w.view(ben).Me), 0)
	})
}

func TestARoundThatIsEndedEarlyScoresItsFinishers(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.gatherFor(threeRounds, "ana", "ben")
		w.playRound(seats[0], seats[1])
		w.must(seats[0].Host.EndRound())

		wantEqual(t, "the straggler", w.view(seats[0]).Own().Outcome, TimedOut)
		w.wantPoints(seats[0], "ben:2 ana:0")
	})
}

func TestAHostCannotWinARatingByEndingARoundWhileAhead(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.race(smallMaze, "ana", "ben")
		w.step(seats...)
		w.must(seats[0].Host.EndRound())
		wantEqual(t, "rated", w.ratedIn(1), "")
	})
}

func TestALockedRoomSeatsNoNewcomerUntilItIsUnlocked(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		host := w.gather(smallMaze, "ana")[0]
		w.must(host.Moderation.Lock(true))
		_, err := w.lobby.Join(w.visitor("ben"), "den")
		wantErrorSaying(t, err, "locked")
		watcher := w.seated(w.lobby.Watch(w.visitor("ben"), "den"))
		wantErrorSaying(t, watcher.TakeSeat(), "locked")

		w.must(host.Moderation.Lock(false))
		w.must(watcher.TakeSeat())
	})
}

func TestALockedRoomLetsItsRacersBackIn(t *testing.T) {
	inWorld(t, func(_ *testing.T, w world) {
		seats := w.afterOneRound(threeRounds, "ana", "~ben")
		w.must(seats[0].Moderation.Lock(true))
		seats[1].Drop()
		pass(roster.ShortHold)
		w.join(w.visitor("~ben"))
	})
}

func TestRemovingSomeoneTakesAllTheirSeats(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.gather(smallMaze, "ana", "rude/one", "rude/two")
		w.seated(w.lobby.Watch(w.visitor("rude/three"), "den"))
		w.must(seats[0].Moderation.Remove(w.view(seats[1]).Me))

		wantEqual(t, "racers", len(w.view(seats[0]).Members), 1)
		wantEqual(t, "watchers", len(w.view(seats[0]).Watchers), 0)
	})
}

func TestTheChatSaysWhoHostsOnlyAfterALongerAbsence(t *testing.T) {
	for absence, want := range map[time.Duration]string{
		hosting.AnnounceDelay - time.Second: "",
		hosting.AnnounceDelay:               "(ben) ana",
	} {
		inWorld(t, func(t *testing.T, w world) {
			seats := w.gather(smallMaze, "ana", "ben")
			seats[0].Drop()
			pass(absence)
			w.comeBack("ana")
			pass(time.Minute)

			var hosts []string
			for _, line := range w.view(seats[1]).Chat {
				if line.Note == chat.StandsIn {
					hosts = append(hosts, "("+line.Member.Name.String()+")")
				}
				if line.Note == chat.NowHosts {
					hosts = append(hosts, line.Member.Name.String())
				}
			}
			wantEqual(t, "the hosts", strings.Join(hosts, " "), want)
		})
	}
}

func TestAHostWhoSatOutComesBackSittingOutEvenToAFullTeam(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		host := w.gatherFor(together, "ana")[0]
		w.must(host.SitOut(true))
		w.gatherFor(together, numbered(MaxTeam)...)
		host.Drop()
		pass(roster.ShortHold)
		wantEqual(t, "sits out", w.view(w.join(w.visitor("ana"))).SitsOut, true)
	})
}
