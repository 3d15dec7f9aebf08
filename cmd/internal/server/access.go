package server

import (
	"fmt"
	"net/netip"
	"slices"

	gossh "golang.org/x/crypto/ssh"

	"play.example/warren/internal/players"
	"play.example/warren/keys"
)

// access says who may do what. It is replaced, never changed.
type access struct {
	admins   keys.List
	friends  keys.List // nil if all may come
	keys     map[players.Sanction]bool
	networks map[players.Penalty][]netip.Prefix
}

func (a *access) invited(key keys.Fingerprint) bool {
	return a.friends == nil || a.friends[key] || a.admins[key]
}

func (a *access) invites(key gossh.PublicKey) bool { return a.invited(keys.Identify(key, "").Key) }

func (a *access) penalises(p players.Penalty, key keys.Fingerprint, addr netip.Addr) bool {
	return a.keys[players.Sanction{Penalty: p, Target: string(key)}] ||
		slices.ContainsFunc(a.networks[p], func(n netip.Prefix) bool { return n.Contains(addr) })
}

func (a *access) mutes(c *conn) bool {
	return c.muted.Load() || a.penalises(players.Mute, c.player.Key, c.addr)
}

// bars returns why an identified connection may not stay, or nil.
func (a *access) bars(c *conn) *refusal {
	switch {
	case a.penalises(players.Ban, c.player.Key, c.addr):
		return refuseBanned
	case !a.invited(c.player.Key):
		return refusePrivate
	}
	return nil
}

func (s *Server) isAdmin(c *conn) bool { return s.access.Load().admins[c.player.Key] }

// Reload reads the key files again. If either is bad, the old lists stay.
func (s *Server) Reload() error {
	read := func(flag, path string) (list keys.List, err error) {
		if path != "" {
			if list, err = keys.ReadList(path); err != nil {
				err = fmt.Errorf("--%s: %w", flag, err)
			}
		}
		return list, err
	}
	admins, err := read("admin-keys", s.AdminKeys)
	if err != nil {
		return err
	}
	friends, err := read("allow-keys", s.AllowKeys)
	if err != nil {
		return err
	}
	s.changeAccess(func(a *access) { a.admins, a.friends = admins, friends })
	return nil
}

func (s *Server) applySanctions() {
	s.changeAccess(func(a *access) {
		a.keys = map[players.Sanction]bool{}
		a.networks = map[players.Penalty][]netip.Prefix{}
		for _, sanction := range s.Scores.Players.Sanctions() {
			if n, err := netip.ParsePrefix(sanction.Target); err == nil {
				a.networks[sanction.Penalty] = append(a.networks[sanction.Penalty], plainPrefix(n))
			} else {
				a.keys[sanction] = true
			}
		}
	})
}

// changeAccess also sends away whoever may no longer stay.
func (s *Server) changeAccess(change func(*access)) {
	s.reloads.Lock()
	defer s.reloads.Unlock()
	a := *s.access.Load()
	change(&a)
	s.access.Store(&a)
	for _, v := range s.listVisits() {
		if why := a.bars(v.conn); why != nil {
			s.sendAway(v, why)
		}
	}
}

func (s *Server) sendAway(v *visit, why error) {
	if m := v.model.Load(); m != nil {
		m.Expel()
	}
	v.end(why)
	v.conn.closeSoon()
}
