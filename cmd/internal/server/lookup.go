package server

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/players"
	"play.example/warren/internal/text"
	"play.example/warren/keys"
)

const (
	// namePrefix marks a name that would otherwise be read as a number or an address.
	namePrefix = "name:"
	// tagPrefix begins a tag, which stands for exactly one player.
	tagPrefix = "player:"
	// maxSentAway is how many kicked or banned players are remembered.
	maxSentAway = 1000
)

// knownPlayer is somebody whom an admin can name.
type knownPlayer struct {
	player keys.Player
	names  []string // A guest may be online under one name, and on the leaderboards under another.
	visit  *visit   // nil unless they are online
}

func (p knownPlayer) name() string {
	if len(p.names) == 0 {
		return p.player.Login
	}
	return p.names[0]
}

func (p knownPlayer) canBeSanctioned() bool { return p.visit != nil || !p.player.Guest() }

// tagOf returns a player's tag. It is a hash, because a guest's ID holds their ticket.
func tagOf(id keys.PlayerID) string {
	hash := sha256.Sum256([]byte(id))
	return fmt.Sprintf("%s%x", tagPrefix, hash[:6])
}

// sentAway remembers who was last kicked or banned. Somebody who only chatted has no
// account, and without this an admin could not name them to delete that chat.
type sentAway struct {
	mu      sync.Mutex
	players []knownPlayer
}

func (a *sentAway) add(who keys.Player, name string) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.players = append(a.players, knownPlayer{player: who, names: []string{name}})
	a.players = a.players[max(0, len(a.players)-maxSentAway):]
}

func (a *sentAway) remove(id keys.PlayerID) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.players = slices.DeleteFunc(a.players, func(p knownPlayer) bool { return p.player.ID == id })
}

func (a *sentAway) rename(id keys.PlayerID, name string) {
	a.mu.Lock()
	defer a.mu.Unlock()
	for i, p := range a.players {
		if p.player.ID == id {
			a.players[i].names = []string{name}
		}
	}
}

func (a *sentAway) list() []knownPlayer {
	a.mu.Lock()
	defer a.mu.Unlock()
	return slices.Clone(a.players)
}

// knownPlayers lists each player once: those who are online, those with an account, and those lately sent away.
func (s *Server) knownPlayers() []knownPlayer {
	var known []knownPlayer
	indexOf := map[keys.PlayerID]int{}
	add := func(p knownPlayer) {
		if i, listed := indexOf[p.player.ID]; listed {
			known[i].names = slices.Concat(known[i].names, p.names)
			return
		}
		indexOf[p.player.ID] = len(known)
		known = append(known, p)
	}

	for _, v := range s.listVisits() {
		add(knownPlayer{player: v.player(), names: []string{s.nameOf(v)}, visit: v})
	}

	directory := s.config.Scores.Players
	for _, account := range directory.Accounts() {
		p := knownPlayer{player: keys.Player{ID: account.ID, Key: account.Key, Login: account.ShownName().Text}}
		if account.Guest() || account.HoldsName {
			p.names = []string{account.Name}
		}
		add(p)
	}

	for _, p := range s.sentAway.list() {
		_, listed := indexOf[directory.Resolve(p.player).ID]
		nameIsHeld := directory.AccountNamed(p.name()) != nil
		if nameIsHeld {
			p.names = nil
		}
		if !listed {
			add(p)
		}
	}
	return known
}

// namesByKey returns the names of the known players whom each key can log in as.
func (s *Server) namesByKey() map[keys.Fingerprint][]string {
	names := map[keys.Fingerprint][]string{}
	for _, p := range s.knownPlayers() {
		for _, key := range s.config.Scores.Players.KeysOf(p.player) {
			names[key] = append(names[key], p.name())
		}
	}
	return names
}

func (s *Server) playersWhere(matches func(knownPlayer) bool) []knownPlayer {
	return slices.DeleteFunc(s.knownPlayers(), func(p knownPlayer) bool { return !matches(p) })
}

// playersCalled returns the players who have a tag or a name. A guest's mark may be left out,
// since a shell would expand it, unless a player with a key has that name.
func (s *Server) playersCalled(who string) []knownPlayer {
	if tag := strings.ToLower(who); strings.HasPrefix(tag, tagPrefix) {
		return s.playersWhere(func(p knownPlayer) bool { return tagOf(p.player.ID) == tag })
	}

	name := who
	if strings.HasPrefix(strings.ToLower(who), namePrefix) {
		name = unquote(who[len(namePrefix):])
	}
	if exact := s.playersShownAs(name); len(exact) > 0 {
		return exact
	}
	return s.playersShownAs(players.GuestMark + name)
}

func (s *Server) playersShownAs(name string) []knownPlayer {
	folded := text.Fold(name)
	return s.playersWhere(func(p knownPlayer) bool {
		return slices.ContainsFunc(p.names, func(shown string) bool { return text.Fold(shown) == folded })
	})
}

// findPlayer reads the PLAYER of an admin command.
func (s *Server) findPlayer(who string) (knownPlayer, error) {
	if fingerprintPattern.MatchString(who) {
		return onlyPlayer(who, s.playersWhere(func(p knownPlayer) bool {
			return slices.Contains(s.config.Scores.Players.KeysOf(p.player), keys.Fingerprint(who))
		}))
	}

	// A number may be a name too, and a guess could delete the wrong player.
	matches := s.playersCalled(who)
	if v := s.visitNumbered(who); v != nil {
		matches = slices.DeleteFunc(matches, func(p knownPlayer) bool { return p.player.ID == v.player().ID })
		matches = append(matches, knownPlayer{player: v.player(), names: []string{s.nameOf(v)}, visit: v})
	}
	return onlyPlayer(who, matches)
}

// ambiguousError says that an admin's words fit several players.
type ambiguousError struct {
	who     string
	choices []knownPlayer
}

func (e *ambiguousError) Error() string {
	return fmt.Sprintf("several players are %q, so nothing was done: give one of the tags above instead", e.who)
}

func onlyPlayer(who string, matches []knownPlayer) (knownPlayer, error) {
	switch len(matches) {
	case 0:
		return knownPlayer{}, fmt.Errorf("found no player %q: give a name, or a number from admin who", who)
	case 1:
		return matches[0], nil
	default:
		return knownPlayer{}, &ambiguousError{who: who, choices: matches}
	}
}

// listChoices gives each player's tag, and enough to tell them from their namesakes.
func (s *Server) listChoices(choices []knownPlayer) string {
	var out strings.Builder
	for _, p := range choices {
		presence := "offline"
		if p.visit != nil {
			presence = fmt.Sprintf("number %d, from %s", p.visit.id, p.visit.client.addr)
		}
		fmt.Fprintf(&out, "%s  %s  %s; %s\n", tagOf(p.player.ID), padName(p.name()), presence, s.latestFinish(p))
	}
	return out.String()
}

func (s *Server) latestFinish(p knownPlayer) string {
	for _, run := range s.config.Scores.Recent(p.player) {
		if run.State == games.Won {
			began := run.Began.UTC().Format(time.DateTime)
			return fmt.Sprintf("%s on %s at %s", text.Time(run.Time), run.Leaderboard.Name(), began)
		}
	}
	return "no recent finish"
}
