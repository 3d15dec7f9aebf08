package room

import (
	"testing"

	"play.example/warren/internal/players"
)

func TestAMessageLosesItsControlCharacters(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.gather(smallMaze, "ana", "ben")
		w.must(seats[0].Say("\x1b[2J\u202Ehi"))

		view := w.view(seats[1])
		wantEqual(t, "the last line", view.Chat[len(view.Chat)-1], Line{Member: view.Members[0], Text: "[2Jhi"})
	})
}

func TestAMuteReachesSomeoneWhoIsAlreadySeated(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		var muted error
		ana := w.visitor("ana")
		ana.Muted = func() error { return muted }
		seat := w.seated(w.lobby.Open(ana, Setup{Rules: smallMaze}, "den"))

		muted = players.Forever.AsMute()
		wantErrorSaying(t, seat.Say("hi"), "muted")
	})
}

func TestGuestsOfOneNameChatAtTheirOwnPace(t *testing.T) {
	inWorld(t, func(_ *testing.T, w world) {
		w.gather(smallMaze, "ana")
		chatty := w.seated(w.lobby.Join(w.student("one"), "den"))
		for range 5 {
			w.must(chatty.Say("hi"))
		}

		quiet := w.seated(w.lobby.Join(w.student("two"), "den"))
		w.must(quiet.Say("hi"))
	})
}
