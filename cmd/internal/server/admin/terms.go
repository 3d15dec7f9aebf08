package admin

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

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

const untilMark = " until "

// until is what follows a sanction in a line, to say when it lapses.
func until(term players.Term) string {
	if term == players.Forever {
		return ""
	}
	return fmt.Sprintf("%s%s UTC (another %s)", untilMark, term.End().Format(time.DateTime), term.Left())
}
