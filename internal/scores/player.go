package scores

import (
	"maps"
	"sort"

	"play.example/warren/games"
	"play.example/warren/internal/players"
	"play.example/warren/internal/text"
	"play.example/warren/keys"
)

// card is all that is kept of a player besides their runs, as it is stored.
type card struct {
	ID       keys.PlayerID    `json:"id"`
	Key      keys.Fingerprint `json:"key,omitempty"`
	Since    uint64           `json:"since"` // Scores.seq when the card was made
	Name     string           `json:"name"`
	Holds    bool             `json:"holds,omitempty"` // the name; until then it is only a wish
	Settings players.Settings `json:"settings,omitzero"`

	Attempts  map[games.Name]Day  `json:"attempts,omitempty"` // the latest daily that was shown
	Streak    int                 `json:"streak,omitempty"`
	StreakDay Day                 `json:"streakDay,omitempty"`
	Races     map[games.Name]form `json:"races,omitempty"`
}

// shownName undoes how a guest's name is stored, which is with its mark.
func (c *card) shownName() players.Name { return players.ParseName(c.Name) }

type player struct {
	card
	runs []*run // oldest first
}

// cardFor returns a copy of the player's card to change, or a new one. The caller
// holds s.writing, and not s.mu.
func (s *Scores) cardFor(who keys.Player) (card, error) {
	if p := s.players[who.ID]; p != nil {
		c := p.card
		c.Attempts = maps.Clone(c.Attempts)
		c.Races = maps.Clone(c.Races)
		return c, nil
	}

	if !who.Guest() {
		if len(s.byKey[who.Key]) >= players.NamesPerKey {
			return card{}, players.ErrTooManyNames
		}
		if !s.makeRoom() {
			return card{}, players.ErrFull
		}
	}
	return card{ID: who.ID, Key: who.Key, Since: s.seq, Name: who.Login}, nil
}

// install makes c its player's card, and keeps the indexes in step.
func (s *Scores) install(c card) *player {
	p := s.players[c.ID]
	if p == nil {
		p = new(player)
		s.players[c.ID] = p
		if c.Key == "" {
			s.guests = append(s.guests, p)
		} else {
			s.byKey[c.Key] = append(s.byKey[c.Key], p)
		}
	}
	if p.Name != c.Name || p.Holds != c.Holds {
		if p.Holds {
			delete(s.names, text.Fold(p.Name))
		}
		if c.Holds {
			s.names[text.Fold(c.Name)] = p
		}
	}
	for game, f := range p.Races {
		s.races[game].remove(f.place())
	}
	for game, f := range c.Races {
		s.races[game].add(f.place(), p)
	}
	s.snapshot.saveCard(p)
	p.card = c
	s.reconsider(p)
	return p
}

// change edits a player's card and commits it.
func (s *Scores) change(who keys.Player, edit func(*card)) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	c, err := s.cardFor(who)
	if err != nil {
		return err
	}
	edit(&c)
	s.store.putCard(c)
	return s.commit(func() { s.install(c) })
}

func (s *Scores) claimName(c *card) {
	if c.Key != "" && !c.Holds {
		c.Name, c.Holds = s.freeName(c.Name, c.ID), true
	}
}

// freeName returns wish, with a number after it if another player holds it.
func (s *Scores) freeName(wish string, id keys.PlayerID) string {
	free := func(name string) bool {
		p := s.names[text.Fold(name)]
		return p == nil || p.ID == id
	}
	if free(wish) {
		return wish
	}
	// Thousands log in as "root", so the number is found by bisection.
	limit := 2
	for !free(text.Numbered(wish, limit)) {
		limit *= 2
	}
	return text.Numbered(wish, 2+sort.Search(limit-2, func(i int) bool { return free(text.Numbered(wish, 2+i)) }))
}

// Name returns the name under which the player is shown.
func (s *Scores) Name(who keys.Player) players.Name {
	if who.Guest() {
		return players.Name{Text: who.Login, Guest: true}
	}
	s.mu.RLock()
	defer s.mu.RUnlock()
	if p := s.players[who.ID]; p != nil && p.Holds {
		return p.shownName()
	}
	return players.Name{Text: s.freeName(who.Login, who.ID)}
}

// Rename gives a player with a key a cleaned name, numbered if another holds it.
func (s *Scores) Rename(who keys.Player, name string) error {
	return s.change(who, func(c *card) { c.Name, c.Holds = s.freeName(name, c.ID), true })
}

// Settings returns the player's settings.
func (s *Scores) Settings(who keys.Player) players.Settings {
	s.mu.RLock()
	defer s.mu.RUnlock()
	if p := s.players[who.ID]; p != nil {
		return p.Settings
	}
	return players.Settings{}
}

// SetSettings keeps the settings of a player with a key.
func (s *Scores) SetSettings(who keys.Player, settings players.Settings) error {
	return s.change(who, func(c *card) { c.Settings = settings })
}
