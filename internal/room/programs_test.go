package room

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"play.example/warren/games/maze"
	"play.example/warren/internal/report"
	"play.example/warren/internal/room/format"
	"play.example/warren/internal/room/hosting"
	"play.example/warren/internal/room/roster"
	"play.example/warren/internal/room/round"
	"play.example/warren/internal/scores"
)

var (
	forPrograms    = Setup{Rules: smallMaze, Programs: true}
	cupForPrograms = Setup{Rules: smallMaze, Programs: true, Plan: format.Plan{Rounds: 5}, Pause: 10 * time.Second}
)

func (w world) program(name string) *Seat {
	w.t.Helper()
	return w.seated(w.lobby.SeatProgram(w.visitor(name), "den"))
}

// referee opens the room "den" as ana, who sits out.
func (w world) referee(setup Setup) *Seat {
	w.t.Helper()
	host := w.gatherFor(setup, "ana")[0]
	w.must(host.SitOut(true))
	return host
}

// wander steps forth and back, a move a second, until the round ends. It returns how long that took.
func (w world) wander(seat *Seat) time.Duration {
	began := time.Now()
	forth := bestMove(w.ownPlay(seat))
	for w.onCourse(seat) {
		seat.Move(forth)
		pass(time.Second)
		seat.Move(maze.Back)
		pass(time.Second)
	}
	return time.Since(began)
}

func (w world) tableOf(doc report.Document) string {
	var table strings.Builder
	w.must(doc.WriteTable(&table))
	return strings.Join(strings.Fields(table.String()), " ")
}

func (w world) wantInTable(doc report.Document, want string) {
	w.t.Helper()
	if table := w.tableOf(doc); !strings.Contains(table, want) {
		w.t.Errorf("%q is not in %q", want, table)
	}
}

func TestARoomThatRefusesProgramsSaysHowToAllowThem(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		host := w.gather(beginner, "ana")[0]
		_, err := w.lobby.SeatProgram(w.visitor("bfs"), "den")
		wantErrorSaying(t, err, "race --programs")

		_, err = w.lobby.SeatProgram(w.visitor("bfs"), w.view(w.quick("ben", maze.Game{})).Code)
		wantErrorSaying(t, err, "race --programs")

		w.must(host.Host.Configure(Setup{Rules: beginner, Programs: true, Way: round.Together}))
		_, err = w.lobby.SeatProgram(w.visitor("bfs"), "den")
		wantErrorSaying(t, err, "set Play to race")
	})
}

func TestTurningProgramsOffSendsThemAwayAndKeepsTheirPoints(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		host := w.referee(forPrograms)
		bfs := w.program("bfs")
		w.startRace(host)
		w.solve(bfs)

		w.must(host.Host.Configure(Setup{Rules: smallMaze}))
		_, err := bfs.View()
		wantErrorSaying(t, err, "does not allow programs")

		w.must(host.Host.Configure(forPrograms))
		view := w.view(w.program("bfs"))
		wantEqual(t, "the leader", view.Tally.Standings[0].Racer.ID, view.Me)
		wantEqual(t, "points", view.Tally.Standings[0].Points, 1)
	})
}

func TestAProgramHurriesNobodyAndCountsForNothing(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.gatherFor(forPrograms, "ana")
		program := w.program("ana")
		w.startRace(seats[0])
		w.solve(program)
		pass(10 * time.Minute)
		wantEqual(t, "ana races on", w.onCourse(seats[0]), true)

		w.solve(seats[0])
		wantEqual(t, "runs recorded", len(w.ledger.credits()), 1)
		wantEqual(t, "why ana is unranked", w.view(seats[0]).Own().Verdict.Why.Cause, scores.BotsRaced)
		wantEqual(t, "the program's verdict", w.view(program).Own().Verdict, nil)
		w.wantInTable(w.results(), "1 ana [bot] 2")
		w.wantInTable(w.results(), "2 ana 1")
	})
}

func TestAPersonIsNeverLedToTheirProgramsSeat(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		w.referee(forPrograms)
		w.program("ben").Drop()
		w.program("~cy").Drop()

		_, found := w.lobby.Finder.Held(w.visitor("ben"))
		wantEqual(t, "ben has a place", found, false)
		wantEqual(t, "offers", len(w.lobby.Finder.Offers(w.guest("cy again", "cy"), "den")), 0)
		wantEqual(t, "members", len(w.view(w.seated(w.lobby.Join(w.visitor("ben"), "den"))).Members), 4)
	})
}

