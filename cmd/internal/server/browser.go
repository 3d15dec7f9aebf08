package server

import (
	"errors"
	"slices"

	"play.example/warren/internal/players"
	"play.example/warren/internal/store"
	"play.example/warren/keys"
)

var (
	errNeedsCode = errors.New("this server is for its host's friends. " +
		"If your SSH key is on its list, connect with ssh and get a code in Settings, under Devices")
	errCodeNotAllowed = errors.New("that code cannot let you in: make one with your own SSH key, " +
		"which must be on this server's list")
)

// LinkQuestion says whose code was entered, and what agreeing to the link would do.
type LinkQuestion string

func (q LinkQuestion) Error() string { return string(q) }

// allowsClient reports whether the allow list lets a client in. A browser cannot be on the
// list, so it goes by its sponsor, which is the key that made the link code that it entered.
func (a *access) allowsClient(c *Client) bool {
	if a.allows(c.proven.Key) {
		return true
	}
	if !c.proven.Key.IsBrowser() {
		return false
	}

	directory := c.server.config.Scores.Players
	return slices.ContainsFunc(directory.LoginsOf(c.proven), func(login players.Login) bool {
		return login.ID == c.proven.ID && a.canSponsor(login.Sponsor, directory.KeysOf(c.proven))
	})
}

// canSponsor reports whether a key can let in a browser of the player who has playersKeys.
func (a *access) canSponsor(key keys.Fingerprint, playersKeys []keys.Fingerprint) bool {
	return a.allows(key) && slices.Contains(playersKeys, key)
}

// EnterByCode is for a browser, which cannot run a command to link itself before it has been let
// in. If the allow list keeps the client out, it links the client by the code or says why it cannot.
// A player with anything to lose gets a LinkQuestion, until they have agreed.
func (c *Client) EnterByCode(code players.Secret, agreed bool) error {
	s := c.server
	access := s.access.Load()
	if access.allowsClient(c) || access.penalises(players.Ban, c) { // Run refuses whoever is banned.
		return nil
	}
	if code == "" {
		return errNeedsCode
	}

	directory := s.config.Scores.Players
	issuer, err := directory.Codes.IssuerOf(code, c.origin)
	if err != nil {
		return err
	}
	if !access.canSponsor(issuer.Sponsor, directory.KeysOf(issuer.Player)) {
		return errCodeNotAllowed
	}
	if question, _ := c.linkQuestion(code); question != "" && !agreed {
		return LinkQuestion(question)
	}
	if err := s.config.Scores.Link(c.proven, code, c.origin); !store.TookEffect(err) {
		return err
	}
	s.followKeyChanges(nil)
	return nil
}
