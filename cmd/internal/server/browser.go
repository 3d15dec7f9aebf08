package server

import (
	"errors"
	"slices"

	"play.example/warren/internal/players"
	"play.example/warren/keys"
)

var (
	errNeedsCode = errors.New("this server is for its host's friends. " +
		"If your SSH key is on its list, get a code with the command link, or in Settings")
	errCodeNotAllowed = errors.New("that code was not made with a key on this server's list")
)

// allowsClient is allows, and also lets in a browser that was linked by a key which is
// still allowed and still its player's. An SSH key has only its own place on the list.
func (a *access) allowsClient(c *Client) bool {
	proven := c.identity.ProvenKey
	if a.allows(proven) || !proven.IsBrowser() {
		return a.allows(proven)
	}

	logins := c.server.config.Scores.Players.LoginsOf(c.identity.Player)
	isTheirs := func(key keys.Fingerprint) bool {
		return slices.ContainsFunc(logins, func(login players.Login) bool { return login.Key == key })
	}
	return slices.ContainsFunc(logins, func(login players.Login) bool {
		return login.ID == c.identity.Player.ID && a.allows(login.Sponsor) && isTheirs(login.Sponsor)
	})
}

// EnterByCode is for a browser, which cannot run a command to link itself before it has been let
// in. If the allow list keeps the client out, it links the client by the code or says why it cannot.
func (c *Client) EnterByCode(code players.Secret) error {
	s := c.server
	access := s.access.Load()
	if access.allowsClient(c) || access.penalises(players.Ban, c) { // Run refuses whoever is banned.
		return nil
	}
	if code == "" {
		return errNeedsCode
	}

	issuer, err := s.config.Scores.Players.Codes.IssuerOf(code, c.origin)
	if err != nil {
		return err
	}
	if !access.allows(issuer.Sponsor) {
		return errCodeNotAllowed
	}
	if _, err := s.config.Scores.Link(c.identity.Player, code, c.origin); err != nil {
		return err
	}
	s.followKeyChanges(nil)
	return nil
}
