package room

import (
	"strings"
	"testing"
	"time"

	"play.example/warren/games/maze"
	"play.example/warren/games/mines"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/room/format"
	"play.example/warren/internal/room/hosting"
	"play.example/warren/internal/room/round"
	"play.example/warren/internal/scores"
)

// wantRace checks that a round is being raced by so many people and bots.
func (w world) wantRace(seat *Seat, people, bots int) {
	w.t.Helper()
	view := w.view(seat)
	racers := view.Round.Racers
	wantEqual(w.t, "racing", view.IsRacing(), true)
	wantEqual(w.t, "people", lists.Count(racers, func(r Racer) bool { return r.Role == Person }), people)
	wantEqual(w.t, "bots", lists.Count(racers, func(r Racer) bool { return r.Role == Bot }), bots)
}

// quickRace has the names in a quick match's first round, in which each has made a move.
func (w world) quickRace(names ...string) []*Seat {
	w.t.Helper()
	seats := lists.Map(names, func(name string) *Seat { return w.quick(name, maze.Game{}) })
	pass(Countdown)
	w.step(seats...)
	return seats
}

func (w world) wantCompany(want string) {
	w.t.Helper()
	var names []string
	for _, company := range w.lobby.Companies.List() {
		names = append(names, lists.Map(company.People, func(c Companion) string { return c.Name.String() })...)
	}
	wantEqual(w.t, "company", strings.Join(names, " "), want)
}

func TestSomeoneAloneRacesBotsAfterOnlyACountdown(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		ana := w.quickRace("ana")[0]
		w.wantRace(ana, 1, 3)

		ana.GiveUp()
		winner := w.view(ana).Round.Racers[0]
		wantEqual(t, "the winner's role", winner.Role, Bot)
		wantEqual(t, "the winner's outcome", winner.Outcome, Finished)

		w.must(ana.Rejoin())
		pass(Countdown)
		w.wantRace(ana, 1, 3)
	})
}

func TestBotsGiveWayToSomeoneWhoComesDuringTheCountdown(t *testing.T) {
	inWorld(t, func(_ *testing.T, w world) {
		ana := w.quick("ana", maze.Game{})
		pass(Countdown - time.Second)
		ben := w.quick("ben", maze.Game{})
		pass(time.Second)
		w.wantRace(ben, 2, 0)

		w.solve(ana)
		w.wantCredits(credited{name: "ana", counts: scores.MainLeaderboard})
	})
}

func TestThreePeopleWhoArriveOverFiveMinutesEndUpInOneRace(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		var seats []*Seat
		playFor := func(d time.Duration) {
			for range d / time.Second {
				w.step(lists.Where(seats, func(s *Seat) bool { return w.view(s).IsRacing() })...)
				pass(time.Second)
			}
		}
		for _, name := range []string{"ana", "~ben"} {
			seats = append(seats, w.quick(name, maze.Game{}))
			playFor(150 * time.Second)
		}

		cy := w.quick("cy", maze.Game{})
		for came := time.Now(); !w.view(cy).IsRacing(); playFor(time.Second) {
			if time.Since(came) > round.LeastRound+hosting.Interval+Countdown {
				t.Fatal("cy is still waiting")
			}
		}
		w.wantRace(cy, 3, 0)
	})
}

func TestANewcomerWaitsOnlySoLong(t *testing.T) {
	const early, late = 5 * time.Second, 5 * time.Minute
	stays := func(*Seat) {}
	for name, test := range map[string]struct {
		moves        bool
		then         func(*Seat)
		comes, waits time.Duration
		people, bots int
	}{
		"for a long game":       {true, stays, late, round.Patience + hosting.Interval, 2, 0},
		"for a game just begun": {true, stays, early, round.LeastRound - early + hosting.Interval, 2, 0},
		"for a first move":      {false, stays, early, round.FirstMoveTime - early, 1, 3},
		"for someone idle":      {false, stays, 2 * round.FirstMoveTime, 0, 1, 3},
		"for someone sat out":   {false, stays, late, 0, 1, 3},
		"for a held seat":       {true, (*Seat).Drop, early, 0, 1, 3},
	} {
		t.Run(name, func(t *testing.T) {
			inWorld(t, func(t *testing.T, w world) {
				ana := w.quick("ana", mines.Game{})
				pass(Countdown)
				if test.moves {
					w.step(ana)
				}
				test.then(ana)
				pass(test.comes)

				ben := w.quick("ben", mines.Game{})
				pass(test.waits + Countdown - time.Millisecond)
				wantEqual(t, "the phase", w.view(ben).Phase, Counting)
				pass(time.Millisecond)
				w.wantRace(ben, test.people, test.bots)
			})
		})
	}
}

