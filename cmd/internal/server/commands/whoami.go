package commands

import (
	"encoding/json"
	"fmt"
	"strings"

	"play.example/warren/cmd/internal/server/visit"
	"play.example/warren/internal/command"
	"play.example/warren/internal/words"
	"play.example/warren/keys"
)

type whoamiJSON struct {
	Name        string           `json:"name"`
	Guest       bool             `json:"guest"`
	Fingerprint keys.Fingerprint `json:"fingerprint"`
}

func (*Runner) printWhoami(v *visit.Visit, cmd command.Command) error {
	who := whoamiJSON{Name: v.Player.Name().String(), Guest: v.Player.Guest(), Fingerprint: v.Credential.Key}
	if cmd.JSON {
		return json.NewEncoder(v).Encode(who)
	}
	if who.Guest {
		return v.Print(who.Name + ", a guest. For a rating and a daily rank, make a key with: ssh-keygen -t ed25519\n")
	}

	var out strings.Builder
	fmt.Fprintf(&out, "%s, with the key %s\n", who.Name, who.Fingerprint)

	if wanted := v.Player.Account().Wanted; wanted != "" {
		fmt.Fprintln(&out, words.WhyNumbered(v.Player.Name(), wanted))
		fmt.Fprintln(&out, "If that is you, get a code on your other device and enter it under this login name:")
		fmt.Fprintf(&out, "  there: %s\n", v.Invite.TextLine("link"))
		fmt.Fprintf(&out, "  here:  %s\n", v.Invite.TextLine("link CODE"))
	}
	return v.Print(out.String())
}
