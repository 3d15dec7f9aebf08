package limits

import (
	"maps"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// say puts commas in large numbers, as the manual does.
var say = message.NewPrinter(language.English).Sprintf

func sayRate(r Rate) string {
	if r.PerSecond < 1 {
		return say("%d, then one every %v s", r.Burst, 1/r.PerSecond)
	}
	return say("%d, then %v a second", r.Burst, r.PerSecond)
}

func sayIncome(i Income) string {
	return say("%d ms, then %d ms a second", i.Saved.Milliseconds(), i.PerSecond.Milliseconds())
}

func seconds(d time.Duration) string { return say("%v s", d.Seconds()) }

// manualRows gives the second column of the manual's table by its first.
var manualRows = map[string]string{
	"Connections":                      say("`--max-sessions`; `--max-sessions-per-ip` (%d) from an address", Class),
	"New connections from an address":  sayRate(Connections),
	"HTTP requests from an address":    sayRate(Requests),
	"HTTP connections not yet playing": say("%d from an address", Pending),
	"Logging in":                       say("%s, and %d keys", seconds(Login), LoginKeys),
	"Commands on a connection":         say("%d at once, of %d bytes each", Consoles, CommandBytes),
	"Answering the server":             say("%s for a write, %s if others wait", seconds(Stall), seconds(RollCall)),
	"KiB from a connection":            sayRate(Rate{Burst: Bytes.Burst >> 10, PerSecond: Bytes.PerSecond / 1024}),
	"Keys and clicks":                  sayRate(Presses),
	"One paste or message":             say("%d KiB", MessageBytes>>10),
	"CPU time of a connection":         sayIncome(DefaultShares.Connection),
	"CPU time of an address":           sayIncome(DefaultShares.Address),
	"Memory of an address":             say("%d MiB", DefaultShares.Memory>>20),
	"Rounds started from an address":   sayRate(Rounds),
	"Wrong codes from an address":      sayRate(Guesses),
	"Chat or new names from a player":  sayRate(Remarks),
	"A line of chat":                   say("%d characters", ChatLength),
	"A room":                           say("%d racers and %d watchers", Racers, Watchers),
	"A run":                            say("%d moves", Moves),
	"A player":                         say("%d rooms and %d keys", RoomsPerPlayer, KeysPerPlayer),
	"A key":                            say("%d players", PlayersPerKey),
	"Rooms with nobody connected":      say("%d from an address, and %d in all", DesertedPerAddress, Deserted),
	"Players kept":                     say("`--max-players`, %d guests and %d teams", Guests, Teams),
	"Leaderboards of single seeds":     say("%d, with %d rows in all", SeedLeaderboards, SeedRows),
	"Replays":                          say("%d MiB", ReplayBytes>>20),
	"Challenges": say("%d days, %d of a player's and %d in all",
		int(ChallengeKept.Hours()/24), ChallengesPerPlayer, Challenges),
	"News":          say("%d items for a player, and %d in all", NewsPerPlayer, NewsItems),
	"Rivals":        say("%d for a player, and %d pairs in all", RivalsPerPlayer, Rivalries),
	"Rooms' events": say("%d MiB", ReportBytes>>20),
}

func read(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func TestTheManualPrintsTheTable(t *testing.T) {
	_, section, _ := strings.Cut(read(t, "../../docs/hosting.md"), "\n## Limits\n")
	_, table, _ := strings.Cut(section, "| --- | --- | --- |\n")
	table, _, _ = strings.Cut(table, "\n\n")

	unprinted := maps.Clone(manualRows)
	for row := range strings.Lines(table) {
		cells := strings.Split(strings.TrimPrefix(row, "| "), " | ")
		if what, limit := cells[0], cells[1]; limit != manualRows[what] {
			t.Errorf("%s: the manual has %q, and the code %q", what, limit, manualRows[what])
		}
		delete(unprinted, cells[0])
	}
	if len(unprinted) > 0 {
		t.Errorf("the manual lacks %q", unprinted)
	}
}

func TestEveryLimitHasARow(t *testing.T) {
	rows := read(t, "table_test.go")
	for _, limit := range regexp.MustCompile(`([A-Z]\w+) += `).FindAllStringSubmatch(read(t, "table.go"), -1) {
		if !regexp.MustCompile(`[( ]` + limit[1] + `[,).>]`).MatchString(rows) {
			t.Errorf("no row of the manual has %s", limit[1])
		}
	}
}
