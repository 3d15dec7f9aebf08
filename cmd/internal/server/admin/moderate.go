package admin

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"play.example/warren/cmd/internal/server/visit"
	"play.example/warren/internal/players"
	"play.example/warren/internal/store"
	"play.example/warren/internal/text"
)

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

func (a *Admin) renamePlayer(admin *visit.Visit, argument string) (string, error) {
	who, typed, err := splitRename(argument)
	if err != nil {
		return "", err
	}
	found, err := a.findPlayer(who)
	if err != nil {
		return "", err
	}

	name, err := text.ParseName(typed)
	if err != nil {
		return "", err
	}

	was := found.Name()
	err = a.Archive.Players.ImposeName(found, name)
	if !store.TookEffect(err) {
		return "", err
	}
	a.logAction(admin, "renamed from "+was.String(), found)
	for _, v := range a.Visits.Of(found) {
		if screen := v.Screen(); screen != nil {
			screen.Announce("An admin has renamed you.")
		}
	}
	return fmt.Sprintf("renamed %s to %s\n", was, found.Name()), err
}

func (a *Admin) deletePlayer(admin *visit.Visit, who string) (string, error) {
	found, err := a.findPlayer(who)
	if err != nil {
		return "", err
	}

	answer := fmt.Sprintf("deleted %s, with all their runs and chat\n", found.Name()) + a.describeKeysLeft(found)
	a.logAction(admin, "deleted", found)
	return answer, a.Archive.Delete(found)
}

// describeKeysLeft names a player's keys, since nothing else leads to them once the player is deleted.
func (a *Admin) describeKeysLeft(p *players.Player) string {
	isBanned := a.Archive.Players.Sanctions.OnKeys(players.Ban, p.Keys()).Holds()
	var out strings.Builder
	for _, key := range p.Keys() {
		if isBanned {
			fmt.Fprintf(&out, "%s stays banned\n", key)
		} else {
			fmt.Fprintf(&out, "Their key can come back as a new player. To keep it out: admin ban %s\n", key)
		}
	}
	return out.String()
}
