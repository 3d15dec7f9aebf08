package simulation

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

// whereabouts is the room that a device's window shows.
type whereabouts struct {
	device deviceNumber
	room   roomName
}

// isSoleWindow reports whether a window is the only one of a player who can be recognised.
func (w *world) isSoleWindow(v *window) bool {
	others := w.windowsWhere(func(other *window) bool {
		return other != v && w.told.playerOn[other.device] == w.told.playerOn[v.device]
	})
	return !v.device.is(guest) && len(others) == 0 && !v.isAsked() && !v.isStage
}

// soleSeats lists those who are in a room, and nowhere else.
func (w *world) soleSeats() (all []whereabouts) {
	for _, v := range w.windowsWhere(w.isSoleWindow) {
		if room := v.roomOf(); room != "" {
			all = append(all, whereabouts{device: v.device, room: room})
		}
	}
	return all
}

// stepAway comes back by any of the player's devices.
func (w *world) stepAway(s step) {
	v := w.latestWindow(s.device, w.isSoleWindow)
	if v == nil {
		return
	}
	room := v.roomOf()
	wasPlayingAlone := v.isPlayingAlone()
	wasWatching := v.shows("take a seat")
	w.drop(v)
	pass(pick(s, time.Second, 66*time.Second, 2*time.Minute, 29*time.Minute))
	if wasWatching && !w.runAsAdmin("admin rooms").shows(string(room)) {
		room = "" // A watcher does not hold a room open once its racers have gone.
	}
	w.comeBack(pick(s, w.told.devicesOf(w.told.playerOn[s.device])...), room, wasPlayingAlone)
}

// comeBack connects with no command, and checks where that leads.
func (w *world) comeBack(d deviceNumber, room roomName, toGame bool) {
	v := w.connect(d, "")
	isInRoom := v.roomOf() != "" || v.shows("c chat") // Not every title has the room's name.
	// A link can have made them one person with somebody whom the host has removed.
	if room != "" && !isInRoom && !w.isKeptOut(d, room) || toGame && !v.isPlayingAlone() {
		violate(nothingIsLost, "%s was in a game or in %q, and comes back to:\n%s", devices[d].label, room, v.text())
	}
}

func (w *world) keepRoom(s step) {
	room := pick(s, roomNames...)
	wasKept := w.runAsAdmin("season " + string(room)).succeeded
	v := w.connect(s.device, "race maze --rounds 2 --keep --room "+string(room))
	w.answerOffer(s, v, room)
	if wasKept || !w.runAsAdmin("season "+string(room)).succeeded {
		return
	}

	if s.device.is(guest) {
		violate(keptRoomsAreTheirOwners, "a guest keeps %s", room)
	}
	w.told.owners[room] = w.told.playerOn[s.device]
}

func (w *world) actAsOwner(s step) {
	owners := w.windowsWhere(func(v *window) bool {
		return v.shows("m menu") && w.told.owners[v.roomOf()] != 0
	})
	if len(owners) == 0 {
		return
	}
	v := pick(s, owners...)
	room := v.roomOf()
	heir := w.told.playerOn[s.other]
	heirsName := w.told.players[heir].name
	isKnown := heirsName != "" && !w.isShared(heirsName)

	v.press("m")
	switch act := s.choice % 3; {
	case !v.choose("Manage your room"):
	case act == 0 && v.choose("Start a new season"):
		v.press("y")
		if latest := w.eventOf(room, len(w.rooms[room].endedEvents)+1); latest.Over {
			w.rooms[room].endedEvents = append(w.rooms[room].endedEvents, latest.points())
		}
	case act == 1 && v.choose("Stop keeping"):
		v.press("y")
		w.told.owners[room] = 0
	case act == 2 && isKnown && v.choose("Give the room") && v.choose(string(heirsName)):
		v.press("y")
		w.told.owners[room] = heir
	}
	v.closeMenus()
}

