// Package admission decides who gets into the server.
//
// Invariants:
//   - Admin rights and a place on the allow list belong to the key that a client proved.
//   - A ban or a mute on a key covers every key of a player who has it.
//   - A connection that has died silently never keeps a newcomer out.
package admission

import (
	"fmt"
	"net/netip"
	"sync/atomic"

	"play.example/warren/internal/limits"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/players"
	"play.example/warren/keys"
)

// Config is what an operator chooses. For a limit, 0 means none.
type Config struct {
	MaxSessions      int
	MaxSessionsPerIP int     // 0 lifts every limit by address
	ConnectRate      float64 // each second, from one address

	AdminKeys string // a path; empty for no admins
	AllowKeys string // a path; empty to let everybody in
}

// Caller is who is at the gate.
type Caller struct {
	Addr       netip.Addr
	Credential keys.Credential
	Player     *players.Player // whom the credential stands for; nil if that is nobody yet
}

// Keys returns the keys by which a ban, a mute or a kick finds the caller.
func (c Caller) Keys() []keys.Fingerprint {
	switch {
	case c.Credential.Guest():
		return nil
	case c.Player != nil && c.Player.HasKey(c.Credential.Key):
		return c.Player.Keys()
	}
	return []keys.Fingerprint{c.Credential.Key}
}

// Gate holds clients to the key lists, the sanctions and the limits on connections. It is safe for concurrent use.
type Gate struct {
	config      Config
	sanctions   *players.Sanctions
	places      places
	connectRate *limits.Quota
	origins     atomic.Int64 // how many unshared ones have been made
	lists       atomic.Pointer[keyLists]
}

type keyLists struct {
	admins  keys.List
	allowed keys.List // nil if everybody may come
}

// New returns a gate that has read its key files.
func New(config Config, sanctions *players.Sanctions) (*Gate, error) {
	connections := limits.Connections.Times(limits.ClassesIn(config.MaxSessionsPerIP))
	connections.PerSecond = config.ConnectRate
	g := &Gate{
		config:      config,
		sanctions:   sanctions,
		places:      places{limits: placeLimits{overall: config.MaxSessions, perAddress: config.MaxSessionsPerIP}},
		connectRate: limits.NewQuota(connections),
	}
	return g, g.Reload()
}

// Reload reads the key files again. If either is bad, the old lists stay.
func (g *Gate) Reload() error {
	admins, err := readKeyList(g.config.AdminKeys)
	if err != nil {
		return fmt.Errorf("--admin-keys: %w", err)
	}
	allowed, err := readKeyList(g.config.AllowKeys)
	if err != nil {
		return fmt.Errorf("--allow-keys: %w", err)
	}
	g.lists.Store(&keyLists{admins: admins, allowed: allowed})
	return nil
}

// readKeyList returns a nil list for an empty path.
func readKeyList(path string) (keys.List, error) {
	if path == "" {
		return nil, nil
	}
	return keys.ReadList(path)
}

// Enter applies the bans and limits for an address, and gives a connection a place until it Leaves. It may take a few
// seconds when no place is free. It returns the connection's OriginOf.
func (g *Gate) Enter(conn Occupant, addr netip.Addr) (limits.Origin, *Refusal) {
	if ban := g.sanctions.OnAddress(players.Ban, addr); ban.Holds() {
		return "", bannedFor(ban)
	}

	origin := g.OriginOf(addr)
	if g.config.MaxSessionsPerIP > 0 && g.config.ConnectRate > 0 && !g.connectRate.Take(origin) {
		return "", ErrTooFast
	}
	return origin, g.places.take(conn, NetworkOf(addr))
}

// OriginOf returns whose limits an address shares. If limits by address are lifted, it is a new one each time.
func (g *Gate) OriginOf(addr netip.Addr) limits.Origin {
	if g.config.MaxSessionsPerIP == 0 {
		return limits.Origin(fmt.Sprint("connection ", g.origins.Add(1)))
	}
	return limits.Origin(NetworkOf(addr).String())
}

// Leave frees a connection's place, if it has one.
func (g *Gate) Leave(conn Occupant) { g.places.leave(conn) }

// RefusalFor returns why an identified caller may not stay, or nil.
func (g *Gate) RefusalFor(c Caller) *Refusal {
	switch ban := g.termOf(players.Ban, c); {
	case ban.Holds():
		return bannedFor(ban)
	case !g.Allows(c.Credential.Key) && !g.IsSponsor(g.SponsorOf(c), c.Player):
		return ErrNotAllowed
	}
	return nil
}

// MuteOn returns the term of the longest mute on the caller's keys or address.
func (g *Gate) MuteOn(c Caller) players.Term { return g.termOf(players.Mute, c) }

func (g *Gate) termOf(penalty players.Penalty, c Caller) players.Term {
	return max(g.sanctions.OnKeys(penalty, c.Keys()), g.sanctions.OnAddress(penalty, c.Addr))
}

// CountKeys returns how many keys each file had.
func (g *Gate) CountKeys() (admins, allowed int) {
	lists := g.lists.Load()
	return len(lists.admins), len(lists.allowed)
}

// IsAdmin reports whether a key may run admin commands.
func (g *Gate) IsAdmin(key keys.Fingerprint) bool { return g.lists.Load().admins[key] }

// IsPrivate reports whether the server has an allow list.
func (g *Gate) IsPrivate() bool { return g.lists.Load().allowed != nil }

// Allows reports whether the allow list would let a key in.
func (g *Gate) Allows(key keys.Fingerprint) bool {
	lists := g.lists.Load()
	return lists.allowed == nil || lists.allowed[key] || lists.admins[key]
}

// SponsorOf returns the key by which a caller is let in, which their link codes pass on. A browser cannot
// be on the allow list, so its sponsor is that of the code that it entered. It is "" if it entered none.
func (*Gate) SponsorOf(c Caller) keys.Fingerprint {
	if !c.Credential.Key.IsBrowser() {
		return c.Credential.Key
	}
	if c.Player == nil {
		return ""
	}
	isCallers := func(login players.Login) bool { return login.Key == c.Credential.Key }
	return lists.First(c.Player.Account().Logins, isCallers).Sponsor
}

// IsSponsor reports whether a key can let in a browser of a player, who may be nil: it is allowed, and still theirs.
func (g *Gate) IsSponsor(key keys.Fingerprint, of *players.Player) bool {
	return of != nil && g.Allows(key) && of.HasKey(key)
}
