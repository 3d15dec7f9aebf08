package server

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"play.example/warren/internal/command"
	"play.example/warren/internal/players"
	"play.example/warren/internal/store"
	"play.example/warren/internal/text"
	"play.example/warren/internal/words"
	"play.example/warren/keys"
)

var errNotAgreed = errors.New("nothing was linked: answer yes, or add --yes. The code still works")

type linkJSON struct {
	Code string `json:"code,omitempty"` // after making a code
	Name string `json:"name,omitempty"` // after entering one
}

type keysJSON struct {
	Keys []keyJSON `json:"keys"`
}

type keyJSON struct {
	Fingerprint keys.Fingerprint `json:"fingerprint"`
	Login       string           `json:"login"`
}

func (s *Server) printLinkCode(v *visit, cmd command.Command) error {
	directory := s.config.Scores.Players
	code, err := directory.Codes.Issue(players.Issuer{Player: v.player(), Sponsor: v.client.proven.Key})
	if err != nil {
		return err
	}
	if cmd.JSON {
		return json.NewEncoder(v.out).Encode(linkJSON{Code: code.String()})
	}

	var out strings.Builder
	fmt.Fprintf(&out, "Your link code is %s.\n%s\n\n", code, words.LinkCodeRule)
	fmt.Fprintln(&out, "When another device enters it:")
	for _, sentence := range words.BeforeLink(directory.Name(v.player())) {
		fmt.Fprintf(&out, "  - %s\n", sentence)
	}
	fmt.Fprintf(&out, "\nRun this there, under the login name that you play with:\n  %s\n",
		v.request.Invite.TextLine("link "+code.String()))
	fmt.Fprintln(&out, "Or enter the code in Settings, under Devices, as a browser must.")
	return v.print(out.String())
}

func (s *Server) enterLinkCode(v *visit, cmd command.Command) error {
	if !cmd.Yes {
		if err := s.askBeforeLink(v, cmd.Secret); err != nil {
			return err
		}
	}

	directory := s.config.Scores.Players
	was := directory.Name(v.player())
	err := s.config.Scores.Link(v.client.proven, cmd.Secret, v.client.origin)
	if store.TookEffect(err) {
		s.followKeyChanges(v)
	}
	if err != nil {
		return err
	}

	now := directory.Name(v.player())
	if cmd.JSON {
		return json.NewEncoder(v.out).Encode(linkJSON{Name: now.String()})
	}
	return v.print(strings.Join(words.Linked(was, now), "\n") + "\n")
}

// askBeforeLink returns nil once a player with something to lose has agreed to a link.
func (s *Server) askBeforeLink(v *visit, code players.Secret) error {
	question, err := v.client.linkQuestion(code)
	if err != nil || question == "" {
		return err
	}

	// The question is kept apart from the output, which may be JSON.
	if err := v.sayLast(question + "\nType yes to link: "); err != nil {
		return err
	}
	answer, err := s.awaitLine(v, lineReader(v))
	if err != nil || !slices.Contains([]string{"y", "yes"}, text.Fold(text.Clean(answer))) {
		return errNotAgreed
	}
	return nil
}

// linkQuestion says whose code it is and what entering it would do. It is empty if the client has nothing to lose.
func (c *Client) linkQuestion(code players.Secret) (string, error) {
	scores := c.server.config.Scores
	player := c.resolve()
	if player.Guest() {
		return "", players.ErrGuest
	}
	issuer, err := scores.Players.Codes.IssuerOf(code, c.origin)
	if err != nil || issuer.Player.ID == player.ID || !scores.HasAnythingToLose(player) {
		return "", err
	}

	question := words.AskBeforeLink(scores.Players.Name(player), scores.Players.Name(issuer.Player))
	return strings.Join(question, "\n"), nil
}

func (s *Server) printKeys(v *visit, cmd command.Command) error {
	logins := s.config.Scores.Players.LoginsOf(v.player())
	if cmd.JSON {
		listed := make([]keyJSON, len(logins))
		for i, login := range logins {
			listed[i] = keyJSON{Fingerprint: login.Key, Login: login.Name}
		}
		return json.NewEncoder(v.out).Encode(keysJSON{Keys: listed})
	}
	if v.player().Guest() {
		return players.ErrGuest
	}

	var out strings.Builder
	for _, login := range logins {
		fmt.Fprintf(&out, "%s  %s", login.Key, login.Name)
		if login.ID == v.client.proven.ID {
			out.WriteString("  (this one)")
		}
		out.WriteString("\n")
	}

	fmt.Fprintf(&out, "\nTo add a key: %s\n", v.request.Invite.TextLine("link"))
	if len(s.config.Scores.Players.KeysOf(v.player())) > 1 {
		fmt.Fprintf(&out, "To remove one: %s\n", v.request.Invite.TextLine("unlink FINGERPRINT"))
	}
	return v.print(out.String())
}

func (s *Server) unlink(v *visit, typed string) error {
	directory := s.config.Scores.Players
	name := directory.Name(v.player())
	err := s.config.Scores.Unlink(v.player(), completeFingerprint(typed, directory.KeysOf(v.player())))
	if store.TookEffect(err) {
		s.followKeyChanges(v)
	}
	if err != nil {
		return err
	}
	return v.print(words.Unlinked(name) + "\n")
}

// completeFingerprint returns the key that was typed, in any letter case and with or without
// its kind, such as "SHA256:". What matches none of the known keys is returned as it is.
func completeFingerprint(typed string, known []keys.Fingerprint) keys.Fingerprint {
	for _, key := range known {
		_, hash, _ := strings.Cut(string(key), ":")
		if strings.EqualFold(typed, string(key)) || strings.EqualFold(typed, hash) {
			return key
		}
	}
	return keys.Fingerprint(typed)
}

func (s *Server) claim(v *visit, ticket players.Secret) error {
	runs, err := s.config.Scores.Claim(v.player(), ticket, v.client.origin)
	if err != nil {
		return err
	}
	return v.print(words.Claimed(runs, s.config.Scores.Players.Name(v.player())) + "\n")
}
