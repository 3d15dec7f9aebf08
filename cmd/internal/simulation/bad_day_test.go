package simulation

import (
	"time"
)

const (
	sanctionsLapse    invariantName = "a timed sanction holds for its time, and no longer"
	strangersNeedKeys invariantName = "a new guest is refused just while guests are off"
)

// sanctionBriefly waits for the lapse, after which every other invariant must hold as if there had been no sanction.
func (w *world) sanctionBriefly(s step) {
	fingerprint := w.fingerprintOf(s.device)
	before := w.runAsAdmin("admin bans")
	if fingerprint == "" || w.saved != nil || !before.shows("nobody is banned") {
		return
	}

	verb := pick(s, "ban", "mute")
	asked := w.runAsAdmin("admin " + verb + " " + fingerprint + " --for 5s")
	for d, known := range w.fingerprints {
		if known != "" && asked.shows(known) {
			w.disturb(deviceNumber(d))
		}
	}
	if listed := w.runAsAdmin("admin bans"); !listed.shows(fingerprint) || !listed.shows("until") {
		violate(sanctionsLapse, "the %s is not listed with its end: %s", verb, listed.text())
	}
	pass(5 * time.Second)
	if listed := w.runAsAdmin("admin bans"); listed.text() != before.text() {
		violate(sanctionsLapse, "this is left: %s", listed.text())
	}
}

// refuseGuests disturbs nobody, so every game must go on.
func (w *world) refuseGuests(step) {
	if w.saved != nil {
		return
	}
	for _, position := range []string{"off", "on"} {
		w.runAsAdmin("admin guests " + position)
		stranger := new(window)
		w.server.open(stranger, caller{device: device{kind: guest, login: "stranger", address: home}}, "whoami")
		<-stranger.ended
		if stranger.succeeded != (position == "on") {
			violate(strangersNeedKeys, "guests are %s, and one is told: %s", position, stranger.text())
		}
	}
}
