package room

import (
	"strings"
	"testing"
)

func TestAMessageLosesItsControlCharacters(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.gather(smallMaze, "ana", "ben")
		w.must(seats[0].Say("\x1b[2J\u202Ehi"))

		view := w.view(seats[1])
		wantEqual(t, "the last line", view.Chat[len(view.Chat)-1], Line{Member: view.Members[0], Text: "[2Jhi"})
	})
}

func TestALongMessageIsRefused(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seat := w.gather(smallMaze, "ana")[0]
		wantErrorSaying(t, seat.Say(strings.Repeat("界", maxMessageLength+1)), "at most 120")
	})
}

func TestAMuteReachesSomeoneWhoIsAlreadySeated(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		muted := false
		ana := visitor("ana")
		ana.Muted = func() bool { return muted }
		seat := w.seated(w.lobby.Open(ana, Setup{Rules: smallMaze}, "den"))

		muted = true
		wantErrorSaying(t, seat.Say("hi"), "muted")
	})
}

func TestASixthMessageAtOnceIsRefused(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seat := w.gather(smallMaze, "ana")[0]
		for range 5 {
			w.must(seat.Say("hi"))
		}
		wantErrorSaying(t, seat.Say("hi"), "slow down")
	})
}

func TestGuestsOfOneNameChatAtTheirOwnPace(t *testing.T) {
	inWorld(t, func(_ *testing.T, w world) {
		w.gather(smallMaze, "ana")
		chatty := w.seated(w.lobby.Join(student("one"), "den"))
		for range messageBurst {
			w.must(chatty.Say("hi"))
		}

		quiet := w.seated(w.lobby.Join(student("two"), "den"))
		w.must(quiet.Say("hi"))
	})
}

func TestArrivalsAndDeparturesCannotFloodTheChat(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		host := w.gather(smallMaze, "ana")[0]
		w.must(host.Say("hello"))
		for range 100 {
			w.gather(smallMaze, "ben")[0].Leave()
		}

		wantEqual(t, "lines of chat", len(w.view(host).Chat), 1+maxNotesInARow)
	})
}
