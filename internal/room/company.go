package room

import (
	"slices"
	"sync"

	"play.example/warren/games"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/players"
	"play.example/warren/internal/room/roster"
	"play.example/warren/internal/wake"
)

// Company is the people who are playing in one quick match. Nobody in any other room is ever shown as company.
type Company struct {
	Game   games.Game
	People []Companion // in order of arrival, and never none

	code Code
}

// Companion is a person in a quick match who is connected, and is not sitting out.
type Companion struct {
	Player *players.Player
	Name   players.Name
	// Muted must be asked before the name is shown.
	Muted func() error
}

// Companies is the Company of each quick match. It is safe for concurrent use.
type Companies struct {
	changed *wake.Topic

	mu  sync.Mutex
	all []Company // Readers share it, so it is replaced.
}

// List has the quick matches that people are playing in. The caller must not change it.
func (cs *Companies) List() []Company {
	cs.mu.Lock()
	defer cs.mu.Unlock()
	return cs.all
}

// update takes a company that has no people off the list.
func (cs *Companies) update(latest Company) {
	cs.mu.Lock()
	defer cs.mu.Unlock()
	isSameRoom := func(c Company) bool { return c.code == latest.code }
	isSame := func(a, b Companion) bool { return a.Player == b.Player && a.Name == b.Name }
	isNews := !slices.EqualFunc(lists.First(cs.all, isSameRoom).People, latest.People, isSame)

	// The same people may have new connections, which answer for their mutes from now on.
	all := slices.Clone(cs.all)
	if at := slices.IndexFunc(all, isSameRoom); at >= 0 {
		all[at] = latest
	} else {
		all = append(all, latest)
	}
	cs.all = slices.DeleteFunc(all, func(c Company) bool { return len(c.People) == 0 })
	if isNews {
		cs.changed.Publish()
	}
}

// showCompany tells the lobby who is playing, if the room is a quick match. A person with two seats counts once.
func (r *room) showCompany() {
	if !r.kind.Rolls {
		return
	}
	company := Company{Game: r.planner.Setup().Rules.Game(), code: r.code}
	for _, e := range lists.Where(r.roster.Field(), (*roster.Entrant).Connected) {
		player := e.Player()
		if !slices.ContainsFunc(company.People, func(c Companion) bool { return c.Player.Is(player) }) {
			companion := Companion{Player: player, Name: player.Name(), Muted: e.Visitor().Muted}
			company.People = append(company.People, companion)
		}
	}
	r.lobby.Companies.update(company)
}
