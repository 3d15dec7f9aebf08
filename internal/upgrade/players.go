package upgrade

import (
	"slices"
	"strings"

	"play.example/warren/games"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/players"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/text"
	"play.example/warren/keys"
)

// oldID is a key and a folded login name with a space between, or "guest" and random letters.
type oldID string

// oldPlayer is a record of the players bucket.
type oldPlayer struct {
	ID        oldID            `json:"id"`
	Key       keys.Fingerprint `json:"key"`
	Name      string           `json:"name"` // with a guest's mark
	HoldsName bool             `json:"holds"`
	Settings  players.Settings `json:"settings"`
	Sponsor   keys.Fingerprint `json:"sponsor"`
	Linked    []oldLogin       `json:"linked"`

	scores.Progress
	Attempts    map[games.Name]scores.Day        `json:"attempts"`
	AttemptSeqs map[games.Name]uint64            `json:"attemptSeqs"`
	Races       map[games.Name]scores.RaceRecord `json:"races"`
}

type oldLogin struct {
	ID      oldID            `json:"id"`
	Key     keys.Fingerprint `json:"key"`
	Name    string           `json:"login"`
	Sponsor keys.Fingerprint `json:"sponsor"`
}

// person is a player on the way to the present format.
type person struct {
	id       players.ID
	account  players.Account
	progress scores.Progress
	races    map[games.Name]scores.RaceRecord
	tries    scores.Tries

	shown   bool // by a run or a report
	linked  []oldID
	runs    int      // how many have been read
	oldRuns []oldRun // that their statistics lack
}

// isOnlyATry reports whether the record was there just to say that a key had played the daily.
// A deletion or an unlink left those, with the name that the key logged in with.
func (p *person) isOnlyATry() bool {
	account := p.account
	isPlain := len(account.Logins) == 1 && account.Logins[0].Sponsor == "" && account.Settings.IsZero()
	return isPlain && !account.HoldsName && !p.shown && len(p.races) == 0
}

// ticketLength is how many of the random letters in a guest's ID were their ticket.
const ticketLength = 16

func (u *upgrade) readPlayer(_ []byte, old oldPlayer) error {
	u.add(old)
	return nil
}

func (u *upgrade) add(old oldPlayer) *person {
	p := &person{id: players.NewID(), account: old.account(), progress: old.Progress, races: old.Races}
	for game, day := range old.Attempts {
		p.tries = p.tries.With(scores.Tries{game: {Day: day, Seq: old.AttemptSeqs[game]}})
	}
	for game, record := range p.races {
		if record.Rivals == 0 && record.HasMoved() { // Format 1 did not count rivals, so each race stands for one.
			record.Rivals = record.Played
			p.races[game] = record
		}
	}
	for _, login := range old.Linked {
		p.linked = append(p.linked, login.ID)
	}

	u.people = append(u.people, p)
	u.byOldID[old.ID] = p
	return p
}

func (old oldPlayer) account() players.Account {
	account := players.Account{Name: players.ParseName(old.Name).Text, Settings: old.Settings}
	_, afterKey, _ := strings.Cut(string(old.ID), " ")
	if old.Key == "" {
		account.Guest = true
		if len(afterKey) >= ticketLength {
			account.TicketHash = players.Secret(afterKey[:ticketLength]).Hash()
		}
		return account
	}

	// Login names were cut to the width of a name, and a browser's was the name in its cookie.
	account.HoldsName = old.HoldsName
	account.Logins = []players.Login{{Key: old.Key, Name: afterKey, Partial: true, Sponsor: old.Sponsor}}
	for _, login := range old.Linked {
		linked := players.Login{Key: login.Key, Name: login.Name, Partial: true, Sponsor: login.Sponsor}
		account.Logins = append(account.Logins, linked)
	}
	return account
}

// On a full disk, format 2's release could write only part of a link, an unlink, a claim or a rename.
// The rest of this file completes those.

// followLinks makes each linked login's ID lead to its player, and merges any that is still a player itself.
func (u *upgrade) followLinks() {
	merged := map[*person]bool{}
	for _, p := range u.people {
		if merged[p] {
			continue
		}
		for _, id := range p.linked {
			if joiner := u.byOldID[id]; joiner != nil && joiner != p && !merged[joiner] {
				u.log.Warn("mended the store: a link was half written, and has been completed", "name", p.account.Name)
				p.absorb(joiner)
				merged[joiner] = true
				u.redirect(joiner, p)
			}
			u.byOldID[id] = p
		}
	}
	u.people = slices.DeleteFunc(u.people, func(p *person) bool { return merged[p] })

	u.held = map[string]bool{}
	for _, p := range u.people {
		u.holdName(p)
	}
}

func (u *upgrade) redirect(from, to *person) {
	for id, p := range u.byOldID {
		if p == from {
			u.byOldID[id] = to
		}
	}
}

func (p *person) absorb(other *person) {
	p.progress = p.progress.JoinedWith(other.progress)
	p.tries = p.tries.With(other.tries)
	for game, record := range other.races {
		p.races = lists.With(p.races, game, p.races[game].JoinedWith(record))
	}
	for _, login := range other.account.Logins {
		isIt := func(own players.Login) bool {
			return own.Key == login.Key && text.Fold(own.Name) == text.Fold(login.Name)
		}
		if !slices.ContainsFunc(p.account.Logins, isIt) {
			p.account.Logins = append(p.account.Logins, login)
		}
	}
}

// holdName numbers a name that an earlier player holds too.
func (u *upgrade) holdName(p *person) {
	if !p.account.HoldsName {
		return
	}
	wanted := p.account.Name
	for number := 2; u.held[text.Fold(p.account.Name)]; number++ {
		p.account.Name = text.Numbered(wanted, number)
	}
	u.held[text.Fold(p.account.Name)] = true
}

// personCalled returns the player with an ID, and makes one who has no record from the name that went with the ID.
func (u *upgrade) personCalled(id oldID, shown string) *person {
	if p := u.byOldID[id]; p != nil {
		return p
	}

	old := oldPlayer{ID: id, Name: shown}
	if key, _, _ := strings.Cut(string(id), " "); strings.Contains(key, ":") {
		old.Key = keys.Fingerprint(key)
	}
	return u.add(old)
}

// ownerOfRun is personCalled for a run's one player, whose record should be there. It is nil if the ID is no key's.
func (u *upgrade) ownerOfRun(id oldID) *person {
	if p := u.byOldID[id]; p != nil {
		return p
	}
	key, login, isWhole := strings.Cut(string(id), " ")
	if !isWhole || !strings.Contains(key, ":") {
		return nil
	}

	p := u.personCalled(id, login)
	p.account.HoldsName = true
	u.holdName(p)
	u.log.Warn("mended the store: a run had lost its player, who has been made again",
		"name", p.account.Name, "key", key)
	return p
}
