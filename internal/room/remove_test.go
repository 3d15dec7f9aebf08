package room

import (
	"slices"
	"testing"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/lease"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/players"
	"play.example/warren/internal/rivalry"
	"play.example/warren/internal/room/chat"
	"play.example/warren/internal/room/format"
	"play.example/warren/internal/room/hosting"
	"play.example/warren/internal/room/roster"
)

// remove has the host remove whoever has a seat.
func (w world) remove(host, other *Seat) error {
	w.t.Helper()
	return host.Moderation.Remove(w.view(other).Me)
}

func TestATeamPlaysOnWithoutSomeoneWhoIsRemoved(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.share("ana", "rude")
		w.step(seats...)
		w.must(w.remove(seats[0], seats[1]))
		_, err := seats[1].View()
		wantError(t, err, roster.ErrRemoved)

		w.solve(seats[0])
		w.wantTeam("ana", "rude")
	})
}

func TestSomeoneWhoHasFinishedCanBeRemovedWhileOthersRace(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.race(smallMaze, "ana", "rude")
		w.solve(seats[1])
		w.must(w.remove(seats[0], seats[1]))
		wantEqual(t, "the host races on", w.onCourse(seats[0]), true)
	})
}

func TestAHostCannotRemoveARivalWhoIsRacing(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.race(smallMaze, "ana", "ben/one", "ben/two")
		seats[2].GiveUp()
		wantError(t, w.remove(seats[0], seats[1]), hosting.ErrStillRacing)
		wantError(t, w.remove(seats[0], seats[2]), hosting.ErrStillRacing)
	})
}

func TestARemovedRacersRowComesLastAndLosesItsName(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.afterOneRound(threeRounds, "ana", "rude", "cy")
		w.must(w.remove(seats[0], seats[1]))

		w.wantPoints(seats[0], "ana:3 cy:1 [removed]:0")
		wantEqual(t, "in the round", w.view(seats[0]).Round.Racers[2].Name, players.Removed)
		kept, _ := seats[0].Standings()
		wantEqual(t, "in the results", kept.Standings[2].Name(), players.Removed)
	})
}

func TestRemovingSomeoneTakesTheirLinesOutOfTheChat(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.gather(smallMaze, "ana", "rude")
		w.must(seats[1].Say("losers"))
		w.must(seats[0].Say("stop it"))
		w.must(w.remove(seats[0], seats[1]))

		chat := w.view(seats[0]).Chat
		if len(chat) != 1 || chat[0].Text != "stop it" {
			t.Errorf("the chat has %+v", chat)
		}
	})
}

// link makes the key of a second device belong to the player of the first.
func (w world) link(first, second string) {
	w.t.Helper()
	code, err := w.kept.Players.Codes.Issue(players.Issuer{Player: w.visitor(first).Player})
	w.must(err)
	w.must(w.kept.Link(w.player(second), credential(second), code, "here"))
}

func TestALinkedKeyUnderAnotherLoginIsRemovedAndBarredToo(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		w.link("laptop/rude", "phone/rude")
		seats := w.gather(smallMaze, "ana", "laptop/rude", "phone/other")
		w.must(w.remove(seats[0], seats[1]))

		wantEqual(t, "racers", len(w.view(seats[0]).Members), 1)
		_, err := w.lobby.Join(w.visitor("phone/third"), "den")
		wantError(t, err, roster.ErrRemoved)
	})
}

func TestRemovingTheHostsOtherDeviceDoesNotBarTheHost(t *testing.T) {
	inWorld(t, func(_ *testing.T, w world) {
		w.link("laptop/ana", "phone/ana")
		seats := w.gather(smallMaze, "laptop/ana", "phone/spare", "ben")
		w.must(w.remove(seats[0], seats[1]))
		seats[0].Leave()
		w.wantHost(w.join(w.visitor("laptop/ana")))
	})
}

func TestLinkedKeysChatAtOnePace(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		w.link("laptop/rude", "phone/rude")
		seats := w.gather(smallMaze, "laptop/rude", "phone/other")
		for range 5 {
			w.must(seats[0].Say("hi"))
		}
		wantError(t, seats[1].Say("hi"), chat.ErrRate)
	})
}

