package players

import (
	"container/list"
	"crypto/rand"
	"encoding/binary"
	"slices"
	"strconv"
	"sync/atomic"

	"play.example/warren/internal/limits"
	"play.example/warren/internal/store"
	"play.example/warren/keys"
)

// ID stands for a player in the store and in an admin's commands. It is random, means nothing, and never changes.
type ID uint64

// NewID returns an ID that no player has. None is 0.
func NewID() ID {
	var random [8]byte
	_, _ = rand.Read(random[:]) // It cannot fail.
	return ID(binary.BigEndian.Uint64(random[:]) | 1<<63)
}

func (id ID) String() string { return strconv.FormatUint(uint64(id), 16) }

// StoreKey is the ID as the key of a record.
func (id ID) StoreKey() string { return store.NumberKey(uint64(id)) }

// IDOfKey reads what StoreKey wrote. It returns 0 for anything else.
func IDOfKey(key []byte) ID { return ID(store.NumberOfKey(key)) }

// Player is an ID as it is held in memory, by rooms, results and screens alike. It leads to the
// account that the ID has now, without a lock. So nobody keeps a name, and a rename is one write.
type Player struct {
	id       ID
	onlooker bool
	account  atomic.Pointer[Account]
	heir     atomic.Pointer[Player] // whom a link or a claim has made them part of

	// Directory.mu guards these.
	visits  int // that are open
	keepers int // results and reports that need the player to be stored
	stored  bool
	listed  bool          // the directory leads to them
	waiting *list.Element // their place among those who may be forgotten
}

func newPlayer(id ID, account *Account) *Player {
	p := &Player{id: id}
	p.account.Store(account)
	return p
}

// deletedAccount takes the place of each account that is deleted.
var deletedAccount = &Account{Name: Removed.Text}

// Nobody stands for a player who has been deleted.
var Nobody = newPlayer(0, deletedAccount)

// Now follows links and claims, and returns who the player is today. It is the one place that does.
// A nil player, such as a bot's, stays nil.
func (p *Player) Now() *Player {
	for p != nil && p.heir.Load() != nil {
		p = p.heir.Load()
	}
	return p
}

// ID returns the player's own ID. After a link or a claim, that of Now is the one to store.
func (p *Player) ID() ID { return p.id }

// Account returns the player's account as it is at this moment. The caller must not change it.
func (p *Player) Account() *Account { return p.Now().account.Load() }

// Name returns how the player is shown. That is Removed once they have been deleted.
func (p *Player) Name() Name { return p.Account().ShownName() }

// Guest reports whether the player has no key.
func (p *Player) Guest() bool { return p.Account().Guest }

// Deleted reports whether the player has been deleted.
func (p *Player) Deleted() bool { return p.Account() == deletedAccount }

// Is reports whether two IDs lead to one player. It is false if either is nil.
func (p *Player) Is(other *Player) bool { return p != nil && p.Now() == other.Now() }

// SamePerson reports whether two players may be one person: they are one player, or they share a key
// under different login names. Seats, dailies, ratings, bans and removals all go by this.
func (p *Player) SamePerson(other *Player) bool {
	if p == nil || other == nil {
		return false
	}
	isTheirs := func(login Login) bool { return other.HasKey(login.Key) }
	return p.Is(other) || slices.ContainsFunc(p.Account().Logins, isTheirs)
}

// HasKey reports whether a key is one of the player's.
func (p *Player) HasKey(key keys.Fingerprint) bool { return p.Account().indexOfKey(key) >= 0 }

// Keys returns each of the player's keys once. A guest has none.
func (p *Player) Keys() []keys.Fingerprint { return p.Account().keys() }

// Quota names the person in a rate limit, so that another login name gets them no more.
func (p *Player) Quota() limits.Origin {
	if logins := p.Account().Logins; len(logins) > 0 {
		return limits.Origin(logins[0].Key)
	}
	return limits.Origin(p.Now().id.String())
}

// Number tells a player from namesakes in one room. It lapses when their name changes.
type Number struct {
	N      int    `json:"n"`
	Naming uint64 `json:"naming"`
}

// Number returns a Number for the name that the player has now.
func (p *Player) Number(n int) Number { return p.Account().NumberFor(p.Now().id, n) }

// NumberFor is Number, for the account of the player with an ID. It gives nothing of the name away.
func (a *Account) NumberFor(id ID, n int) Number {
	return Number{N: n, Naming: uint64(id) + uint64(a.Renames)}
}

// NameWith returns the player's name, with a number on its end unless that has lapsed.
func (p *Player) NameWith(number Number) Name {
	if number.N == 0 || number != p.Number(number.N) || p.Deleted() {
		return p.Name()
	}
	return p.Name().Numbered(number.N)
}
