package players

import (
	"cmp"
	"maps"
	"net/netip"
	"slices"
	"sync"

	"play.example/warren/internal/store"
	"play.example/warren/keys"
)

// Penalty is what a Sanction does.
type Penalty string

// The penalties.
const (
	Ban  Penalty = "ban"
	Mute Penalty = "mute"
)

// Sanction is a penalty on a key or on addresses. This package only keeps it, and
// the server enforces it.
type Sanction struct {
	Penalty Penalty `json:"penalty"`
	Target  string  `json:"target"` // a fingerprint, or addresses in CIDR form
}

func (s Sanction) storeKey() string { return string(s.Penalty) + " " + s.Target }

// Network returns the addresses that the sanction is on, or the zero Prefix if it is on a key.
func (s Sanction) Network() netip.Prefix {
	network, _ := netip.ParsePrefix(s.Target)
	return network
}

// PutIn stores the sanction.
func (s Sanction) PutIn(w store.Writer) { w.Put(store.Sanctions, s.storeKey(), store.JSON(s)) }

// Sanctions are the bans and mutes in force. They are safe for concurrent use.
type Sanctions struct {
	store *store.Store

	mu      sync.Mutex
	inForce map[Sanction]netip.Prefix // which is zero for one on a key
}

// Impose puts sanctions in force, as one change.
func (s *Sanctions) Impose(sanctions ...Sanction) error {
	return s.store.Update(func(tx *store.Tx) error {
		for _, sanction := range sanctions {
			s.add(tx, sanction)
		}
		return nil
	})
}

func (s *Sanctions) add(tx *store.Tx, sanction Sanction) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.inForce[sanction] = sanction.Network()
	sanction.PutIn(tx)
}

// Lift ends sanctions, as one change.
func (s *Sanctions) Lift(sanctions ...Sanction) error {
	return s.store.Update(func(tx *store.Tx) error {
		s.mu.Lock()
		defer s.mu.Unlock()
		for _, sanction := range sanctions {
			delete(s.inForce, sanction)
			tx.Delete(store.Sanctions, sanction.storeKey())
		}
		return nil
	})
}

// Cover reports whether a penalty is on any of the keys.
func (s *Sanctions) Cover(penalty Penalty, fingerprints []keys.Fingerprint) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.ContainsFunc(fingerprints, func(key keys.Fingerprint) bool {
		_, isUnder := s.inForce[Sanction{Penalty: penalty, Target: string(key)}]
		return isUnder
	})
}

// CoverAddress reports whether a penalty is on a network that has the address, which must not be IPv4 spelt as IPv6.
func (s *Sanctions) CoverAddress(penalty Penalty, addr netip.Addr) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	for sanction, network := range s.inForce {
		if sanction.Penalty == penalty && network.Contains(addr) {
			return true
		}
	}
	return false
}

// Silence reports whether a player is banned or muted, so that their name is to be put before nobody.
func (s *Sanctions) Silence(p *Player) bool { return p.Account().Hushed || s.coverAny(p.Keys()) }

func (s *Sanctions) coverAny(fingerprints []keys.Fingerprint) bool {
	return s.Cover(Ban, fingerprints) || s.Cover(Mute, fingerprints)
}

// spread puts a ban or mute that is on one of a player's keys on all of them, so that it outlasts the player.
func (s *Sanctions) spread(tx *store.Tx, fingerprints []keys.Fingerprint) {
	for _, penalty := range []Penalty{Ban, Mute} {
		if !s.Cover(penalty, fingerprints) {
			continue
		}
		for _, key := range fingerprints {
			s.add(tx, Sanction{Penalty: penalty, Target: string(key)})
		}
	}
}

// List returns the sanctions by penalty and then by target.
func (s *Sanctions) List() []Sanction {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.SortedFunc(maps.Keys(s.inForce), func(a, b Sanction) int {
		return cmp.Or(cmp.Compare(a.Penalty, b.Penalty), cmp.Compare(a.Target, b.Target))
	})
}

func (s *Sanctions) read(_ []byte, sanction Sanction) error {
	s.inForce[sanction] = sanction.Network()
	return nil
}