func TestSomeoneLetBackHasTheirNamePointsAndWinsEvenInALockedRoom(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.gatherFor(threeRounds, "ana", "ben", "cy")
		w.playRound(seats[0], seats[1], seats[0], seats[2])
		seats[1].Leave()
		w.must(seats[0].Moderation.Remove(seats[0].Moderation.Register()[0].ID))
		w.wantPoints(seats[0], "ana:2 cy:1 [removed]:0")

		w.must(seats[0].Moderation.Lock(true))
		w.must(seats[0].Moderation.LetBack(w.player("ben")))
		ben := w.join(w.visitor("ben"))
		w.wantPoints(ben, "ben:3 ana:2 cy:1")
		standings := w.view(ben).Tally.Standings
		wantEqual(t, "the wins", [2]int{standings[0].Wins, standings[1].Wins}, [2]int{1, 0})
	})
}

func TestARaidThatIsClearedOutMidRoundLeavesNoRowsAndNoPoints(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.afterOneRound(threeRounds, "ana", "ben")
		var raiders []*Seat
		for _, name := range numbered(20) {
			raiders = append(raiders, w.join(w.guest(name, name)))
		}
		w.playRound(seats[0], append([]*Seat{raiders[0], seats[0], seats[1]}, raiders[1:]...)...)
		w.startRace(seats[0])
		w.solve(raiders[1])

		firstLate := seats[0].Moderation.Register()[1]
		wantEqual(t, "the first raider is late", firstLate.FirstLate, true)
		w.must(seats[0].Moderation.ClearOut(firstLate.ID))
		w.finishInOrder(seats...)
		w.wantPoints(seats[0], "ana:6 ben:3")
		wantError(t, w.seated(w.lobby.Watch(w.visitor("troll"), "den")).Say("boo"), roster.ErrOutsider)
	})
}

func TestAMuteFollowsALinkAndAMutedChatIsTheHostsAlone(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.gather(smallMaze, "ana", "laptop/rude", "cy")
		w.must(seats[0].Moderation.Mute(w.player("laptop/rude"), true))
		w.link("laptop/rude", "phone/rude")
		wantError(t, w.join(w.visitor("phone/other")).Say("boo"), roster.ErrMuted)

		w.must(seats[0].Moderation.MuteChat(true))
		wantError(t, seats[2].Say("hi"), roster.ErrChatMuted)
		w.must(seats[0].Say("quiet, please"))
	})
}

func TestAKeptRoomRemembersWhoWasRemovedFromItsSeason(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.afterOneRound(Setup{Rules: smallMaze}, "ana", "rude")
		w.must(seats[0].Keeper.Keep())
		seats[1].Leave()
		seats[0].Leave()
		wantRows := func(want int) {
			t.Helper()
			season, err := w.lobby.Records.Season("here", "den")
			w.must(err)
			wantEqual(t, "the season's rows", len(season.Standings), want)
		}

		host := w.join(w.visitor("ana"))
		wantRows(2)
		w.must(host.Moderation.RemoveFromSeason(host.Moderation.Register()[0].Who))
		host.Leave()
		wantRows(1)
		_, err := w.lobby.Join(w.visitor("rude"), "den")
		wantError(t, err, roster.ErrRemoved)

		w.must(w.join(w.visitor("ana")).Moderation.LetBack(w.player("rude")))
		wantRows(2)
	})
}

func TestASeasonNamesNoRemovedWinnerOfAnEarlierEvent(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		w.keepDen()
		seats := w.gatherFor(oneRound, "ana", "rude")
		w.playRound(seats[0], seats[1], seats[0])
		w.playRound(seats[0], seats[0], seats[1])
		w.must(w.remove(seats[0], seats[1]))

		season, err := w.lobby.Records.Season("here", "den")
		w.must(err)
		wantEqual(t, "the first winner", season.Events[0].Winners[0].Name(), players.Removed)
		wantEqual(t, "the second winner", season.Events[1].Winners[0].Name().Text, "ana")
	})
}

func TestAKnockoutsWinnerWhoIsLetBackHasTheTitleAgain(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.gatherFor(Setup{Rules: smallMaze, Plan: format.Plan{Knockout: true}}, "ana", "ben")
		w.playRound(seats[0], seats[1], seats[0])
		w.must(w.remove(seats[0], seats[1]))
		w.must(seats[0].Moderation.LetBack(w.player("ben")))

		w.wantPoints(seats[0], "ben:2 ana:1")
		tally := w.view(seats[0]).Tally
		wantEqual(t, "it is over", tally.Over, true)
		wantEqual(t, "the runner-up went out in round", tally.Standings[1].OutIn, 1)
	})
}