func TestAProgramIsNotToldItsAuthorsSeed(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		w.referee(Setup{Rules: smallMaze, Programs: true, Seed: "lunch"})
		wantEqual(t, "seed", w.view(w.program("ana")).Setup.Seed, "")
	})
}

func TestAProgramNeitherHostsNorKeepsARoomOpen(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		host := w.referee(forPrograms)
		bfs := w.program("bfs")
		wantError(t, host.Host.HandOver(w.view(bfs).Me), roster.ErrCannotHost)
		host.Drop()
		wantError(t, bfs.Host.Start(NewSeed), hosting.ErrNotHost)

		pass(Hold)
		_, err := bfs.View()
		wantError(t, err, errEmpty)
	})
}

func TestARoundDoesNotWaitLongForProgramsThatStall(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		host := w.gatherFor(forPrograms, "ana")[0]
		w.program("stalls")
		w.startRace(host)
		pass(round.ProgramSilence)
		w.solve(host)
		wantEqual(t, "once the person has finished", w.view(host).Phase, Results)

		w.must(host.SitOut(true))
		w.startRace(host)
		pass(round.ProgramSilence - time.Millisecond)
		wantEqual(t, "just before its time", w.view(host).Phase, Racing)
		pass(time.Millisecond)
		wantEqual(t, "with only the program", w.view(host).Phase, Results)
	})
}

func TestARoundEndsThoughAProgramWandersForEver(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		host := w.referee(forPrograms)
		lost := w.program("lost")
		w.startRace(host)
		wantEqual(t, "alone", w.wander(lost), round.LeastProgramTime)

		bfs := w.program("bfs")
		w.startRace(host)
		w.solve(bfs)
		wantEqual(t, "after another's finish", w.wander(lost), minGrace)
		wantEqual(t, "phase", w.view(host).Phase, Results)
	})
}

func TestThirtyProgramsOfOneKeyFinishACupThatTheHostHasLeft(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		host := w.referee(cupForPrograms)
		var programs []*Seat
		for i := range 30 {
			programs = append(programs, w.program(fmt.Sprint("class/p", i)))
		}
		stage := w.seated(w.lobby.Watch(w.visitor("ana"), "den"))
		w.startRace(host)
		for played := range 4 {
			w.solve(programs[0])
			for _, other := range programs[1:] {
				other.GiveUp()
			}
			if played == 0 {
				host.Leave()
			}
			pass(cupForPrograms.Pause + Countdown)
		}
		wantEqual(t, "racers in the last round", len(w.view(stage).Round.Racers), 30)
		pass(round.ProgramSilence)
		wantEqual(t, "over", w.results().Over, true)
		w.wantInTable(w.results(), "1 p0 [bot] 120")
	})
}

func TestAKnockoutOfProgramsHasAWinner(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		host := w.referee(Setup{Rules: smallMaze, Programs: true, Plan: format.Plan{Knockout: true}})
		bfs := w.program("bfs")
		w.program("stalls")
		w.startRace(host)
		w.solve(bfs)
		pass(round.ProgramSilence)
		wantEqual(t, "over", w.results().Over, true)
		w.wantInTable(w.results(), "stalls [bot] [out in R1]")
	})
}

func TestProgramsComeBackToTheirPointsAfterARestart(t *testing.T) {
	acrossRestarts(t, func(t *testing.T, w world, restart func() world) {
		host := w.referee(Setup{Rules: smallMaze, Programs: true, Plan: cupForPrograms.Plan})
		keyed := w.program("bfs")
		guest := w.program("~dfs")
		w.startRace(host)
		w.solve(keyed)
		w.solve(guest)

		w = restart()
		again := w.seated(w.lobby.SeatProgram(w.guest("dfs again", "dfs"), "den"))
		for i, seat := range []*Seat{w.program("bfs"), again} {
			view := w.view(seat)
			wantEqual(t, "who", view.Tally.Standings[i].Racer.ID, view.Me)
			wantEqual(t, "points", view.Tally.Standings[i].Points, 2-i)
		}
		w.wantInTable(w.results(), "1 bfs [bot] 2 ")
		w.wantInTable(w.results(), "2 ~dfs [bot] 1 ")
	})
}

