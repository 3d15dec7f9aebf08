package admin

import (
	"context"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"play.example/warren/cmd/internal/server/visit"
	"play.example/warren/internal/players"
)

const (
	day         = 24 * time.Hour
	longestTime = 3650 * day
)

var (
	// forFlag matches --for, which a phone may turn into a dash, with its time. WHO comes before it or after.
	forFlag = regexp.MustCompile(`(?i)(?:^| )(?:--?|—|–)for(?:[ =]|$)['"]?` +
		`((?:[\d.]+ ?(?:` + unitWords + `) ?)+\b|.*)['"]?`)
	amount = regexp.MustCompile(`(?i)(\d+(?:\.\d+)?) ?(` + unitWords + `) ?`)
	units  = map[string]time.Duration{"s": time.Second, "m": time.Minute, "h": time.Hour, "d": day, "w": 7 * day}
)

const unitWords = `seconds?|secs?|s|minutes?|mins?|m|hours?|hrs?|h|days?|d|weeks?|w`

// parseTime reads a length of time as people type it, such as 90m, 1h30m, 1d or 2 hours.
func parseTime(typed string) (time.Duration, error) {
	var seconds float64
	for _, match := range amount.FindAllStringSubmatch(typed, -1) {
		number, _ := strconv.ParseFloat(match[1], 64) // One that is too large is infinite, and refused below.
		seconds += number * units[strings.ToLower(match[2][:1])].Seconds()
	}
	if amount.ReplaceAllString(typed, "") != "" || seconds < 1 || seconds > longestTime.Seconds() {
		return 0, fmt.Errorf("%q is no time from a second to ten years: give one such as 90m, 2h or 1d", typed)
	}
	return time.Duration(seconds) * time.Second, nil
}

// cutTerm reads "WHO [--for TIME]".
func cutTerm(argument string) (who string, term players.Term, err error) {
	match := forFlag.FindStringSubmatch(argument)
	if match == nil {
		return argument, players.Forever, nil
	}
	length, err := parseTime(match[1])
	who = strings.TrimSpace(strings.Replace(argument, match[0], " ", 1))
	return unquote(who), players.TermOf(length), err
}

// forTerm returns the command that runs on its WHO, for the time that it is given.
func forTerm(run func(*Admin, *visit.Visit, target, players.Term) (string, error)) adminFunc {
	return func(a *Admin, admin *visit.Visit, argument string) (string, error) {
		who, term, err := cutTerm(argument)
		if err != nil {
			return "", err
		}
		found, err := a.findTarget(who)
		if err != nil {
			return "", err
		}
		return run(a, admin, found, term)
	}
}

const untilMark = " until "

// until is what follows a sanction in a line, to say when it lapses.
func until(term players.Term) string {
	if term == players.Forever {
		return ""
	}
	return fmt.Sprintf("%s%s UTC (another %s)", untilMark, term.End().Format(time.DateTime), term.Left())
}

// LapseSanctions clears each sanction away when its time is up, until ctx is done.
// A sanction stops holding by the clock alone. This is for the store, and for menus that are open.
func (a *Admin) LapseSanctions(ctx context.Context) {
	for {
		var lapsed <-chan time.Time
		if next := a.nextLapse(); next != players.Forever {
			lapsed = time.After(time.Until(next.End()))
		}
		if err := a.Archive.Players.Sanctions.DropLapsed(); err != nil {
			a.Log.Warn("a sanction has lapsed, but is still in the store", "err", err)
		}

		select {
		case <-ctx.Done():
			return
		case <-a.TermsChanged:
		case <-lapsed:
			a.noteSanctions()
		}
	}
}

func (a *Admin) nextLapse() players.Term {
	next := players.Forever
	for _, sanction := range a.Archive.Players.Sanctions.List() {
		next = min(next, sanction.Term())
	}
	for _, v := range a.Visits.All() {
		if term := v.GuestMute(); term.Holds() {
			next = min(next, term)
		}
	}
	return next
}