func TestAHostWhoClearsOutARivalKeepsOnlyTheirLosses(t *testing.T) {
	const ana, ben, cy, rival = 0, 1, 2, 3
	for _, test := range []struct {
		name          string
		before, after []int // who finishes, on each side of the clearing
		rated         string
	}{
		{"the winner is cleared", []int{rival}, []int{ana, ben, cy}, ""},
		{"the last still racing is cleared", []int{ana, ben, cy}, nil, ""},
		{"the host is beaten", []int{rival, ben}, []int{ana, cy}, "ben ana"},
	} {
		t.Run(test.name, func(t *testing.T) {
			inWorld(t, func(t *testing.T, w world) {
				seats := w.race(smallMaze, "ana", "ben", "cy", "rival")
				w.step(seats...)
				for _, racer := range test.before {
					w.solve(seats[racer])
				}
				w.must(seats[ana].Moderation.ClearOut(w.view(seats[rival]).Me))
				for _, racer := range test.after {
					w.solve(seats[racer])
				}

				wantEqual(t, "rated", w.ratedIn(1), test.rated)
				w.wantTally("ana", "rival", rivalry.Tally{})
				w.wantTally("ben", "rival", rivalry.Tally{})
				w.wantTally("ana", "cy", rivalry.Tally{})
			})
		})
	}
}

func TestAMuteFollowsARename(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.gather(smallMaze, "ana", "rude")
		w.must(seats[0].Moderation.Mute(w.player("rude"), true))
		w.must(w.kept.Players.ImposeName(w.player("rude"), "angel"))
		wantEqual(t, "the name", seats[0].Moderation.Register()[0].Name.Text, "angel")
		wantError(t, seats[1].Say("boo"), roster.ErrMuted)
	})
}

func TestSomeoneRemovedBeforeARestartCanBeLetBackAfterIt(t *testing.T) {
	acrossRestarts(t, func(t *testing.T, w world, restart func() world) {
		seats := w.afterOneRound(threeRounds, "ana", "ben", "cy")
		w.must(w.remove(seats[0], seats[1]))

		w = restart()
		_, err := w.lobby.Join(w.visitor("ben"), "den")
		wantError(t, err, roster.ErrRemoved)
		w.must(w.comeBack("ana").Moderation.LetBack(w.player("ben")))
		w.wantPoints(w.join(w.visitor("ben")), "ana:3 ben:2 cy:1")
	})
}

func TestADeletedPlayerCannotBeLetBack(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.afterOneRound(threeRounds, "ana", "rude")
		rude := w.player("rude")
		w.must(w.remove(seats[0], seats[1]))
		w.must(w.kept.Delete(rude))

		wantEqual(t, "people listed", len(seats[0].Moderation.Register()), 0)
		wantError(t, seats[0].Moderation.LetBack(rude), hosting.ErrNotRemoved)
	})
}

func TestARaidIsNoStageAndNoSecondWindow(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		host := w.afterOneRound(threeRounds, "ana", "ben")[0]
		openSpared := func(projector string) []*Seat {
			stage := w.visitor(projector)
			stage.IsStage = true
			watch := func(v Visitor) *Seat { return w.seated(w.lobby.Watch(v, "den")) }
			return lists.Map([]Visitor{stage, w.visitor("ana"), w.visitor("ben")}, watch)
		}
		isFirstLate := func(one hosting.Registered) bool { return one.FirstLate }

		spared := openSpared("hall")
		wantEqual(t, "a raid is seen", slices.ContainsFunc(host.Moderation.Register(), isFirstLate), false)
		troll := w.seated(w.lobby.Watch(w.visitor("troll"), "den"))
		spared = append(spared, openSpared("gym")...)

		first := lists.First(host.Moderation.Register(), isFirstLate).ID
		wantEqual(t, "the visitors to remove", host.Moderation.CountFrom(first), 1)
		w.must(host.Moderation.ClearOut(first))
		_, err := troll.View()
		wantError(t, err, roster.ErrRemoved)
		for _, seat := range spared {
			_, err := seat.View()
			w.must(err)
		}
	})
}

func TestAMuteOrADroppedBotLeavesTheStoredResultsAlone(t *testing.T) {
	for name, act := range map[string]func(world, *Seat) error{
		"a mute":       func(w world, host *Seat) error { return host.Moderation.Mute(w.player("rude"), true) },
		"a muted chat": func(_ world, host *Seat) error { return host.Moderation.MuteChat(true) },
		"a dropped bot": func(w world, host *Seat) error {
			w.must(host.Host.AddBot(games.Easy))
			return host.Moderation.Remove(w.view(host).Members[3].ID)
		},
	} {
		t.Run(name, func(t *testing.T) {
			inWorld(t, func(_ *testing.T, w world) {
				host := w.afterOneRound(threeRounds, "ana", "ben")[0]
				w.join(w.visitor("rude"))
				w.must(act(w, host))
				w.wantRows("ana:2 ben:1")
			})
		})
	}
}

