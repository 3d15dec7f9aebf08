package admin

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/players"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/store"
	"play.example/warren/internal/text"
)

// records has the commands about what is kept of players.
type records struct{ finder }

func (r records) listRuns(o *order) error {
	for _, p := range r.playersCalled(o.argument) {
		for _, run := range r.Archive.Scores.Runs(p) {
			if run.State == games.Won {
				began := run.Began.UTC().Format(time.DateTime)
				o.say("%s  %s  %10s  %s\n", run.ID, began, text.Time(run.Time), run.Leaderboard.Name())
			}
		}
	}

	if o.answer.Len() == 0 {
		return fmt.Errorf("%q has no finished runs: give the name as the leaderboard shows it", o.argument)
	}
	return nil
}

func (r records) removeRun(o *order) error {
	id, err := scores.ParseRunID(o.argument)
	if err != nil {
		return err
	}
	if err := r.Archive.Scores.Remove(id); err != nil {
		return err
	}
	o.say("removed\n")
	return nil
}

func (r records) backUp(o *order) error {
	if o.admin.HasTerminal() {
		return errors.New("a terminal would corrupt the backup: leave out -t, and redirect the output to a file")
	}
	return r.Archive.Backup(o.admin)
}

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

func (r records) rename(o *order) error {
	who, typed, err := splitRename(o.argument)
	if err != nil {
		return err
	}
	found, err := r.findPlayer(who)
	if err != nil {
		return err
	}

	name, err := text.ParseName(typed)
	if err != nil {
		return err
	}

	was := found.Name()
	err = r.Archive.Players.ImposeName(found, name)
	if !store.TookEffect(err) {
		return err
	}
	o.logAction("renamed from "+was.String(), found)
	for _, v := range r.Visits.Of(found) {
		if screen := v.Screen(); screen != nil {
			screen.Announce("An admin has renamed you.")
		}
	}
	o.say("renamed %s to %s\n", was, found.Name())
	return err
}

func (r records) delete(o *order) error {
	found, err := r.findPlayer(o.argument)
	if err != nil {
		return err
	}
	o.say("deleted %s, with all their runs and chat\n", found.Name())

	// Their keys are named, since nothing else leads to them once the player is deleted.
	isBanned := r.Archive.Players.Sanctions.OnKeys(players.Ban, found.Keys()).Holds()
	for _, key := range found.Keys() {
		if isBanned {
			o.say("%s stays banned\n", key)
		} else {
			o.say("Their key can come back as a new player. To keep it out: admin ban %s\n", key)
		}
	}
	o.logAction("deleted", found)
	return r.Archive.Delete(found)
}

// issueLinkCode makes a link code for a player who has lost their key.
func (r records) issueLinkCode(o *order) error {
	found, err := r.findPlayer(o.argument)
	if err != nil {
		return err
	}
	if found.Guest() {
		return fmt.Errorf("%s is a guest, with no key to replace: a guest claims their results with their ticket",
			found.Name())
	}

	directory := r.Archive.Players
	oldKeys := target{keys: found.Keys()}.stored()
	for _, sanction := range directory.Sanctions.List() {
		if slices.Contains(oldKeys, sanction.Target) {
			return fmt.Errorf("%s cannot gain a key during a %s: lift it first, with: admin un%[2]s %s",
				found.Name(), sanction.Penalty, sanction.Target)
		}
	}

	issuer := players.Issuer{Player: found, Sponsor: lists.First(found.Keys(), r.Gate.Allows)}
	code, err := directory.Codes.Issue(issuer)
	if err != nil {
		return err
	}
	o.logAction("made a link code", found)

	invite := o.admin.Invite
	o.say("Pass this line to %s, to run with their new key and the login name that they play with:\n", found.Name())
	o.say("  %s\n", invite.TextLine("link "+code.String()))
	o.say("It works once, for ten minutes. Whoever runs it becomes %s, so be sure who is asking.\n\n", found.Name())

	o.say("The lost key works until they unlink it, so they should then run the line for that key:\n")
	for _, key := range oldKeys {
		o.say("  %s\n", invite.TextLine("unlink "+key))
	}
	if r.Gate.IsPrivate() {
		o.say("\nA link gives no place on the allow list: add their new key to --allow-keys first.\n")
		browsers := "A browser that enters the code gets in only until the lost key is unlinked or leaves the list."
		if issuer.Sponsor == "" {
			browsers = "None of their keys is on the list, so the code will not let a browser in."
		}
		o.say("%s\n", browsers)
	}
	return nil
}
