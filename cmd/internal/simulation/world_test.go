package simulation

import (
	"encoding/json"
	"io"
	"slices"
	"strings"
	"testing"
	"time"
)

// world is a server, the people who use it, and what they have been told.
type world struct {
	t       *testing.T
	server  *process
	windows []*window // with a screen, the oldest first

	told beliefs
	// saved is what had been told when the disk filled. It is nil while the disk has room.
	saved *beliefs
	rooms map[roomName]*roomFacts

	coined     int
	lastPlayer playerNumber
	// tickets has the guest to whom each was first shown.
	tickets        map[string]playerNumber
	ticketsInOrder []string
	fingerprints   [len(devices)]string // empty until a device has asked for its own
	// openTries has the keys that have begun today's daily and not finished it. It may be held, or given back.
	openTries map[string]bool
	// seedsShown has the solution of every seed that anyone has been shown.
	seedsShown map[string]string
	// disturbed are the windows whose games the present step may end.
	disturbed []*window
}

type roomName string

var roomNames = []roomName{"friday", "friday", "den"}

// roomFacts are what has been done under a room's name.
type roomFacts struct {
	// These four are of the room that is open. Its first event is 0 if that is not known.
	firstEvent  int
	removed     []playerNumber
	hosts       []playerNumber // who have been able to start a round
	secondSeats []playerNumber // who said yes to one

	endedEvents [][]int // the points in each, from the first
}

func newRoomFacts() map[roomName]*roomFacts { return map[roomName]*roomFacts{"friday": {}, "den": {}} }

// arePresentRooms reports whether results are those of the room that is open, and not of an earlier one.
func (f *roomFacts) arePresentRooms(r results) bool {
	return f.firstEvent > 0 && r.Event >= f.firstEvent
}

func newWorld(t *testing.T) *world {
	return &world{
		t:          t,
		server:     start(t, t.TempDir()),
		told:       newBeliefs(),
		rooms:      newRoomFacts(),
		tickets:    map[string]playerNumber{},
		openTries:  map[string]bool{},
		seedsShown: map[string]string{},
	}
}

func (w *world) close() { w.server.stop() }

// take takes a step, and then checks every invariant.
func (w *world) take(s step) {
	w.disturbed = nil
	playing := slices.DeleteFunc(slices.Clone(w.windows), func(v *window) bool { return !v.isPlayingAlone() })

	s.action.do(w, s)
	pass(time.Second) // Screens that follow a change of others' have this long to show it.

	w.checkGamesGoOn(playing)
	w.noteHosts()
	seen := w.look()
	for _, check := range invariants {
		check(w, seen)
	}
	w.windows = slices.DeleteFunc(w.windows, func(v *window) bool { return !v.isOpen() })
}

// callerOn returns how a device connects. A browser that is nobody yet gives a new name.
func (w *world) callerOn(d deviceNumber) caller {
	c := caller{device: devices[d], key: d.key()}
	isNew := w.told.playerOn[d] == 0
	if d.is(browser) && isNew {
		c.name = w.coin()
	}

	if w.told.isUnder(w.told.banned, d) {
		return c
	}
	player := w.playerOn(d)
	if c.name != "" && !w.told.isUnder(w.told.muted, d) {
		w.told.rename(player, c.name)
	}
	return c
}

// connect opens a screen. A guest has one window, and is a new player in each.
func (w *world) connect(d deviceNumber, line string) *window {
	const mostWindows = 2
	if open := w.windowsOn(d); d.is(guest) && len(open) > 0 || len(open) == mostWindows {
		w.drop(open[0])
	}
	if d.is(guest) {
		w.told.playerOn[d] = 0
	}
	return w.connectAs(d, w.callerOn(d), line)
}

func (w *world) connectAs(d deviceNumber, c caller, line string) *window {
	v := &window{device: d, player: w.told.playerOn[d], hasTerminal: true, isStage: strings.HasPrefix(line, "stage")}
	w.windows = append(w.windows, v)
	w.server.open(v, c, line)
	return v
}

func (w *world) drop(v *window) {
	w.disturbed = append(w.disturbed, v)
	v.hangUp(io.EOF)
	pass(time.Second)
}

// disturb notes that a step may rightly end the games of the player on a device.
func (w *world) disturb(d deviceNumber) {
	for _, v := range w.windows {
		if w.told.shareAKey(v.device, d) {
			w.disturbed = append(w.disturbed, v)
		}
	}
}

func (w *world) windowsOn(d deviceNumber) []*window {
	return w.windowsWhere(func(v *window) bool { return v.device == d })
}

func (w *world) windowsWhere(matches func(*window) bool) []*window {
	return slices.DeleteFunc(slices.Clone(w.windows), func(v *window) bool { return !v.isOpen() || !matches(v) })
}

// run runs a text command on a device that has a key or a token.
func (w *world) run(d deviceNumber, line string) *window {
	v := &window{device: d}
	w.server.open(v, w.callerOn(d), line)
	<-v.ended
	return v
}

func (w *world) runAsAdmin(line string) *window {
	v := new(window)
	w.server.open(v, caller{device: device{kind: withKey, login: "admin", address: home}, key: "admin"}, line)
	<-v.ended
	return v
}

// decode reads the JSON that a command printed, and reports whether there was any.
func decode[T any](v *window, into *T) bool {
	return v.succeeded && json.Unmarshal([]byte(v.text()), into) == nil
}

// tookEffect reports whether a change was made. On a full disk, the window must have said that it is not saved.
func (w *world) tookEffect(v *window, worked bool) bool {
	isUnsaved := v.shows("not saved") || v.shows("Not saved") || v.shows("cannot write to its disk")
	if w.saved != nil && worked && !isUnsaved {
		violate(whatIsSaidToBeSavedIs, "the disk is full, and yet:\n%s", v.text())
	}
	return worked || isUnsaved
}