func TestSomeoneWhoLinksWithARemovedPlayerIsRemovedToo(t *testing.T) {
	for _, link := range [][2]string{{"rude", "cy"}, {"cy", "rude"}} {
		inWorld(t, func(t *testing.T, w world) {
			seats := w.afterOneRound(threeRounds, "ana", "rude", "cy")
			w.must(seats[2].Say("hi"))
			w.must(w.remove(seats[0], seats[1]))
			w.link(link[0], link[1])

			_, err := seats[2].View()
			wantError(t, err, roster.ErrRemoved)
			wantEqual(t, "lines of chat", len(w.view(seats[0]).Chat), 0)
			w.wantRows("ana:3 [removed]:0 [removed]:0")

			wantEqual(t, "people listed", len(seats[0].Moderation.Register()), 1)
			w.must(seats[0].Moderation.LetBack(w.player("cy")))
			w.wantPoints(w.join(w.visitor("cy")), "ana:3 "+link[0]+":2")
		})
	}
}

func TestAHostWhoLinksWithARemovedPlayerStays(t *testing.T) {
	acrossRestarts(t, func(_ *testing.T, w world, restart func() world) {
		seats := w.afterOneRound(threeRounds, "ana", "phone", "ben")
		w.must(w.remove(seats[0], seats[1]))
		w.link("phone", "ana")
		w.wantHost(seats[0])

		seats[0].Leave()
		pass(2 * time.Second) // until that is stored
		w = restart()
		w.wantHost(w.join(w.visitor("ana")))
	})
}

func TestAStandInWhoLinksWithARemovedPlayerIsRemovedToo(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.gather(smallMaze, "ana", "rude", "ben")
		w.must(w.remove(seats[0], seats[1]))
		seats[0].Drop()
		w.link("rude", "ben")

		_, err := seats[2].View()
		wantError(t, err, roster.ErrRemoved)
	})
}

func TestARemovalBetweenEventsTakesTheNameFromTheLastResults(t *testing.T) {
	inWorld(t, func(_ *testing.T, w world) {
		seats := w.afterOneRound(threeRounds, "ana", "rude")
		w.must(seats[0].Host.RestartCup())
		w.must(w.remove(seats[0], seats[1]))
		w.wantRows("ana:2 [removed]:1")
	})
}

func TestARemovalAfterARestartTakesTheNameFromTheLastResults(t *testing.T) {
	acrossRestarts(t, func(_ *testing.T, w world, restart func() world) {
		seats := w.afterOneRound(threeRounds, "ana", "rude")
		w.must(seats[0].Host.RestartCup())

		w = restart()
		w.must(w.remove(w.comeBack("ana"), w.comeBack("rude")))
		w.wantRows("ana:2 [removed]:1")
	})
}

func TestSomeoneRemovedWhoTriesAnEmptyKeptRoomNeitherOpensNorRenewsIt(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.gather(smallMaze, "ana", "rude", "deleted")
		w.must(seats[0].Keeper.Keep())
		w.must(w.remove(seats[0], seats[1]))
		w.must(w.remove(seats[0], seats[2]))
		seats[0].Leave()
		w.must(w.kept.Delete(w.player("deleted"))) // The next opening drops them from the lease.
		pass(lease.Life - time.Hour)

		_, err := w.lobby.Join(w.visitor("rude"), "den")
		wantError(t, err, roster.ErrRemoved)
		wantEqual(t, "open rooms", len(w.lobby.Control.Rooms()), 0)

		pass(time.Hour)
		_, isKept := w.kept.Leases.Find("den")
		wantEqual(t, "it is still kept", isKept, false)
	})
}

func TestWhoeverOpenedTheRoomAndLeftIsNotOfferedForARemovalThatWouldDoNothing(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.afterOneRound(threeRounds, "ana", "ben", "cy")
		seats[0].Leave()
		seats[2].Leave()

		register := seats[1].Moderation.Register()
		if len(register) != 1 || !register[0].Who.Is(w.player("cy")) {
			t.Errorf("the new host can act on %+v", register)
		}
	})
}
