package simulation

import (
	"io"
	"time"
)

const (
	theMutedAreSilent  invariantName = "someone muted is told so, also on a new connection"
	theWayBackIsOpen   invariantName = "someone removed stays out until they are let back"
	closedRoomsAreGone invariantName = "a room that the admin closes tells its people, and is gone"
)

var pupil = caller{device: device{kind: withKey, login: "pupil", address: college}, key: "pupil"}

// moderate takes a pupil through all that a host can do to them, in a room that the admin then closes.
func (w *world) moderate(step) {
	var opened []*window
	enter := func(who caller, line string) *window {
		v := &window{hasTerminal: true}
		w.server.open(v, who, line)
		opened = append(opened, v)
		pass(time.Second)
		return v
	}
	defer func() {
		for _, v := range opened {
			v.hangUp(io.EOF)
		}
	}()
	host := enter(teacher, "race maze --room class")
	doToPupil := func(label string) {
		host.press("m")
		if !host.choose("People") || !host.choose("pupil") || !host.choose(label) {
			violate(theWayBackIsOpen, "the host is not offered %q:\n%s", label, host.text())
		}
		if host.isConfirming() {
			host.press("y")
		}
		pass(time.Second)
	}

	first := enter(pupil, "join class")
	doToPupil("Mute")
	first.hangUp(io.EOF)
	pass(time.Second)
	muted := enter(pupil, "join class")
	muted.press("c")
	if !muted.shows("has muted you") {
		violate(theMutedAreSilent, "%s", muted.text())
	}

	doToPupil("Remove")
	if v := enter(pupil, "watch class"); !v.shows("removed you") {
		violate(theWayBackIsOpen, "they came in:\n%s", v.text())
	}
	doToPupil("Let back")
	back := enter(pupil, "join class")
	if !back.shows("Room class") {
		violate(theWayBackIsOpen, "they are kept out:\n%s", back.text())
	}

	w.runAsAdmin("admin close class")
	pass(time.Second)
	if rooms := w.runAsAdmin("admin rooms"); rooms.shows("class") || !back.shows("admin has closed") {
		violate(closedRoomsAreGone, "%s\n%s", rooms.text(), back.text())
	}
}