func (w *world) checkRoomsAreTheirOwners(seen sights) {
	for room := range w.rooms {
		owner := w.told.owners[room]
		if isKept := seen.seasons[room] != ""; isKept != (owner != 0) {
			violate(keptRoomsAreTheirOwners, "%s is kept: %t, and its owner is player %d", room, isKept, owner)
		}

		// A watcher is offered a seat, and one of the owner's windows with a seat must be able to start.
		waiting := w.windowsWhere(func(v *window) bool {
			isOwners := owner != 0 && w.told.playerOn[v.device] == owner && !v.isStage && !v.shows("take a seat")
			return isOwners && v.roomOf() == room && v.shows(" to start") && w.isSoleWindow(v)
		})
		coOwners := w.windowsWhere(func(v *window) bool { // They share a key with the owner.
			player := w.told.playerOn[v.device]
			return v.roomOf() == room && player != owner && w.told.areOnePerson(player, owner)
		})
		if len(waiting) > 0 && len(coOwners) == 0 {
			violate(keptRoomsAreTheirOwners, "the owner of %s is not its host:\n%s", room, waiting[0].text())
		}
	}
}

func (w *world) eventOf(room roomName, event int) (found results) {
	decode(w.runAsAdmin(fmt.Sprintf("results --json %s --event %d", room, event)), &found)
	return found
}

// checkEventsAreOnlyAdded looks at the event before each room's latest.
func (w *world) checkEventsAreOnlyAdded(seen sights) {
	for room, facts := range w.rooms {
		latest := seen.results[room].Event
		if latest < len(facts.endedEvents) {
			violate(nothingIsLost, "%s has ended %d events, and its latest is %d", room, len(facts.endedEvents), latest)
		}
		for event := len(facts.endedEvents) + 1; event < latest; event++ {
			facts.endedEvents = append(facts.endedEvents, w.eventOf(room, event).points())
		}
	}
}

func (w *world) checkEndedEventsAreUnchanged() {
	for room, facts := range w.rooms {
		for i, points := range facts.endedEvents {
			if now := w.eventOf(room, i+1); !now.Over || !slices.Equal(now.points(), points) {
				violate(nothingIsLost, "event %d of %s had the points %v, and is now %+v", i+1, room, points, now)
			}
		}
	}
}

// addUpSeason does so for each player with a key and a name of their own.
func (w *world) addUpSeason(s step) {
	w.checkEndedEventsAreUnchanged()
	room := pick(s, roomNames...)
	var season struct {
		Events    []struct{ Event int }
		Standings []row
	}
	decode(w.runAsAdmin("season --json "+string(room)), &season)

	byHand := map[string]int{}
	for _, event := range season.Events {
		best := map[string]int{}
		for _, r := range w.eventOf(room, event.Event).Standings {
			if name := coinedNames.FindString(r.Name); name != "" && !r.Guest {
				best[name] = max(best[name], r.Points)
			}
		}
		for name, points := range best {
			byHand[name] += points
		}
	}

	for name, points := range byHand {
		agrees := func(r row) bool { return strings.HasPrefix(r.Name, name) && r.Points == points }
		isMissed := points > 0 && !w.isShared(coinedName(name)) && !slices.ContainsFunc(season.Standings, agrees)
		if isMissed && !w.mayBeRemoved(coinedName(name), room) {
			violate(everyoneAgrees, "%s has %d points by hand, and the season of %s is %+v", name, points, room, season)
		}
	}
}

// mayBeRemoved has a player try the room, since a kept one remembers removals after it has closed, and
// leaves those players out of its season. Someone who is banned cannot find out.
func (w *world) mayBeRemoved(name coinedName, room roomName) bool {
	for i, player := range w.told.playerOn {
		if d := deviceNumber(i); w.told.players[player].name == name {
			return w.told.isUnder(w.told.banned, d) || w.isKeptOut(d, room)
		}
	}
	return false
}
