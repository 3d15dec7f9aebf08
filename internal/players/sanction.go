package players

import (
	"net/netip"
	"time"

	"play.example/warren/internal/lists"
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
	Penalty Penalty   `json:"penalty"`
	Target  string    `json:"target"`         // a fingerprint, or addresses in CIDR form
	Until   time.Time `json:"until,omitzero"` // zero if it lasts until it is lifted
}

// NoGuests is in force while newcomers need a key.
var NoGuests = Sanction{Penalty: "refuse", Target: "guests"}

// Term returns how long the sanction lasts.
func (s Sanction) Term() Term {
	if s.Until.IsZero() {
		return Forever
	}
	return Term(s.Until.Unix())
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
	table *store.Table[string, keptSanction] // by storeKey; some may have lapsed a moment ago
}

type keptSanction struct {
	Sanction
	network netip.Prefix // zero for one on a key
}

// Impose puts sanctions in force, as one change. Each replaces any of its penalty on its target.
func (s *Sanctions) Impose(sanctions ...Sanction) error {
	return s.store.Update(func(tx *store.Tx) error {
		for _, sanction := range sanctions {
			s.add(tx, sanction)
		}
		return nil
	})
}

func (s *Sanctions) add(tx *store.Tx, sanction Sanction) {
	s.table.Put(tx, sanction.storeKey(), keptSanction{Sanction: sanction, network: sanction.Network()})
}

// Lift ends sanctions, as one change.
func (s *Sanctions) Lift(sanctions ...Sanction) error {
	return s.store.Update(func(tx *store.Tx) error {
		for _, sanction := range sanctions {
			s.table.Delete(tx, sanction.storeKey())
		}
		return nil
	})
}

// DropLapsed forgets the sanctions whose time is up, and takes them out of the store.
func (s *Sanctions) DropLapsed() error {
	return s.store.Update(func(tx *store.Tx) error {
		for key := range s.table.Where(func(kept keptSanction) bool { return !kept.Term().Holds() }) {
			s.table.Delete(tx, key)
		}
		return nil
	})
}

// RefuseGuests reports whether NoGuests is in force.
func (s *Sanctions) RefuseGuests() bool { return s.termOf(NoGuests).Holds() }

func (s *Sanctions) termOf(like Sanction) Term {
	if kept, ok := s.table.Find(like.storeKey()); ok {
		return kept.Term()
	}
	return 0
}

// OnKeys returns the longest term of a penalty on any of the keys.
func (s *Sanctions) OnKeys(penalty Penalty, fingerprints []keys.Fingerprint) (longest Term) {
	for _, key := range fingerprints {
		longest = max(longest, s.termOf(Sanction{Penalty: penalty, Target: string(key)}))
	}
	return longest
}

// OnAddress returns the longest term of a penalty on an address, which must not be IPv4 spelt as IPv6.
func (s *Sanctions) OnAddress(penalty Penalty, addr netip.Addr) (longest Term) {
	applies := func(kept keptSanction) bool { return kept.Penalty == penalty && kept.network.Contains(addr) }
	for _, kept := range s.table.Where(applies) {
		longest = max(longest, kept.Term())
	}
	return longest
}

// Silence reports whether a player is banned or muted, so that their name is to be put before nobody.
func (s *Sanctions) Silence(p *Player) bool {
	return p.Account().Hushed.Holds() || s.coverAny(p.Keys())
}

func (s *Sanctions) coverAny(fingerprints []keys.Fingerprint) bool {
	return s.OnKeys(Ban, fingerprints).Holds() || s.OnKeys(Mute, fingerprints).Holds()
}

// spread puts a ban or mute that is on one of a player's keys on all of them, so that it outlasts the player.
func (s *Sanctions) spread(tx *store.Tx, fingerprints []keys.Fingerprint) {
	for _, penalty := range []Penalty{Ban, Mute} {
		term := s.OnKeys(penalty, fingerprints)
		if !term.Holds() {
			continue
		}
		for _, key := range fingerprints {
			s.add(tx, Sanction{Penalty: penalty, Target: string(key), Until: term.End()})
		}
	}
}

// List returns the sanctions in force, by penalty and then by target.
func (s *Sanctions) List() []Sanction {
	inForce := s.table.Values(func(kept keptSanction) bool { return kept.Term().Holds() })
	return lists.Map(inForce, func(kept keptSanction) Sanction { return kept.Sanction })
}

func (s *Sanctions) part() store.Part {
	return s.table.Part(func(_ string, kept *keptSanction) error {
		kept.network = kept.Network()
		return nil
	})
}
