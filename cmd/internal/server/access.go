package server

import (
	"fmt"
	"net/netip"

	"play.example/warren/internal/players"
	"play.example/warren/keys"
)

// access says who may do what. It is replaced, never changed.
type access struct {
	admins  keys.List
	allowed keys.List // nil if everybody may come

	// Each ban or mute is on a key or on a network.
	keys     map[players.Sanction]bool
	networks map[players.Penalty]Networks
}

func (a *access) allows(key keys.Fingerprint) bool {
	return a.allowed == nil || a.allowed[key] || a.admins[key]
}

// penalises reports whether a penalty covers one of the client's keys, or its address.
func (a *access) penalises(penalty players.Penalty, client *Client) bool {
	for _, key := range client.knownKeys() {
		if a.keys[players.Sanction{Penalty: penalty, Target: string(key)}] {
			return true
		}
	}
	return a.networks[penalty].Contains(client.addr)
}

// refusalFor returns why an identified client may not stay, or nil.
func (a *access) refusalFor(client *Client) *refusal {
	if a.penalises(players.Ban, client) {
		return refusedBanned
	}
	if !a.allowsClient(client) {
		return refusedNotAllowed
	}
	return nil
}

// knownKeys returns the keys by which a ban, a mute or a kick finds the client.
func (c *Client) knownKeys() []keys.Fingerprint {
	return c.server.config.Scores.Players.KeysOf(c.proven)
}

func (c *Client) isAdmin() bool {
	return c.server.access.Load().admins[c.proven.Key]
}

func (c *Client) isMuted() bool {
	return c.mutedAsGuest.Load() || c.server.access.Load().penalises(players.Mute, c)
}

// Allows reports whether the allow list would let a key in. Client.Run checks
// this too, so a door need ask only if its clients can offer another key.
func (s *Server) Allows(key keys.Fingerprint) bool {
	return s.access.Load().allows(key)
}

// Reload reads the key files again. If either is bad, the old lists stay.
func (s *Server) Reload() error {
	admins, err := readKeyList(s.config.AdminKeys)
	if err != nil {
		return fmt.Errorf("--admin-keys: %w", err)
	}
	allowed, err := readKeyList(s.config.AllowKeys)
	if err != nil {
		return fmt.Errorf("--allow-keys: %w", err)
	}

	s.changeAccess(func(a *access) {
		a.admins = admins
		a.allowed = allowed
	})
	return nil
}

// readKeyList returns a nil list for an empty path.
func readKeyList(path string) (keys.List, error) {
	if path == "" {
		return nil, nil
	}
	return keys.ReadList(path)
}

// applySanctions puts the stored bans and mutes into force.
func (s *Server) applySanctions() {
	s.changeAccess(func(a *access) {
		a.keys = map[players.Sanction]bool{}
		a.networks = map[players.Penalty]Networks{}

		for _, sanction := range s.config.Scores.Players.Sanctions() {
			if network, err := netip.ParsePrefix(sanction.Target); err == nil {
				a.networks[sanction.Penalty] = append(a.networks[sanction.Penalty], network)
			} else {
				a.keys[sanction] = true
			}
		}
	})
}

// changeAccess installs a changed copy of the access, and enforces it.
func (s *Server) changeAccess(change func(*access)) {
	s.accessChange.Lock()
	defer s.accessChange.Unlock()

	changed := *s.access.Load()
	change(&changed)
	s.access.Store(&changed)
	s.enforceAccess()
}

// enforceAccess sends away whoever may no longer stay.
func (s *Server) enforceAccess() {
	for _, v := range s.listVisits() {
		if why := s.access.Load().refusalFor(v.client); why != nil {
			v.sendAway(why)
		}
	}
}
