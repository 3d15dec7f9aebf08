package admin

import (
	"fmt"
	"slices"
	"strings"

	"play.example/warren/cmd/internal/server/visit"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/players"
)

// issueLinkCode makes a link code for a player who has lost their key.
func (a *Admin) issueLinkCode(admin *visit.Visit, who string) (string, error) {
	found, err := a.findPlayer(who)
	if err != nil {
		return "", err
	}
	if found.Guest() {
		return "", fmt.Errorf("%s is a guest, with no key to replace: a guest claims their results with their ticket",
			found.Name())
	}

	directory := a.Archive.Players
	oldKeys := target{keys: found.Keys()}.stored()
	for _, sanction := range directory.Sanctions.List() {
		if slices.Contains(oldKeys, sanction.Target) {
			return "", fmt.Errorf("%s cannot gain a key during a %s: lift it first, with: admin un%[2]s %s",
				found.Name(), sanction.Penalty, sanction.Target)
		}
	}

	issuer := players.Issuer{Player: found, Sponsor: lists.First(found.Keys(), a.Gate.Allows)}
	code, err := directory.Codes.Issue(issuer)
	if err != nil {
		return "", err
	}
	a.logAction(admin, "made a link code", found)

	invite := admin.Invite
	var out strings.Builder
	fmt.Fprintf(&out, "Pass this line to %s, to run with their new key and the login name that they play with:\n",
		found.Name())
	fmt.Fprintf(&out, "  %s\n", invite.TextLine("link "+code.String()))
	fmt.Fprintf(&out, "It works once, for ten minutes. Whoever runs it becomes %s, so be sure who is asking.\n\n",
		found.Name())

	out.WriteString("The lost key works until they unlink it, so they should then run the line for that key:\n")
	for _, key := range oldKeys {
		fmt.Fprintf(&out, "  %s\n", invite.TextLine("unlink "+key))
	}
	if a.Gate.IsPrivate() {
		out.WriteString("\nA link gives no place on the allow list: add their new key to --allow-keys first.\n")
		browsers := "A browser that enters the code gets in only until the lost key is unlinked or leaves the list."
		if issuer.Sponsor == "" {
			browsers = "None of their keys is on the list, so the code will not let a browser in."
		}
		fmt.Fprintln(&out, browsers)
	}
	return out.String(), nil
}
