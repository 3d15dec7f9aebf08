package players

import (
	"crypto/rand"
	"time"

	"play.example/warren/internal/store"
	"play.example/warren/keys"
)

// ticketLength gives a guest's ticket 80 random bits.
const ticketLength = 16

// useStep is how far a login's time of last use may fall behind, so that few visits write to the disk.
const useStep = time.Hour

// Meet returns the player whom a credential stands for. If it stands for nobody yet, they are a new player
// with the given name, which must be cleaned. It may wait for the disk.
func (d *Directory) Meet(c keys.Credential, name string) *Player {
	p := d.findOrAdd(c, name)
	if !p.Guest() && isOutOfDate(p.Account(), c) {
		// The visit goes on even if this cannot be stored.
		_ = d.update(p, func(tx *store.Tx, p *Player) error { return d.noteUse(tx, p, c) })
	}
	return p
}

func (d *Directory) findOrAdd(c keys.Credential, name string) *Player {
	d.mu.Lock()
	defer d.mu.Unlock()
	p := d.index.find(c)
	if p == nil {
		p = newPlayer(NewID(), newAccount(c, name))
	}

	// Another may have taken the name since the last visit.
	account := p.Account()
	if !account.Guest && !account.HoldsName {
		account = d.index.withFreeName(p, account.wantedName())
	}
	if account != p.Account() || !p.listed {
		d.index.put(p, account, p.stored)
	}
	return p
}

func newAccount(c keys.Credential, name string) *Account {
	if c.Guest() {
		ticket := Secret(rand.Text()[:ticketLength])
		return &Account{Name: name, Guest: true, ticket: ticket, TicketHash: ticket.Hash()}
	}
	return &Account{Name: name, Logins: []Login{{Key: c.Key, Name: c.Login}}}
}

// isOutOfDate reports whether a visit by a credential has anything to tell the store.
func isOutOfDate(account *Account, c keys.Credential) bool {
	login, ok := account.LoginOf(c)
	wantsUse := len(account.Logins) > 1 || c.Key.IsBrowser()
	return !ok || login.Partial || wantsUse && time.Since(login.Used) >= useStep
}

// noteUse also stores a new browser, which has no login name to give its name again.
func (d *Directory) noteUse(tx *store.Tx, p *Player, c keys.Credential) error {
	account := p.Account().edited()
	i := account.indexOf(c)
	if i < 0 && c.Key.IsBrowser() {
		i = account.indexOfKey(c.Key)
	}
	if i < 0 {
		return nil // It has just been unlinked.
	}
	account.Logins[i].noteUse(c)
	return d.roll.admit(tx, p, account)
}

func (l *Login) noteUse(c keys.Credential) {
	l.Name = c.Login
	if c.Key.IsBrowser() {
		l.Name = ""
	}
	l.Partial = false
	l.Device = c.Device
	l.Used = time.Now().UTC().Truncate(time.Second)
}

// Attend marks a player as online until leave is called. Nobody who is online is forgotten.
func (d *Directory) Attend(p *Player) (leave func()) {
	d.addVisits(p, 1)
	return func() { d.addVisits(p, -1) }
}

func (d *Directory) addVisits(p *Player, change int) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.index.recount(d.index.relist(p), change, 0)
}

// VisitsOf returns how many visits a player has open.
func (d *Directory) VisitsOf(p *Player) int {
	d.mu.Lock()
	defer d.mu.Unlock()
	return p.Now().visits
}

// SetHushed says for how long a player who is online is under a ban or a mute that none of their keys carries.
// That is remembered for when they have gone. It may wait for the disk.
func (d *Directory) SetHushed(p *Player, term Term) {
	if p.onlooker || p.Account().Hushed == term {
		return
	}
	// If the disk is full, it still holds in memory.
	_ = d.update(p, func(tx *store.Tx, p *Player) error {
		account := p.Account().edited()
		account.Hushed = term
		d.roll.revise(tx, p, account)
		return nil
	})
}
