package room

import (
	"slices"
	"testing"
	"time"

	"play.example/warren/games"
	"play.example/warren/games/mines"
	"play.example/warren/internal/room/programme"
	"play.example/warren/internal/room/roster"
	"play.example/warren/internal/room/round"
	"play.example/warren/internal/scores"
)

var together = Setup{Rules: beginner, Way: round.Together}

// share seats a team in the room "den", and shows them their board.
func (w world) share(names ...string) []*Seat {
	w.t.Helper()
	seats := w.gatherFor(together, names...)
	w.startRace(seats[0])
	return seats
}

func (w world) shareOf(seat *Seat) games.Share {
	w.t.Helper()
	return w.ownPlay(seat).(games.TeamPlay).ShareOf(w.view(seat).Own().Teammate)
}

func (w world) hitTeamsMine(seat *Seat) {
	w.t.Helper()
	field := w.ownPlay(seat).(*mines.Play)
	cell := mines.Cell(0)
	for !field.Mined(cell) || field.Face(cell) != mines.Closed {
		cell++
	}
	seat.Move(mines.Open(cell))
}

// comeBack takes the seat that is held in "den" for a player.
func (w world) comeBack(name string) *Seat {
	w.t.Helper()
	held, found := w.lobby.Finder.Held(w.visitor(name))
	if !found {
		w.t.Fatalf("no seat is held for %s", name)
	}
	return w.seated(held.Resume(w.visitor(name)))
}

func (w world) teamsRun() scores.Result {
	w.t.Helper()
	runs := w.ledger.recordedRuns()
	if len(runs) != 1 {
		w.t.Fatalf("%d runs were recorded; want 1", len(runs))
	}
	return runs[0]
}

func (w world) wantTeam(names ...string) {
	w.t.Helper()
	var got []string
	for _, teammate := range w.teamsRun().Team {
		got = append(got, teammate.Name().String())
	}
	if !slices.Equal(got, names) {
		w.t.Errorf("the team is %q; want %q", got, names)
	}
}

func TestOneTeammateCanFinishForAll(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.share("ana", "ben")
		w.solve(seats[0])
		wantEqual(t, "ben's outcome", w.view(seats[1]).Own().Outcome, Finished)
		w.wantTeam("ana", "ben")
	})
}

func TestTheThirdMineEndsTheRoundForAll(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.share("ana", "ben")
		for range 3 {
			w.hitTeamsMine(seats[0])
		}
		wantEqual(t, "ben's outcome", w.view(seats[1]).Own().Outcome, Lost)
		wantEqual(t, "the run", w.teamsRun().State, games.Lost)
	})
}

func TestTeammatesSeeEachOthersCursorsAndPointing(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.share("ana", "ben")
		w.view(seats[1])
		pass(time.Second)
		seats[0].Aim(5)
		seats[0].Point(7)

		ana := w.view(seats[1]).Round.Racers[0]
		wantEqual(t, "the cursor", ana.Spot, 5)
		wantEqual(t, "the pointing", *ana.Pointed, round.Pointing{Spot: 7, At: time.Second})
	})
}

func TestAMoveCannotBeMadeInAnothersName(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.share("ana", "ben")
		seats[0].Move(bestMove(w.ownPlay(seats[0])).By(1))
		wantEqual(t, "ben's share", w.shareOf(seats[1]), games.Share{})
	})
}

func TestTheTeamIsWhoeverIsThereWhenTheCountdownEnds(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.gatherFor(together, "ana", "ben", "cy")
		w.must(seats[0].Host.Start(NewSeed))
		seats[0].Leave()
		seats[1].Leave()
		di := w.join(w.visitor("di"))
		w.join(w.visitor("ben"))
		pass(Countdown)
		w.solve(di)

		w.wantTeam("cy", "di", "ben")
		wantEqual(t, "the mover", w.teamsRun().Run.Moves[0].Move.Teammate(), 1)
		wantEqual(t, "it counts for", w.teamsRun().Counts, scores.MainLeaderboard)
	})
}

func TestSomeoneWhoComesBackHasTheirShareAndTheTeamStillRanks(t *testing.T) {
	for name, goAndReturn := range map[string]func(world, *Seat) *Seat{
		"after leaving": func(w world, ben *Seat) *Seat {
			ben.Leave()
			return w.join(w.visitor("ben"))
		},
		"after a drop": func(w world, ben *Seat) *Seat {
			ben.Drop()
			return w.comeBack("ben")
		},
		"after the seat has lapsed": func(w world, ben *Seat) *Seat {
			ben.Drop()
			pass(Hold)
			return w.join(w.visitor("ben"))
		},
		"after giving up and leaving": func(w world, ben *Seat) *Seat {
			ben.GiveUp()
			ben.Leave()
			return w.join(w.visitor("ben"))
		},
		"after giving up and a drop": func(w world, ben *Seat) *Seat {
			ben.GiveUp()
			ben.Drop()
			return w.comeBack("ben")
		},
	} {
		t.Run(name, func(t *testing.T) {
			inWorld(t, func(t *testing.T, w world) {
				ben := w.share("ana", "ben")[1]
				w.step(ben)
				share := w.shareOf(ben)
				pass(time.Second)

				ben = goAndReturn(w, ben)
				wantEqual(t, "the share", w.shareOf(ben), share)
				w.solve(ben)
				w.wantTeam("ana", "ben")
				wantEqual(t, "it counts for", w.teamsRun().Counts, scores.MainLeaderboard)
			})
		})
	}
}

