package server

import (
	"encoding/json"
	"fmt"
	"strings"

	"play.example/warren/internal/command"
	"play.example/warren/internal/words"
	"play.example/warren/keys"
)

type whoamiJSON struct {
	Name        string           `json:"name"`
	Guest       bool             `json:"guest"`
	Fingerprint keys.Fingerprint `json:"fingerprint"`
}

func (s *Server) printWhoami(v *visit, cmd command.Command) error {
	who := whoamiJSON{Name: s.nameOf(v), Guest: v.player().Guest(), Fingerprint: v.client.proven.Key}
	if cmd.JSON {
		return json.NewEncoder(v.out).Encode(who)
	}
	if who.Guest {
		return v.print(who.Name + ", a guest. For a rating and a daily rank, make a key with: ssh-keygen -t ed25519\n")
	}

	var out strings.Builder
	fmt.Fprintf(&out, "%s, with the key %s\n", who.Name, who.Fingerprint)

	directory := s.config.Scores.Players
	if player := v.player(); directory.IsNumbered(player) {
		fmt.Fprintln(&out, words.WhyNumbered(directory.Name(player), player.Login))
		fmt.Fprintln(&out, "If that is you, get a code on your other device and enter it under this login name:")
		fmt.Fprintf(&out, "  there: %s\n", v.request.Invite.TextLine("link"))
		fmt.Fprintf(&out, "  here:  %s\n", v.request.Invite.TextLine("link CODE"))
	}
	return v.print(out.String())
}
