package scores

import (
	"strings"

	"play.example/warren/internal/players"
	"play.example/warren/keys"
)

// On a full disk, the release that introduced format 2 could write only part of a link,
// an unlink or a claim. The loader completes those.

// ownerOfRun returns the player that a stored run names, and remakes one whose record
// was never written. It returns nil if the ID is no key's.
func (l *loader) ownerOfRun(id keys.PlayerID) *player {
	s := l.scores
	if p := s.byID[id]; p != nil {
		return p
	}

	key, login, isWhole := strings.Cut(string(id), " ")
	if !isWhole || !strings.Contains(key, ":") {
		return nil
	}
	who := s.Players.Resolve(keys.Player{ID: id, Key: keys.Fingerprint(key), Login: login})
	if p := s.byID[who.ID]; p != nil {
		return p
	}

	record := playerRecord{Account: players.Account{ID: id, Key: who.Key, Name: login}}
	s.Players.ClaimName(&record.Account)
	s.Log.Warn("mended the store: a run had lost its player, who has been made again", "name", record.Name, "key", key)
	l.mended = append(l.mended, id)
	return s.install(record)
}

// finishLinks stores the players who were made again, and merges each who is still stored
// beside the player that they were linked to.
func (l *loader) finishLinks() {
	s := l.scores
	for _, id := range l.mended {
		s.queuePlayer(s.byID[id].record())
	}

	for _, p := range s.byID {
		for _, login := range p.account.Linked {
			if joiner := s.byID[login.ID]; joiner != nil && joiner != p {
				s.Log.Warn("mended the store: a link was half written, and has been completed",
					"name", p.account.Name, "key", login.Key)
				s.changeMemory(s.queueMerge(p.record(), joiner, nil))
			}
		}
	}
}