func TestSomeoneWhoWasAwayAtTheStartJoinsWhenTheyReturn(t *testing.T) {
	inWorld(t, func(_ *testing.T, w world) {
		seats := w.gatherFor(together, "ana", "ben")
		seats[1].Drop()
		w.startRace(seats[0])
		w.comeBack("ben")
		w.solve(seats[0])
		w.wantTeam("ana", "ben")
	})
}

func TestBotsAndThoseWhoSitOutAreNotInTheTeam(t *testing.T) {
	inWorld(t, func(_ *testing.T, w world) {
		seats := w.gatherFor(together, "ana", "ben", "cy")
		w.must(seats[0].Host.AddBot(games.Sharp))
		w.must(seats[2].SitOut(true))
		w.startRace(seats[0])
		seats[2].Drop()
		w.comeBack("cy")
		w.solve(seats[0])
		w.wantTeam("ana", "ben")
	})
}

func TestTheRecapIsInTheOrderOfTheRacers(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.share("ana", "ben")
		seats[0].GiveUp()
		w.solve(seats[1])

		round := w.view(seats[1]).Round
		for place, racer := range round.Racers {
			wantEqual(t, "the outcome", round.Recap.Runs[place].Outcome, racer.Outcome)
		}
	})
}

func TestTheSeventeenthPersonWaitsUntilSomebodyLeaves(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.share(numbered(MaxTeam)...)
		_, err := w.lobby.Join(w.visitor("late"), "den")
		wantErrorSaying(t, err, "full")

		seats[3].Leave()
		w.solve(w.join(w.visitor("late")))
		wantEqual(t, "teammates", len(w.teamsRun().Team), MaxTeam+1)
	})
}

func TestSeventeenRacersCannotBecomeATeam(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.gather(beginner, numbered(MaxTeam+1)...)
		wantError(t, seats[0].Host.Configure(together), programme.ErrLargeTeam)

		w.must(seats[1].SitOut(true))
		w.must(seats[0].Host.Configure(together))
		wantErrorSaying(t, seats[1].SitOut(false), "full")
	})
}

func TestAMazeCannotBeShared(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		sharedMaze := Setup{Rules: smallMaze, Way: round.Together}
		_, err := w.lobby.Open(w.visitor("ana"), sharedMaze, "den")
		wantError(t, err, programme.ErrNotShareable)
		wantError(t, w.gather(smallMaze, "ana")[0].Host.Configure(sharedMaze), programme.ErrNotShareable)
	})
}

func TestATeamPlaysOnWithoutADeletedPlayerButIsNotRecorded(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.share("ana", "ben")
		w.must(w.kept.Delete(w.player("ben")))
		w.solve(seats[0])
		wantEqual(t, "ana's outcome", w.view(seats[0]).Own().Outcome, Finished)
		wantEqual(t, "the replay", w.view(seats[0]).Own().Verdict.Replay, 0)
	})
}

func TestADeletedTeammatesKeyComesBackAsSomebodyNew(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		w.step(w.share("ana", "ben")[1])
		w.must(w.kept.Delete(w.player("ben")))
		wantEqual(t, "the share", w.shareOf(w.join(w.visitor("ben"))), games.Share{})
	})
}

func TestASharedRoundThatIsCutShortIsRecordedOnceAsUnfinished(t *testing.T) {
	for name, cutShort := range map[string]func(w world, ana, ben *Seat){
		"by the host":       func(w world, ana, _ *Seat) { w.must(ana.Host.EndRound()) },
		"by the time limit": func(world, *Seat, *Seat) { pass(round.LongLimit) },
		"by everyone's going": func(_ world, ana, ben *Seat) {
			ana.GiveUp()
			ben.Leave()
		},
	} {
		t.Run(name, func(t *testing.T) {
			inWorld(t, func(t *testing.T, w world) {
				seats := w.share("ana", "ben")
				w.step(seats[0])
				cutShort(w, seats[0], seats[1])
				wantEqual(t, "the run", w.teamsRun().State, games.Playing)
				wantEqual(t, "the reason", w.teamsRun().Why, scores.Reason{})
			})
		})
	}
}

func TestBotsTakeNoPlaceInATeam(t *testing.T) {
	inWorld(t, func(_ *testing.T, w world) {
		host := w.gatherFor(together, "ana")[0]
		for range roster.MaxBots {
			w.must(host.Host.AddBot(games.Easy))
		}
		w.join(w.visitor("ben"))
	})
}

func TestATeammateCanComeBackPastACrowdThatSitsOut(t *testing.T) {
	inWorld(t, func(_ *testing.T, w world) {
		seats := w.gather(beginner, numbered(2*MaxTeam)...)
		for _, seat := range seats[2:] {
			w.must(seat.SitOut(true))
		}
		w.must(seats[0].Host.Configure(together))
		w.startRace(seats[0])

		seats[1].Leave()
		w.join(w.visitor("p1"))
	})
}

func TestASharedRunThatAllLeaveIsRecordedInARoomWithACupToo(t *testing.T) {
	inWorld(t, func(_ *testing.T, w world) {
		setup := together
		setup.Plan = threeRounds.Plan
		ana := w.gatherFor(setup, "ana")[0]
		w.startRace(ana)
		w.step(ana)
		ana.Leave()
		w.wantTeam("ana")
	})
}

func TestATeamSeesEachMoveAtOnceHoweverManyHaveLeftIt(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.share(numbered(MaxTeam)...)
		seats[1].Leave()
		late := w.join(w.visitor("late"))
		before := w.view(late)
		seats[0].Move(mines.Open(0))

		after := w.view(late)
		if after.Play(&after.Round.Racers[0]) == before.Play(&before.Round.Racers[0]) {
			t.Error("the field is as it was before the move")
		}
	})
}