func TestSomeoneWhoComesAndGoesHurriesNobody(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		ana := w.quickRace("ana")[0]
		troll := w.quick("troll", maze.Game{})
		wantEqual(t, "no end in sight", w.view(ana).Round.Closes.IsZero(), false)
		troll.Leave()
		wantEqual(t, "no end in sight", w.view(ana).Round.Closes.IsZero(), true)
		pass(5 * time.Minute)
		w.wantRace(ana, 1, 3)
	})
}

func TestAWinnerWaitsBrieflyAndTheRaceIsRated(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.quickRace("ana", "ben")
		pass(round.LeastRound)
		w.solve(seats[0])
		pass(round.Patience)

		view := w.view(seats[1])
		wantEqual(t, "ben's outcome", view.Own().Outcome, TimedOut)
		wantEqual(t, "ben unrated", view.Own().Rating == scores.Rating{}, false)

		w.must(seats[0].Rejoin())
		pass(time.Second)
		wantEqual(t, "the phase after one of two asked to go on", w.view(seats[0]).Phase, Results)
	})
}

func TestIdlePeopleAreDealtOneRoundAndLoseNothing(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		ana := w.quick("ana", maze.Game{})
		w.quick("ben", maze.Game{})
		pass(24 * time.Hour)
		wantEqual(t, "rounds", w.view(ana).Tally.Played, 1)
		w.wantCredits()
		w.wantCompany("")

		w.must(ana.Rejoin())
		pass(Countdown)
		w.wantRace(ana, 1, 3)
		w.wantCompany("ana")
	})
}

func TestSomeoneWhoDroppedRacesAgainWhenTheyAreBack(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		ana := w.quick("ana", maze.Game{})
		pass(Countdown)
		ana.Drop()
		pass(5 * time.Minute)

		held, _ := w.lobby.Finder.Held(w.visitor("ana"))
		ana = w.seated(held.Resume(w.visitor("ana")))
		pass(Countdown)
		w.wantRace(ana, 1, 3)
		wantEqual(t, "rounds", w.view(ana).Tally.Played, 1)
	})
}

func TestNobodyHostsAQuickMatch(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.quickRace("ana", "ben")
		ana := seats[0]
		wantEqual(t, "ana hosts", w.view(ana).IsHost(), false)
		ben := w.view(seats[1]).Me
		for _, err := range []error{
			ana.Moderation.Lock(true), ana.Host.EndRound(), ana.Host.Start(SameSeed), ana.Moderation.Remove(ben),
		} {
			wantError(t, err, hosting.ErrNotHost)
		}
	})
}

func TestASecondQuickMatchOpensOnlyWhileTheFirstIsFull(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		first := w.quickRace("ana")[0]
		code := w.view(first).Code
		for _, name := range numbered(SmallRoom - 1) {
			wantEqual(t, "the room, in which bots take no seat", w.view(w.quick(name, maze.Game{})).Code, code)
		}
		wantEqual(t, "in the first", w.view(w.quick("late", maze.Game{})).Code == code, false)
		first.Leave()
		wantEqual(t, "the room", w.view(w.quick("later", maze.Game{})).Code, code)
	})
}

func TestCompanyIsOnlyWhoIsPlayingInAQuickMatch(t *testing.T) {
	inWorld(t, func(_ *testing.T, w world) {
		w.solo("solo", smallMaze)
		w.gatherFor(Setup{Rules: smallMaze, Public: true}, "host")
		seats := w.quickRace("ana", "ben", "cy")
		second := w.visitor("ana")
		second.SecondSeat = true
		w.seated(w.lobby.Quick(second, maze.Game{}))
		w.seated(w.lobby.Watch(w.visitor("watcher"), w.view(seats[0]).Code))
		w.wantCompany("ana ben cy")

		w.rename("ana", "anna")
		seats[1].Drop()
		w.must(w.kept.Delete(w.player("cy")))
		w.wantCompany("anna")

		w.lobby.Control.Close()
		w.wantCompany("")
	})
}

func TestAQuickMatchStartsNoRoundWhileTheServerDrains(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		ana := w.quickRace("ana")[0]
		go w.lobby.Control.Drain(t.Context())
		w.solve(ana)
		pass(time.Minute)
		wantEqual(t, "the phase", w.view(ana).Phase, Results)
		wantEqual(t, "no round is promised", w.view(ana).StartsAt.IsZero(), true)

		_, err := w.lobby.Quick(w.visitor("ben"), maze.Game{})
		wantError(t, err, errShutdown)
	})
}

func TestAQuickMatchForgetsThoseWhoPassedThrough(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		ana := w.quick("ana", maze.Game{})
		for _, name := range numbered(5 * format.MaxRounds) {
			passer := w.quick(name, maze.Game{})
			pass(Countdown)
			w.wantRace(passer, 2, 0)
			passer.Leave()
			ana.GiveUp()
			w.must(ana.Rejoin())
		}

		ana.room.doIfOpen(func(time.Time) {
			if remembered := len(ana.room.roster.All()); remembered > 2*format.MaxRounds {
				t.Errorf("the room remembers %d entrants", remembered)
			}
		})
	})
}
