package simulation

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"play.example/warren/games"
	"play.example/warren/games/maze"
)

type invariantName string

const (
	onePersonHasOneRow      invariantName = "one person has one row"
	everyoneAgrees          invariantName = "every screen and export agrees"
	noSecretIsShown         invariantName = "no hidden seed or other's ticket is shown"
	noTraceIsLeft           invariantName = "the removed and the deleted leave no name"
	theMutedChooseNoName    invariantName = "the muted choose no name"
	whatIsSaidToBeSavedIs   invariantName = "what is said to be saved survives a restart"
	theStoreOpens           invariantName = "the store opens"
	nothingIsLost           invariantName = "nobody loses a try, a game or a result but by their own act"
	keptRoomsAreTheirOwners invariantName = "a kept room is its owner's"
	nothingPanics           invariantName = "nothing panics"
)

// invariants are checked after every step. Those that only some steps can break are checked by their actions.
var invariants = []func(*world, sights){
	(*world).checkNothingPanicked,
	(*world).checkDevicesAreWhoTheyWere,
	(*world).checkNamesAreCurrent,
	(*world).checkTheRemovedAreGone,
	(*world).checkOneRowEach,
	(*world).checkTimesAreKept,
	(*world).checkStandingsAgree,
	(*world).checkTicketsStayPrivate,
	(*world).checkSeedsStayHidden,
	(*world).checkEventsAreOnlyAdded,
	(*world).checkRoomsAreTheirOwners,
	(*world).checkTalliesMirror,
	(*world).checkProgramIsUnranked,
}

var (
	coinedNames = regexp.MustCompile(`Zq\d{3}x`)
	tickets     = regexp.MustCompile(`claim (\w{4}-\w{4}-\w{4}-\w{4})`)
	seedsNamed  = regexp.MustCompile(`seed(?: |":")([0-9a-z]{13})\b`)
)

// sights are all that can be seen at one moment.
type sights struct {
	screens      map[*window]string
	exports      []string
	leaderboards map[string][]row
	results      map[roomName]results
	seasons      map[roomName]string // empty for a room that is not kept
	openRooms    string
}

type row struct {
	Rank, Points int
	Name         string
	Guest        bool
}

type results struct {
	Event     int
	Over      bool
	Rounds    []struct{ Running bool }
	Standings []row
}

func (r results) points() (all []int) {
	for _, row := range r.Standings {
		all = append(all, row.Points)
	}
	return all
}

func (r results) isRunning() bool { return len(r.Rounds) > 0 && r.Rounds[len(r.Rounds)-1].Running }

func (w *world) look() sights {
	seen := sights{
		screens:      map[*window]string{},
		leaderboards: map[string][]row{},
		results:      map[roomName]results{},
		seasons:      map[roomName]string{},
	}
	for _, v := range w.windows {
		seen.screens[v] = v.text()
	}

	for _, name := range []string{"maze/medium", "daily/maze", "races/maze"} {
		var page struct{ Entries []row }
		printed := w.runAsAdmin("leaderboard --json " + name)
		decode(printed, &page)
		seen.leaderboards[name] = page.Entries
		seen.exports = append(seen.exports, printed.text())
	}
	for room := range w.rooms {
		var found results
		printed := w.runAsAdmin("results --json " + string(room))
		decode(printed, &found)
		seen.results[room] = found
		if season := w.runAsAdmin("season --json " + string(room)); season.succeeded {
			seen.seasons[room] = season.text()
		}
		seen.exports = append(seen.exports, printed.text(), seen.seasons[room])
	}

	seen.openRooms = w.runAsAdmin("admin rooms").text()
	for room, facts := range w.rooms {
		if !strings.Contains(seen.openRooms, string(room)) {
			// A room that opens under the name is a new one.
			facts.removed = nil
			facts.hosts = nil
			facts.firstEvent = seen.results[room].Event + 1
		}
	}
	return seen
}

func (w *world) checkNothingPanicked(sights) {
	if logged := w.server.log.String(); strings.Contains(logged, "panic") {
		violate(nothingPanics, "%s", logged)
	}
}

func (w *world) checkDevicesAreWhoTheyWere(sights) {
	playerCalled := map[string]playerNumber{}
	for i, player := range w.told.playerOn {
		d := deviceNumber(i)
		if player == 0 || d.is(guest) {
			continue
		}

		var who struct{ Name, Fingerprint string }
		asked := w.run(d, "whoami --json")
		if decode(asked, &who) == w.told.isUnder(w.told.banned, d) {
			violate(whatIsSaidToBeSavedIs, "%s is wrongly let in or kept out: %s", devices[d].label, asked.text())
		}
		if !asked.succeeded {
			continue
		}
		w.fingerprints[d] = who.Fingerprint

		name := w.told.players[player].name
		if coinedName(coinedNames.FindString(who.Name)) != name {
			violate(everyoneAgrees, "%s was %q, and is now %q", devices[d].label, name, who.Name)
		}
		// Those who have chosen no name may be offered the same one, unless their logins differ.
		if other := playerCalled[who.Name]; other != 0 && other != player && !strings.HasPrefix(who.Name, "player") {
			violate(onePersonHasOneRow, "%s and another player are both %q", devices[d].label, who.Name)
		}
		playerCalled[who.Name] = player
	}
}

