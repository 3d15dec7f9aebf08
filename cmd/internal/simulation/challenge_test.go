package simulation

import (
	"regexp"
	"time"
)

const aReplyIsAccountedFor invariantName = "whoever finishes a reply is told what became of it"

var ghostInChallenge = regexp.MustCompile(`ghost[ /]([0-9a-z]{10,13})\b`)

// challenge has OTHER follow the line that WHO is shown after a maze, and send one back.
func (w *world) challenge(s step) {
	w.playAlone(s)
	w.finishOne(s)
	sender := w.latestWindow(s.device, func(v *window) bool { return v.shows("v challenge") })
	if sender == nil {
		return
	}
	sender.press("v")
	sent := ghostInChallenge.FindStringSubmatch(sender.text())
	if sent == nil {
		return
	}
	sender.press("q")

	w.disturb(s.other)
	friend := w.connect(s.other, "ghost "+sent[1])
	defer w.drop(friend)
	if friend.shows("challenges you") {
		friend.press("enter")
	}
	pass(4 * time.Second)
	if !friend.isRacing() {
		return
	}
	w.finish(friend)
	pass(3 * time.Second)
	if friend.shows("enter send one back") {
		w.sendOneBack(friend)
	}
}

func (w *world) sendOneBack(v *window) {
	v.press("enter")
	if !v.isRacing() {
		return
	}
	w.finish(v)
	pass(3 * time.Second)
	if v.shows("Solved in") && !v.shows("Sent!") && !v.shows("Not sent") {
		violate(aReplyIsAccountedFor, "%s has finished a reply:\n%s", devices[v.device].label, v.text())
	}
}
