package players

import (
	"cmp"
	"slices"
	"sort"

	"play.example/warren/internal/text"
	"play.example/warren/keys"
)

// index finds players by their ID, keys, name or ticket. Its owner guards it.
type index struct {
	byID     map[ID]*Player                 // with their former IDs
	byKey    map[keys.Fingerprint][]*Player // those who are stored
	visitors map[keys.Credential]*Player    // those with a key who are not, by visitorKey
	byName   map[string]*Player             // those who hold one, by its folded form
	byTicket map[string]*Player             // by its hash
}

func newIndex(players int) index {
	return index{
		byID:     make(map[ID]*Player, players),
		byKey:    make(map[keys.Fingerprint][]*Player, players),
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

// add lists a player. They must not change until they are removed.
func (x index) add(p *Player) {
	account := p.account.Load()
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
			x.byKey[login.Key] = append(x.byKey[login.Key], p)
		}
	}
}

// remove undoes add, if the player is listed.
func (x index) remove(p *Player) {
	if !p.listed {
		return
	}

	account := p.account.Load()
	p.listed = false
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
		x.byKey[login.Key] = slices.DeleteFunc(x.byKey[login.Key], func(other *Player) bool { return other == p })
		if len(x.byKey[login.Key]) == 0 {
			delete(x.byKey, login.Key)
		}
	}
}

// find returns the player whom a credential stands for, or nil. A login that is known whole comes first.
func (x index) find(c keys.Credential) *Player {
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

// freeName returns wanted, with a number after it if a player other than p holds it.
func (x index) freeName(wanted string, p *Player) string {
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
