package scores

import (
	"fmt"
	"slices"
	"time"

	"play.example/warren/internal/players"
	"play.example/warren/keys"
)

// PlayerNamed finds whom a name on a leaderboard stands for, and Players.Name gives its exact spelling.
// A name that no player with a key holds may be a guest's, since a shell would expand the mark.
// Of several guests it finds the newest. The player's ID and key must not be shown.
//
// A login name is not known here until its first result, so before that only the viewer can be found by it.
func (s *Scores) PlayerNamed(name players.Name, viewer keys.Player) (keys.Player, error) {
	if account := s.Players.AccountNamed(name.Text); account != nil && !name.Guest {
		return keys.Player{ID: account.ID, Key: account.Key, Login: account.Name}, nil
	}

	own := s.Players.Name(viewer)
	if own.Folded() == name.Folded() && !viewer.Guest() {
		return viewer, nil
	}

	s.mu.RLock()
	defer s.mu.RUnlock()
	wanted := players.Name{Text: name.Text, Guest: true}.Folded()
	for _, guest := range slices.Backward(s.guests) {
		if shown := guest.account.ShownName(); shown.Folded() == wanted {
			return keys.Player{ID: guest.account.ID, Login: shown.Text}, nil
		}
	}
	if own.Folded() == wanted {
		return viewer, nil
	}
	return keys.Player{}, fmt.Errorf("nobody called %q has a result yet: check the name, or wait for one", name)
}

// OffersReplay reports whether a run has a replay that the viewer may see.
func (s *Scores) OffersReplay(id RunID, viewer keys.Player) bool {
	s.mu.RLock()
	defer s.mu.RUnlock()
	r := s.runs[id]
	return r != nil && s.whyNoReplay(r, viewer, s.firstOpenDay(r.game(), DayOf(time.Now()))) == nil
}