func (w *world) checkNamesAreCurrent(seen sights) {
	texts := slices.Clone(seen.exports)
	for v, screen := range seen.screens {
		if v.isOpen() && !v.isAsked() { // Last words and a question are of the moment when they were put.
			texts = append(texts, screen)
		}
	}

	for _, text := range texts {
		for _, found := range coinedNames.FindAllString(text, -1) {
			name := coinedName(found)
			switch {
			case w.told.isInUse(name):
			case slices.Contains(w.told.deletedNames, name):
				violate(noTraceIsLeft, "%s was deleted, and is in:\n%s", name, text)
			default:
				violate(everyoneAgrees, "nobody is called %s now, and it is in:\n%s", name, text)
			}
		}
	}
}

// quickMatchOffer is the menu's offer, which someone alone in a room gets too. It is no part of that room.
var quickMatchOffer = regexp.MustCompile(`\S+ (is|and \d+ others? are) racing mazes`)

func (w *world) checkTheRemovedAreGone(seen sights) {
	for room, facts := range w.rooms {
		for _, player := range facts.removed {
			name := string(w.told.players[player].name)
			if name == "" || w.isShared(coinedName(name)) {
				continue
			}
			isTheirs := func(r row) bool { return strings.Contains(r.Name, name) }
			found := seen.results[room]
			if facts.arePresentRooms(found) && slices.ContainsFunc(found.Standings, isTheirs) {
				violate(noTraceIsLeft, "%s was removed from %s, and is in its results: %+v", name, room, found)
			}
			if season := seen.seasons[room]; strings.Contains(season, name) {
				violate(noTraceIsLeft, "%s was removed from %s, and is in its season: %s", name, room, season)
			}
			for v, screen := range seen.screens {
				isNamed := strings.Contains(quickMatchOffer.ReplaceAllString(screen, ""), name)
				if v.isOpen() && v.roomOf() == room && !v.shows("removed you") && isNamed {
					violate(noTraceIsLeft, "%s was removed from %s, and is in:\n%s", name, room, screen)
				}
			}
		}
	}
}

// nameTwice returns a coined name that is on two rows, with or without a number, or "".
func (w *world) nameTwice(rows []row) coinedName {
	seen := map[coinedName]bool{}
	for _, r := range rows {
		name := coinedName(coinedNames.FindString(r.Name))
		if name != "" && seen[name] && !w.isShared(name) {
			return name
		}
		seen[name] = true
	}
	return ""
}

func (w *world) checkOneRowEach(seen sights) {
	for leaderboard, rows := range seen.leaderboards {
		if name := w.nameTwice(rows); name != "" {
			violate(onePersonHasOneRow, "%s is twice on %s", name, leaderboard)
		}
	}

	for room, found := range seen.results {
		name := w.nameTwice(found.Standings)
		// Two who raced each other keep their rows if they link once the room has closed, or gone on to another event.
		facts := w.rooms[room]
		isCurrent := facts.arePresentRooms(found) && found.Event > len(facts.endedEvents)
		if name != "" && isCurrent && !found.isRunning() && len(facts.secondSeats) == 0 {
			violate(onePersonHasOneRow, "%s is twice in %s: %+v", name, room, found.Standings)
		}
	}
}

func (w *world) checkTimesAreKept(sights) {
	for i, player := range w.told.playerOn {
		d := deviceNumber(i)
		best := w.told.players[player].best
		if best == 0 || d.is(guest) || w.told.isUnder(w.told.banned, d) {
			continue
		}

		var profile struct{ Bests []struct{ MS int64 } }
		decode(w.run(d, "profile --json"), &profile)
		const shownTo = 10 * time.Millisecond
		if len(profile.Bests) == 0 || time.Duration(profile.Bests[0].MS)*time.Millisecond > best+shownTo {
			violate(nothingIsLost, "%s had a time of %v, and now has %+v", devices[d].label, best, profile.Bests)
		}
	}
}

// standingsRow matches a rank, a racer's letter, a name and, last on the line, their points. A table
// of two columns has more letters on a line, and is passed over.
var standingsRow = regexp.MustCompile(`(?m)^[ >]+(\d+) \S (\S+) [^\pL\n]* (\d+) *$`)

