package server

import (
	"fmt"
	"slices"
	"strings"

	"play.example/warren/internal/players"
)

// issueLinkCode makes a link code for a player who has lost their key.
func (s *Server) issueLinkCode(admin *visit, who string) (string, error) {
	found, err := s.findPlayer(who)
	if err != nil {
		return "", err
	}
	if found.player.Guest() {
		return "", fmt.Errorf("%s is a guest, with no key to replace: a guest claims their results with their ticket",
			found.name())
	}

	directory := s.config.Scores.Players
	oldKeys := target{keys: directory.KeysOf(found.player)}.stored()
	for _, sanction := range directory.Sanctions() {
		if slices.Contains(oldKeys, sanction.Target) {
			return "", fmt.Errorf("%s cannot gain a key during a %s: lift it first, with: admin un%[2]s %s",
				found.name(), sanction.Penalty, sanction.Target)
		}
	}

	code, err := directory.Codes.Issue(players.Issuer{Player: found.player, Sponsor: admin.client.proven.Key})
	if err != nil {
		return "", err
	}
	s.logAction(admin, "made a link code", found)

	invite := admin.request.Invite
	var out strings.Builder
	fmt.Fprintf(&out, "Pass this line to %s, to run with their new key and the login name that they play with:\n",
		found.name())
	fmt.Fprintf(&out, "  %s\n", invite.TextLine("link "+code.String()))
	fmt.Fprintf(&out, "It works once, for ten minutes. Whoever runs it becomes %s, so be sure who is asking.\n\n",
		found.name())

	out.WriteString("The lost key works until they unlink it, so they should then run the line for that key:\n")
	for _, key := range oldKeys {
		fmt.Fprintf(&out, "  %s\n", invite.TextLine("unlink "+key))
	}
	if s.access.Load().allowed != nil {
		out.WriteString("\nA link gives no place on the allow list: add their new key to --allow-keys first.\n")
	}
	return out.String(), nil
}
