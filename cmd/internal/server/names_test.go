package server_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"play.example/warren/cmd/internal/server/servertest"
	"play.example/warren/internal/sshtest"
	"play.example/warren/keys"
)

func TestAMutedBrowserThatDeletesItselfCannotChooseAName(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		comeIn(t, srv, "web:troll", named("Rude")).Client.Close()
		srv.Admin("rename Rude to ana")
		srv.Admin("mute ana")
		deleteAna(t, srv, "web:troll")

		srv.NowAndAfterRestart(func() {
			comeIn(t, srv, "web:troll", named("Rude"))
			srv.WantName("web:troll", "player")
		})
	})
}

func TestAMutedKeyCannotChooseANameByItsLogin(t *testing.T) {
	onServer(t, func(_ *testing.T, srv *testServer) {
		srv.Admin("mute " + keyOf("troll"))
		srv.WantName("Rude@troll", "player")
	})
}

func TestNobodyAtAMutedAddressCanChooseAName(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		srv.FinishSmallMaze("ana", time.Minute)
		srv.Admin("mute " + servertest.Loopback)
		comeIn(t, srv, "web:troll", named("Rude"))

		names := map[string]string{"web:troll": "player", "Rude": "player", "~Rude": "~player", "ana": "ana"}
		for device, want := range names {
			srv.WantName(device, want)
		}
	})
}

func TestALoginsDomainTellsPeopleApartAndIsNeverShown(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		dial := func(login string) *servertest.Client {
			return srv.DialAs(keys.Identify(sshtest.Key("lab").PublicKey(), login))
		}
		dial(`lincoln-highschool\ana`).Open("race maze --room den").WaitFor("ana host")

		for login, name := range map[string]string{
			`lincoln-highschool\ben`: "ben",
			`washington\ana`:         "ana2",
			"cy@school.example":      "cy",
		} {
			client := dial(login)
			client.Open("").WaitFor("Quick match") // and no offer of ana's seat
			wantText(t, client.Run("whoami").Stdout, name+", with the key")
			if listed := client.Run("keys").Stdout; strings.Contains(listed, login) {
				t.Errorf("the domain is shown in:\n%s", listed)
			}
		}
	})
}

func TestADroppedGuestIsOfferedTheirSeatWithNoLimitByAddress(t *testing.T) {
	onServer(t, func(_ *testing.T, srv *testServer) {
		srv.Connect("ana", "race maze --room den").WaitFor("Room den")
		ben := srv.Connect("~ben", "join den")
		ben.WaitFor("Room den")
		ben.Client.Close()

		srv.Connect("~ben", "join den").WaitFor("Is that you?")
	}, noLimitByAddress)
}

func TestKeysShowsEachDevicesKindAndDates(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		phone := credentialOf("web:phone")
		phone.Device = "Firefox on Android"
		srv.DialAs(phone).Run("link " + srv.LinkCode("ana"))
		linked := time.Now().UTC()
		<-time.After(48 * time.Hour)
		srv.DialAs(phone).Run("whoami")
		used := time.Now().UTC()

		srv.NowAndAfterRestart(func() {
			listed := srv.Run("ana", "keys --json")
			wantText(t, listed, fmt.Sprintf(`"device":"Firefox on Android","linked":%q,"used":%q`,
				linked.Format(time.RFC3339), used.Format(time.RFC3339)))
			wantText(t, srv.Run("ana", "keys"), "Firefox on Android: linked")
		})
	})
}