func (w *world) checkStandingsAgree(seen sights) {
	for v, screen := range seen.screens {
		if !v.isOpen() || !strings.Contains(v.title(), "Standings after") || v.roomOf() == "" {
			continue
		}
		exported := seen.results[v.roomOf()].Standings
		for _, shown := range standingsRow.FindAllStringSubmatch(screen, -1) {
			agrees := func(r row) bool {
				return strconv.Itoa(r.Rank) == shown[1] && r.Name == shown[2] && strconv.Itoa(r.Points) == shown[3]
			}
			// The seat of someone with no points may be freed between the two looks.
			if shown[3] != "0" && !slices.ContainsFunc(exported, agrees) {
				violate(everyoneAgrees, "the results are %+v, and a screen shows:\n%s", exported, screen)
			}
		}
	}
}

func (w *world) checkTicketsStayPrivate(seen sights) {
	for _, v := range w.windows {
		for _, found := range tickets.FindAllStringSubmatch(seen.screens[v], -1) {
			ticket := found[1]
			if w.tickets[ticket] == 0 {
				w.tickets[ticket] = v.player
				w.ticketsInOrder = append(w.ticketsInOrder, ticket)
			}
			if w.tickets[ticket] != v.player {
				violate(noSecretIsShown, "%s is shown another guest's ticket:\n%s", devices[v.device].label, v.text())
			}
		}
	}
}

// checkSeedsStayHidden needs no help from the server: no maze that is being played may be that of a seed ever shown.
func (w *world) checkSeedsStayHidden(seen sights) {
	texts := slices.Clone(seen.exports)
	for _, screen := range seen.screens {
		texts = append(texts, screen)
	}
	for _, found := range seedsNamed.FindAllStringSubmatch(strings.Join(texts, "\n"), -1) {
		if seed := found[1]; w.seedsShown[seed] == "" {
			w.seedsShown[seed] = solutionOf(games.Seed(seed))
		}
	}

	for v, screen := range seen.screens {
		if !v.isRacing() {
			continue
		}
		route := strings.Join(routeOn(screen), " ")
		for seed, solution := range w.seedsShown {
			if route != solution {
				continue
			}
			pass(time.Millisecond) // A round may have ended at this very instant, with a frame still to come.
			if v.isRacing() && strings.Join(routeOn(v.text()), " ") == solution {
				violate(noSecretIsShown, "the seed %s has been shown, and is being played:\n%s", seed, v.text())
			}
		}
	}
}

// solutionOf returns the keys that solve a seed's medium maze.
func solutionOf(seed games.Seed) string {
	board, _ := games.Default(maze.Game{}).Deal(seed)
	var keys []string
	for _, direction := range board.(*maze.Maze).Solution() {
		keys = append(keys, []string{"up", "down", "left", "right"}[direction])
	}
	return strings.Join(keys, " ")
}

// checkGamesGoOn is given the windows that were in a game of their own before a step.
func (w *world) checkGamesGoOn(playing []*window) {
	for _, v := range playing {
		if !slices.Contains(w.disturbed, v) && !v.isPlayingAlone() {
			violate(nothingIsLost, "%s was in a game, and now sees:\n%s", devices[v.device].label, v.text())
		}
	}
}

// checkResultsSurvived compares rooms' results with those from before a restart.
func (w *world) checkResultsSurvived(before sights) {
	w.checkEndedEventsAreUnchanged()
	for room, was := range before.results {
		if was.isRunning() && hasNamesakes(was) {
			continue // Two racers who became one player in that round have one row once it is over.
		}
		now := w.eventOf(room, was.Event)
		for _, r := range was.Standings {
			// A round may have ended by itself while the server was stopping.
			isKept := func(later row) bool {
				return later == r || was.isRunning() && later.Name == r.Name && later.Points >= r.Points
			}
			if r.Points > 0 && !slices.ContainsFunc(now.Standings, isKept) {
				violate(whatIsSaidToBeSavedIs, "%s had %+v, and after a restart has %+v", room, was, now)
			}
		}
		if !was.Over && !was.isRunning() && now.Over && w.hasWindowIn(before, room) {
			violate(nothingIsLost, "a restart has ended event %d of %s", was.Event, room)
		}
	}
}

func (w *world) hasWindowIn(seen sights, room roomName) bool {
	for v, screen := range seen.screens {
		if title, _, _ := strings.Cut(screen, "\n"); !v.isStage && roomInTitle.FindString(title) == string(room) {
			return true
		}
	}
	return false
}

// hasNamesakes reports whether a row has a number after its name.
func hasNamesakes(r results) bool {
	isNumbered := func(row row) bool { return strings.TrimRight(row.Name, "0123456789") != row.Name }
	return slices.ContainsFunc(r.Standings, isNumbered)
}
