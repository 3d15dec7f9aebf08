package server_test

import (
	"testing"
	"testing/synctest"

	"play.example/warren/cmd/internal/server/servertest"
	"play.example/warren/internal/saved"
)

func TestAKeptRoomsSeasonAndEventsArePrintedInEachForm(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		servertest.WantFailure(t, srv.Try("reader", "season cup"), "--room cup --keep")

		e := raceAgainst(t, srv, "ben")
		if err := srv.Config.Archive.Leases.Take("cup", srv.Player("ana"), "here", saved.Options{}, 1); err != nil {
			t.Fatal(err)
		}
		e.walkInOrder("ana", "ben")
		synctest.Wait()

		srv.NowAndAfterRestart(func() {
			wantText(t, srv.Run("reader", "season CUP"), "Room cup: a season of 1 event")
			wantText(t, srv.Run("reader", "season cup --json"), `"standings":[{"rank":1,"name":"ana",`)
			wantText(t, srv.Run("reader", "season cup --csv"), "wins,bot,event_1_2000-01-01\n1,ana,")
			wantText(t, srv.Run("reader", "season cup --markdown"), "|    2 | ben ")
			wantText(t, srv.Run("reader", "results cup --event 1"), "Room cup, event 1 of 1")
			wantText(t, srv.Run("reader", "results cup --json"), `"event":1,"events":1`)
			servertest.WantFailure(t, srv.Try("reader", "results cup --event 2"), "it has only event 1")
		})
	})
}
