package commands

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"play.example/warren/cmd/internal/server/visit"
	"play.example/warren/internal/command"
	"play.example/warren/internal/players"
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
	Device      string           `json:"device,omitempty"`
	Linked      time.Time        `json:"linked,omitzero"`
	Used        time.Time        `json:"used,omitzero"`
}

func (r *Runner) printLinkCode(v *visit.Visit, cmd command.Command) error {
	issuer := players.Issuer{Player: v.Player, Credential: v.Credential, Sponsor: r.Gate.SponsorOf(v.Caller())}
	code, err := r.Archive.Players.Codes.Issue(issuer)
	if err != nil {
		return err
	}
	if cmd.JSON {
		return json.NewEncoder(v).Encode(linkJSON{Code: code.String()})
	}

	var out strings.Builder
	fmt.Fprintf(&out, "Your link code is %s.\n%s\n\n", code, words.LinkCodeRule)
	fmt.Fprintln(&out, "When another device enters it:")
	for _, sentence := range words.BeforeLink(v.Player.Name()) {
		fmt.Fprintf(&out, "  - %s\n", sentence)
	}
	fmt.Fprintf(&out, "\nRun this there, under the login name that you play with:\n  %s\n",
		v.Invite.TextLine("link "+code.String()))
	fmt.Fprintln(&out, "Or enter the code in Settings, under Devices, as a browser must.")
	if r.Gate.IsPrivate() {
		fmt.Fprintln(&out, words.CodeOnPrivateServer)
	}
	return v.Print(out.String())
}

func (r *Runner) enterLinkCode(v *visit.Visit, cmd command.Command) error {
	if !cmd.Yes {
		if err := r.askBeforeLink(v, cmd.Secret); err != nil {
			return err
		}
	}

	was := v.Player.Name()
	if err := r.Archive.Link(v.Player, v.Credential, cmd.Secret, v.Origin); err != nil {
		return err
	}

	now := v.Player.Name()
	if cmd.JSON {
		return json.NewEncoder(v).Encode(linkJSON{Name: now.String()})
	}
	return v.Print(strings.Join(words.Linked(was, now), "\n") + "\n")
}

// askBeforeLink returns nil once a player with something to lose has agreed to a link.
func (r *Runner) askBeforeLink(v *visit.Visit, code players.Secret) error {
	if v.Player.Guest() {
		return players.ErrGuest
	}
	issuer, err := r.Archive.Players.Codes.IssuerOf(code, v.Origin)
	if err != nil || !v.Player.StandsToLose(issuer) {
		return err
	}
	question := strings.Join(words.AskBeforeLink(v.Player.Name(), issuer.Player.Name()), "\n")

	// The question is kept apart from the output, which may be JSON.
	if err := v.SayLast(question + "\nType yes to link: "); err != nil {
		return err
	}
	readLine := v.Lines()
	answer, err := readLine()
	if err != nil || !slices.Contains([]string{"y", "yes"}, text.Fold(text.Clean(answer))) {
		return errNotAgreed
	}
	return nil
}

func (*Runner) printKeys(v *visit.Visit, cmd command.Command) error {
	logins := v.Player.Account().Logins
	if cmd.JSON {
		listed := make([]keyJSON, len(logins))
		for i, login := range logins {
			listed[i] = keyJSON{
				Fingerprint: login.Key,
				Login:       loginName(login, v.Player),
				Device:      login.Device,
				Linked:      login.Linked,
				Used:        login.Used,
			}
		}
		return json.NewEncoder(v).Encode(keysJSON{Keys: listed})
	}
	if v.Player.Guest() {
		return players.ErrGuest
	}

	var out strings.Builder
	for _, login := range logins {
		fmt.Fprintf(&out, "%s  %s", login.Key, loginName(login, v.Player))
		if login.Is(v.Credential) {
			out.WriteString("  (this one)")
		}
		out.WriteString("\n")
		if len(logins) > 1 {
			fmt.Fprintf(&out, "  %s: %s\n", words.Device(login), words.DeviceDates(login))
		}
	}

	fmt.Fprintf(&out, "\nTo add a key: %s\n", v.Invite.TextLine("link"))
	if len(v.Player.Keys()) > 1 {
		fmt.Fprintf(&out, "To remove one: %s\n", v.Invite.TextLine("unlink FINGERPRINT"))
	}
	return v.Print(out.String())
}

func (r *Runner) unlink(v *visit.Visit, cmd command.Command) error {
	name := v.Player.Name()
	if err := r.Archive.Unlink(v.Player, completeFingerprint(cmd.Fingerprint, v.Player.Keys())); err != nil {
		return err
	}
	return v.Print(words.Unlinked(name) + "\n")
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

func (r *Runner) claim(v *visit.Visit, cmd command.Command) error {
	runs, err := r.Archive.Claim(v.Player, cmd.Secret, v.Origin)
	if err != nil {
		return err
	}
	return v.Print(words.Claimed(runs, v.Player.Name()) + "\n")
}

// loginName leaves out a login's domain. A browser has no login name, and goes by its player's.
func loginName(login players.Login, of *players.Player) string {
	if login.Key.IsBrowser() {
		return of.Name().Text
	}
	return keys.NameIn(login.Name)
}
