package players

import (
	"cmp"
	"slices"
	"sort"

	"play.example/warren/internal/lists"
	"play.example/warren/internal/text"
	"play.example/warren/keys"
)

// index finds the players who are in memory, by their ID, keys, name or ticket. Its owner guards it.
type index struct {
	byID     map[ID]*Player                         // with their former IDs
	byKey    lists.Index[keys.Fingerprint, *Player] // those who are stored
	visitors map[keys.Credential]*Player            // those with a key who are not, by visitorKey
	byName   map[string]*Player                     // those who hold one, by its folded form
	byTicket map[string]*Player                     // by its hash
	leavers  leavers
}

func newIndex(players int) *index {
	return &index{
		byID:     make(map[ID]*Player, players),
		byKey:    make(lists.Index[keys.Fingerprint, *Player], players),
		visitors: map[keys.Credential]*Player{},
		byName:   make(map[string]*Player, players),
		byTicket: map[string]*Player{},
	}
}

func visitorKey(key keys.Fingerprint, login string) keys.Credential {
	if key.IsBrowser() {
		return keys.Credential{Key: key}
	}
	return keys.Credential{Key: key, Login: text.Fold(login)}
}

// put is the one way in which a player changes. It lists them as they then are.
func (x *index) put(p *Player, account *Account, isStored bool) {
	x.remove(p)
	p.account.Store(account)
	p.stored = isStored
	p.listed = true
	x.byID[p.id] = p
	for _, former := range account.Former {
		x.byID[former] = p
	}
	if account.HoldsName {
		x.byName[text.Fold(account.Name)] = p
	}
	if account.TicketHash != "" {
		x.byTicket[account.TicketHash] = p
	}

	for _, login := range account.Logins {
		if !p.stored {
			x.visitors[visitorKey(login.Key, login.Name)] = p
		} else if !slices.Contains(x.byKey[login.Key], p) {
			x.byKey.Add(login.Key, p)
		}
	}
	x.lineUp(p)
}

// remove undoes put, if the player is listed.
func (x *index) remove(p *Player) {
	if !p.listed {
		return
	}

	account := p.account.Load()
	p.listed = false
	x.leavers.remove(p)
	delete(x.byID, p.id)
	for _, former := range account.Former {
		delete(x.byID, former)
	}
	if account.HoldsName {
		delete(x.byName, text.Fold(account.Name))
	}
	delete(x.byTicket, account.TicketHash)

	for _, login := range account.Logins {
		if !p.stored {
			delete(x.visitors, visitorKey(login.Key, login.Name))
		}
		x.byKey.Delete(login.Key, p)
	}
}

// find returns the player whom a credential stands for, or nil. A login that is known whole comes first.
func (x *index) find(c keys.Credential) *Player {
	var partly *Player
	for _, p := range x.byKey[c.Key] {
		login, matches := p.Account().LoginOf(c)
		if matches && !login.Partial {
			return p
		}
		if matches {
			partly = p
		}
	}

	// A browser that cannot say which of its token's players it was is the one that played last.
	if partly == nil && c.Key.IsBrowser() && len(x.byKey[c.Key]) > 0 {
		return slices.MaxFunc(x.byKey[c.Key], func(a, b *Player) int {
			return a.Account().lastUseOf(c.Key).Compare(b.Account().lastUseOf(c.Key))
		})
	}
	return cmp.Or(partly, x.visitors[visitorKey(c.Key, c.Login)])
}

func (x *index) all() []*Player {
	all := make([]*Player, 0, len(x.byID))
	for id, p := range x.byID {
		if id == p.id {
			all = append(all, p)
		}
	}
	return all
}

// freeName returns wanted, with a number after it if a player other than p holds it.
func (x *index) freeName(wanted string, p *Player) string {
	isFree := func(name string) bool {
		holder := x.byName[text.Fold(name)]
		return holder == nil || holder == p
	}
	if isFree(wanted) {
		return wanted
	}

	// Thousands log in as "root", so the number is found by bisection.
	const lowest = 2
	highest := lowest
	for !isFree(text.Numbered(wanted, highest)) {
		highest *= 2
	}
	taken := sort.Search(highest-lowest, func(i int) bool { return isFree(text.Numbered(wanted, lowest+i)) })
	return text.Numbered(wanted, lowest+taken)
}

// lineUp also forgets whoever left longest ago, if too many are only passing by.
func (x *index) lineUp(p *Player) {
	x.leavers.add(p)
	if x.leavers.passersBy.Len() > maxPassersBy {
		x.remove(firstOf(&x.leavers.passersBy))
	}
}

// recount adds to a listed player's visits and keepers.
func (x *index) recount(p *Player, visits, keepers int) {
	if !p.listed {
		return
	}
	x.leavers.remove(p)
	p.visits += visits
	p.keepers += keepers
	x.lineUp(p)
}

// relist returns who a player is now, and lists one again whom a room has held on to since they were forgotten.
// If their credential has become another player meanwhile, they lead to that one.
func (x *index) relist(p *Player) *Player {
	p = p.Now()
	if p.listed || p.Deleted() {
		return p
	}

	for _, login := range p.Account().Logins {
		if successor := x.find(keys.Credential{Key: login.Key, Login: login.Name}); successor != nil {
			p.heir.Store(successor)
			return successor
		}
	}
	x.put(p, p.Account(), p.stored)
	return p
}

// withFreeName returns a player's account under a name, with a number on it if another holds it.
func (x *index) withFreeName(p *Player, wanted string) *Account {
	account := p.Account().named(x.freeName(wanted, p))
	account.Wanted = ""
	if account.Name != wanted {
		account.Wanted = wanted
	}
	return account
}
