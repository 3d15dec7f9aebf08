package server_test

import (
	"encoding/json"
	"slices"
	"testing"
)

func TestThreePlayersClearAFieldWhileOneDropsAndReturns(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		srv.Terminals.Wide = true // so that the field is drawn in ASCII
		ana := srv.Connect("ana", "coop mines --level beginner --seed picnic --room den")
		ana.WaitFor("join den")
		ben := srv.Connect("ben", "join den")
		ana.WaitFor("ben")
		cysClient := srv.Dial("cy")
		cy := cysClient.Open("join den")
		ana.WaitFor("ben", "cy")
		ana.Press("enter")
		ana.WaitFor("mines left")
		ana.WaitGone("Get set")

		field := findField(t, srv, "picnic", ana)
		flags := field.clicks(mineCell, rightButton)
		opens := field.clicks(safeCell, leftButton)
		cy.WaitFor("10 mines left")
		cy.Press(flags[0])
		ben.WaitFor("9 mines left")

		cysClient.Close()
		eventually(t, "cy has gone", func() bool { return srv.VisitCount() == 2 })
		ben.Press(flags[1])
		ana.WaitFor("8 mines left")

		cy = srv.Connect("cy", "join den")
		cy.WaitFor("8 mines left")
		third := len(opens) / 3
		ana.Press(opens[:third]...)
		ben.Press(opens[third : 2*third]...)
		cy.Press(opens[2*third:]...)

		var page struct {
			Entries []struct{ Team []string }
		}
		reader := srv.Dial("di")
		eventually(t, "the team has a row", func() bool {
			printed := reader.Run("leaderboard coop/beginner --seed picnic --json").Stdout
			must(t, json.Unmarshal([]byte(printed), &page))
			return len(page.Entries) > 0
		})
		wantText(t, reader.Run("leaderboard coop/beginner --seed picnic").Stdout, "  ana, ben, cy\n")
		if len(page.Entries) != 1 || !slices.Equal(page.Entries[0].Team, []string{"ana", "ben", "cy"}) {
			t.Errorf("the leaderboard has %+v", page.Entries)
		}
	})
}
