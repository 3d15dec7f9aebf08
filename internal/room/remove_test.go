package room

import (
	"testing"

	"play.example/warren/internal/players"
	"play.example/warren/internal/room/chat"
	"play.example/warren/internal/room/roster"
)

// remove has the host remove whoever has a seat.
func (w world) remove(host, other *Seat) error {
	w.t.Helper()
	return host.Remove(w.view(other).Me)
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
		wantError(t, w.remove(seats[0], seats[1]), errStillRacing)
		wantError(t, w.remove(seats[0], seats[2]), errStillRacing)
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
