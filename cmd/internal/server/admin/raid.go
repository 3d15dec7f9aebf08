package admin

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"play.example/warren/cmd/internal/server/visit"
	"play.example/warren/internal/players"
)

const guestsAreOff = "guests are off: newcomers need an SSH key or a link code. Undo that with: admin guests on\n"

func (a *Admin) switchGuests(_ *visit.Visit, position string) (string, error) {
	sanctions := a.Archive.Players.Sanctions
	switch strings.ToLower(position) {
	case "off":
		const advice = "Those who are here stay. To disconnect all who came in the last 5 minutes: admin sweep 5m\n"
		return guestsAreOff + advice, sanctions.Impose(players.NoGuests)
	case "on":
		return "guests are on\n", sanctions.Lift(players.NoGuests)
	}
	return "", errors.New("usage: admin guests off|on")
}

// sweep goes by when people came, since that is all that raiders with many names, keys and addresses share.
func (a *Admin) sweep(_ *visit.Visit, typed string) (string, error) {
	length, err := parseTime(typed)
	if err != nil {
		return "", err
	}
	late := a.Visits.Where(func(v *visit.Visit) bool {
		return time.Since(v.Began) <= length && !a.Gate.IsAdmin(v.Credential.Key) && !v.Player.IsOnlooker()
	})

	var out strings.Builder
	for _, v := range late {
		fmt.Fprintf(&out, "%s from %s\n", describe(v), v.Addr)
		v.SendAway(errKicked)
	}
	fmt.Fprintf(&out, "kicked %d. To keep an address out: admin ban ADDRESS --for 2h\n", len(late))
	return out.String(), nil
}
