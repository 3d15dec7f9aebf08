package server

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/players"
	"play.example/warren/internal/store"
	"play.example/warren/internal/text"
	"play.example/warren/keys"
)

// visitEndWait is how long a deletion waits for the player's visits to end.
const visitEndWait = 3 * time.Second

var (
	// twoWords matches two words, of which either may be quoted, with or without "to" between them.
	twoWords = regexp.MustCompile(`^("[^"]+"|'[^']+'|\S+) (?:(?i:to) )?("[^"]+"|'[^']+'|\S+)$`)
	wordTo   = regexp.MustCompile(` (?i:to) `)
)

// splitRename reads "PLAYER to NAME". The admin's shell has usually taken any quotes away,
// so the word "to" is what parts two names with spaces.
func splitRename(argument string) (who, name string, err error) {
	forgotName := strings.HasSuffix(strings.ToLower(argument), " to")
	if match := twoWords.FindStringSubmatch(argument); match != nil && !forgotName {
		return unquote(match[1]), unquote(match[2]), nil
	}
	if parts := wordTo.Split(argument, -1); len(parts) == 2 {
		return unquote(parts[0]), unquote(parts[1]), nil
	}
	return "", "", errors.New(`usage: admin rename PLAYER to NAME. If a name has the word "to", quote both names`)
}

func (s *Server) renamePlayer(admin *visit, argument string) (string, error) {
	who, typed, err := splitRename(argument)
	if err != nil {
		return "", err
	}
	found, err := s.findPlayer(who)
	if err != nil {
		return "", err
	}

	name := players.Name{Text: text.Name(typed), Guest: found.player.Guest()}
	if name.Text == "" {
		return "", errors.New("a name needs a letter or two")
	}
	if width := frame.Width(typed); width > text.NameWidth {
		return "", fmt.Errorf("%q takes %d columns: use at most %d", typed, width, text.NameWidth)
	}

	// The first rename finds out whether the name is free.
	if err := s.config.Scores.Rename(found.player, name.Text); !store.TookEffect(err) {
		return "", err
	}
	for _, v := range s.listVisitsOf(found.player.ID) {
		if screen := v.screen.Load(); screen != nil {
			screen.Rename(name)
		}
	}
	s.lobby.Rename(found.player.ID, name)

	// The second covers the runs and results that rooms recorded under the old name meanwhile.
	err = s.config.Scores.Rename(found.player, name.Text)
	s.sentAway.rename(found.player.ID, name.String())
	s.logAction(admin, "renamed to "+name.String(), found)
	return fmt.Sprintf("renamed %s to %s\n", found.name(), name), err
}

func (s *Server) deletePlayer(admin *visit, who string) (string, error) {
	found, err := s.findPlayer(who)
	if err != nil {
		return "", err
	}
	id := found.player.ID
	answer := fmt.Sprintf("deleted %s, with all their runs and chat\n", found.name())
	answer += s.describeKeysLeft(found.player)

	// Whatever could still record a run must stop first, or the run would bring the player back.
	s.endVisitsOfDeleted(id, admin)
	s.awaitVisitsOf(id, admin)
	s.lobby.Forget(id)
	err = s.config.Scores.Delete(found.player)
	s.endVisitsOfDeleted(id, admin) // They may have connected again meanwhile.

	s.sentAway.remove(id)
	s.logAction(admin, "deleted", found)
	return answer, err
}

// describeKeysLeft names a player's keys, since nothing else leads to them once the player is deleted.
func (s *Server) describeKeysLeft(who keys.Player) string {
	var out strings.Builder
	for _, key := range s.config.Scores.Players.KeysOf(who) {
		if s.access.Load().keys[players.Sanction{Penalty: players.Ban, Target: string(key)}] {
			fmt.Fprintf(&out, "%s stays banned\n", key)
		} else {
			fmt.Fprintf(&out, "Their key can come back as a new player. To keep it out: admin ban %s\n", key)
		}
	}
	return out.String()
}

// awaitVisitsOf waits a short while for all but one of a player's visits to end.
func (s *Server) awaitVisitsOf(player keys.PlayerID, except *visit) {
	timeout := time.After(visitEndWait)
	for _, v := range s.listVisitsOf(player) {
		if v == except {
			continue
		}
		select {
		case <-v.finished:
		case <-timeout:
			return
		}
	}
}