func TestOnlyItsOwnPlayerTakesOverAProgramThatIsConnected(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		host := w.referee(forPrograms)
		first := w.program("bfs")
		w.program("bfs")
		_, err := first.View()
		wantError(t, err, roster.ErrTakenOver)

		w.seated(w.lobby.SeatProgram(w.student("one"), "den"))
		w.seated(w.lobby.SeatProgram(w.student("two"), "den"))
		wantEqual(t, "members", len(w.view(host).Members), 4)
	})
}

func TestRemovingAProgramLeavesItsAuthorButNotTheOtherWayRound(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.gatherFor(forPrograms, "ana", "ben")
		program := w.program("ben")
		w.must(seats[0].Moderation.Remove(w.view(program).Me))
		_, err := program.View()
		wantError(t, err, roster.ErrRemoved)

		program = w.program("ben/second")
		w.must(seats[0].Moderation.Remove(w.view(seats[1]).Me))
		_, err = program.View()
		wantError(t, err, roster.ErrRemoved)
		_, err = w.lobby.SeatProgram(w.visitor("ben/other"), "den")
		wantError(t, err, roster.ErrRemoved)
	})
}

func TestAProgramFollowsItsPlayersRenameAndDeletion(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		host := w.referee(forPrograms)
		program := w.program("bfs")
		w.must(w.kept.Players.ImposeName(w.player("bfs"), "astar"))
		wantEqual(t, "name", w.view(host).Members[1].Name.Text, "astar")

		w.must(w.kept.Delete(w.player("bfs")))
		_, err := program.View()
		wantError(t, err, roster.ErrDeleted)
	})
}

func TestAKeptRoomRemembersProgramsButIsNotOpenedByOne(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		host := w.gatherFor(forPrograms, "ana")[0]
		w.must(host.Keeper.Keep())
		program := w.program("ana")
		w.startRace(host)
		w.solve(program)
		w.solve(host)
		host.Leave()

		_, err := w.lobby.SeatProgram(w.visitor("ana"), "den")
		wantErrorSaying(t, err, "a person must open it")
		w.seated(w.lobby.Join(w.visitor("ana"), "den"))
		w.wantInTable(*w.view(w.program("ana")).Season, "1 ana [bot] 2 1 1 2 ana 1 1 0")
	})
}

func TestARemovedProgramStaysOutUntilItIsLetBack(t *testing.T) {
	for name, again := range map[string]string{"ben": "ben", "~mouse": "mouse again"} {
		acrossRestarts(t, func(t *testing.T, w world, restart func() world) {
			host := w.referee(cupForPrograms)
			program := w.program(name)
			sibling := w.program("ben/sibling")
			w.startRace(host)
			w.finishInOrder(program, sibling)
			w.must(w.remove(host, program))
			w.must(w.remove(host, sibling))
			wantEqual(t, "its row is a program's", w.results().Standings[0].Program, true)

			w = restart()
			host = w.comeBack("ana")
			returning := w.visitor(again)
			if name != again {
				returning = w.guest(again, "mouse")
			}
			_, err := w.lobby.SeatProgram(returning, "den")
			wantError(t, err, roster.ErrRemoved)
			w.join(w.visitor("ben"))

			removed := host.Moderation.Register()[1]
			wantEqual(t, "where it is", removed.Where, hosting.Removed)
			w.must(host.Moderation.LetBack(removed.Who))
			w.seated(w.lobby.SeatProgram(returning, "den"))
			wantEqual(t, "its points", w.results().Standings[0].Points, 2)
			_, err = w.lobby.SeatProgram(w.visitor("ben/sibling"), "den")
			wantError(t, err, roster.ErrRemoved)
		})
	}
}

func TestARunDoesNotRankOnceAProgramHasBeenClearedOutOfItsRound(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		ana := w.gatherFor(forPrograms, "ana")[0]
		program := w.program("ben")
		w.startRace(ana)
		w.solve(program)

		w.must(ana.Moderation.ClearOut(w.view(program).Me))
		w.solve(ana)
		wantEqual(t, "why ana is unranked", w.view(ana).Own().Verdict.Why.Cause, scores.BotsRaced)
	})
}
