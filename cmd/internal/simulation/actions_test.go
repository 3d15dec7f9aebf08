package simulation

import (
	"bytes"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"play.example/warren/games/maze"
)

// action is a kind of step. In its words, WHO and OTHER stand for the step's devices.
type action struct {
	words  string
	weight int
	do     func(*world, step)
}

var actions = []action{
	{words: "WHO opens the menu", weight: 2, do: (*world).openMenu},
	{words: "WHO starts a maze alone", weight: 3, do: (*world).playAlone},
	{words: "WHO starts the daily", weight: 2, do: (*world).playDaily},
	{words: "WHO enters a room", weight: 12, do: (*world).enterRoom},
	{words: "WHO and OTHER enter a room and play a round", weight: 4, do: (*world).playRound},
	{words: "WHO and OTHER ask for a quick match", weight: 2, do: (*world).meetQuickly},
	{words: "WHO watches a room", weight: 1, do: (*world).watchRoom},
	{words: "a host starts a round", weight: 6, do: (*world).startRound},
	{words: "WHO finishes their maze", weight: 6, do: (*world).finishOne},
	{words: "everybody finishes their maze", weight: 6, do: (*world).finishAll},
	{words: "WHO races a ghost of OTHER's", weight: 5, do: (*world).raceGhost},
	{words: "everybody reads their news", weight: 2, do: (*world).readNews},
	{words: "WHO challenges OTHER, who sends one back", weight: 2, do: (*world).challenge},
	{words: "a teacher races a program", weight: 1, do: (*world).raceProgram},
	{words: "WHO chats", weight: 3, do: (*world).chat},
	{words: "a host removes OTHER", weight: 3, do: (*world).removeFromRoom},
	{words: "a teacher mutes, removes and lets back, and the admin closes the room", weight: 1, do: (*world).moderate},
	{words: "WHO drops", weight: 4, do: (*world).dropOne},
	{words: "WHO drops, and comes back after a while", weight: 4, do: (*world).stepAway},
	{words: "WHO quits", weight: 2, do: (*world).quit},
	{words: "WHO follows a link with a name in it", weight: 1, do: (*world).followNamedLink},

	{words: "WHO enters a room to keep it", weight: 2, do: (*world).keepRoom},
	{words: "an owner starts a season, or gives their room up or to OTHER", weight: 2, do: (*world).actAsOwner},
	{words: "somebody adds a season up by hand", weight: 2, do: (*world).addUpSeason},

	{words: "WHO renames themselves", weight: 4, do: (*world).renameSelf},
	{words: "WHO enters a code from OTHER", weight: 3, do: (*world).link},
	{words: "WHO unlinks a key", weight: 1, do: (*world).unlink},
	{words: "WHO claims a ticket", weight: 2, do: (*world).claim},
	{words: "WHO deletes themselves", weight: 1, do: (*world).deleteSelf},

	{words: "the admin renames WHO", weight: 1, do: (*world).adminRename},
	{words: "the admin deletes WHO", weight: 1, do: (*world).adminDelete},
	{words: "the admin bans or mutes WHO for a moment", weight: 1, do: (*world).sanctionBriefly},
	{words: "the admin turns guests off for a moment", weight: 1, do: (*world).refuseGuests},
	{words: "the admin bans, mutes or pardons WHO", weight: 2, do: (*world).sanction},

	{words: "time passes", weight: 1, do: (*world).wait},
	{words: "the disk fills, or has room again", weight: 1, do: (*world).fillOrFreeDisk},
	{words: "the server is stopped or killed, and starts again", weight: 1, do: (*world).restart},
}

func pick[T any](s step, choices ...T) T { return choices[s.choice%len(choices)] }

func (v *window) isAtMenu() bool { return v.shows("Quick match") }
func (v *window) isRacing() bool {
	return v.isOpen() && v.shows("bksp undo") && v.shows("@") && (v.shows("[]") || v.shows("><"))
}

// sharedTitle allows for a title that is too full for its room's name.
var sharedTitle = regexp.MustCompile(`room|Round \d|ends in`)

func (v *window) isPlayingAlone() bool {
	return v.isRacing() && !sharedTitle.MatchString(v.title()) && !quickTitle.MatchString(v.title())
}

func (v *window) isAsked() bool { return v.shows("Welcome back") }

func (v *window) isConfirming() bool { return v.shows("y yes") }

func (v *window) title() string {
	title, _, _ := strings.Cut(v.text(), "\n")
	return title
}

// latestWindow returns the newest of a device's windows for which something holds, or nil.
func (w *world) latestWindow(d deviceNumber, holds func(*window) bool) *window {
	for _, v := range slices.Backward(w.windowsOn(d)) {
		if holds(v) {
			return v
		}
	}
	return nil
}

func (w *world) openMenu(s step)  { w.answerOffer(s, w.connect(s.device, ""), "") }
func (w *world) playAlone(s step) { w.answerOffer(s, w.connect(s.device, "maze"), "") }

func (w *world) watchRoom(s step) {
	w.connect(s.device, pick(s, "watch ", "stage ")+string(pick(s, roomNames...)))
}

func (w *world) enterRoom(s step) {
	room := pick(s, roomNames...)
	line := pick(s, "race maze --rounds 3 --room ", "race maze --rounds 3 --carrots --room ",
		"join ", "race maze --room ")
	w.answerOffer(s, w.connect(s.device, line+string(room)), room)
}

func (w *world) playRound(s step) {
	w.enterRoom(s)
	w.enterRoom(step{device: s.other, choice: s.choice})
	w.startRound(s)
	w.finishAll(s)
}

// answerOffer takes or declines a seat that a new window is offered.
func (w *world) answerOffer(s step, v *window, room roomName) {
	if !v.isAsked() {
		return
	}
	if s.choice < 3 {
		v.press("n")
		if room != "" {
			w.rooms[room].secondSeats = append(w.rooms[room].secondSeats, v.player)
		}
		return
	}

	if name := coinedNames.FindString(v.text()); name != "" && s.device.is(guest) {
		w.told.rename(v.player, coinedName(name)) // The name goes with the seat.
	}
	w.disturb(s.device)
	v.press("enter")
}

func (w *world) followNamedLink(s step) {
	if s.device.is(browser) && w.told.playerOn[s.device] != 0 {
		c := w.callerOn(s.device)
		c.name = w.coin()
		w.connectAs(s.device, c, "leaderboard")
	}
}

func today() string { return time.Now().UTC().Format(time.DateOnly) }

func (w *world) playDaily(s step) {
	if s.device.is(guest) {
		return
	}
	w.connect(s.device, "daily maze")
	if v := w.latestWindow(s.device, func(v *window) bool { return v.shows("enter practise") }); v != nil {
		v.press("enter")
	}
	v := w.latestWindow(s.device, func(v *window) bool { return v == w.windows[len(w.windows)-1] && v.isRacing() })
	if v == nil || !strings.Contains(v.title(), today()) {
		return
	}

	keys := w.told.keysOf(s.device)
	hasTried := slices.ContainsFunc(keys, func(key string) bool { return w.told.triedDailyOn[key] == today() })
	isPractice := strings.Contains(v.title(), "practice")
	if isPractice && !hasTried {
		violate(nothingIsLost, "%s has lost their try at the daily:\n%s", devices[s.device].label, v.text())
	}
	if !isPractice && hasTried && !w.hasOpenTry(keys) {
		violate(onePersonHasOneRow, "%s has a second try at the daily:\n%s", devices[s.device].label, v.text())
	}
	if !isPractice {
		for _, key := range keys {
			w.told.triedDailyOn[key] = today()
			w.openTries[key] = true
		}
	}
}

// hasOpenTry reports whether one of the keys has begun a try at the daily and not finished it.
func (w *world) hasOpenTry(keys []string) bool {
	return slices.ContainsFunc(keys, func(key string) bool { return w.openTries[key] })
}

// keysInTries returns the keys of everyone who has a ranked try at today's daily on their screen.
func (w *world) keysInTries() (keys []string) {
	for _, v := range w.windowsWhere((*window).isRacing) {
		if title := v.title(); strings.Contains(title, today()) && !strings.Contains(title, "practice") {
			keys = append(keys, w.told.keysOf(v.device)...)
		}
	}
	return keys
}

var canStart = regexp.MustCompile(`enter (start|next|rematch|new cup)`)

// noteHosts returns the windows that can start a round, and notes their players as hosts.
func (w *world) noteHosts() []*window {
	hosts := w.windowsWhere(func(v *window) bool { return canStart.MatchString(v.text()) })
	for _, v := range hosts {
		if facts := w.rooms[v.roomOf()]; facts != nil {
			facts.hosts = append(facts.hosts, w.told.playerOn[v.device])
		}
	}
	return hosts
}

func (w *world) startRound(s step) {
	if hosts := w.noteHosts(); len(hosts) > 0 {
		host := pick(s, hosts...)
		host.press("enter")
		if host.isConfirming() {
			host.press("y")
		}
		pass(3 * time.Second)
	}
}

func (w *world) finishOne(s step) {
	if v := w.latestWindow(s.device, (*window).isRacing); v != nil {
		w.finish(v)
	}
}

func (w *world) finishAll(step) {
	for _, v := range w.windowsWhere((*window).isRacing) {
		w.finish(v)
	}
}

// finish walks a window's maze, and notes the time if it was ranked.
func (w *world) finish(v *window) {
	w.disturbed = append(w.disturbed, v)
	isDaily := strings.Contains(v.title(), "Daily")
	isAlone := v.isPlayingAlone()
	v.tap("x")         // which does nothing but put a notice away
	const mostLegs = 6 // five carrots and the exit
	for leg := 0; leg < mostLegs && v.isRacing(); leg++ {
		for _, key := range routeOn(v.text()) {
			v.tap(key)
			<-time.After(2 * maze.Pace)
		}
		pass(time.Second / 4)
	}
	pass(time.Second)

	if isDaily {
		for _, key := range w.told.keysOf(v.device) {
			delete(w.openTries, key)
		}
	}
	solved := regexp.MustCompile(`Solved in (\d+\.\d+s)`).FindStringSubmatch(v.title())
	if solved != nil && isAlone && !isDaily && w.tookEffect(v, true) {
		took, _ := time.ParseDuration(solved[1])
		w.told.noteTime(w.told.playerOn[v.device], took)
	}
}

func (w *world) chat(s step) {
	if v := w.latestWindow(s.device, func(v *window) bool { return v.shows("c chat") }); v != nil {
		v.press("c")
		v.answer("hello")
		v.closePrompt()
	}
}

// closePrompt leaves a prompt whose answer was refused.
func (v *window) closePrompt() {
	if v.shows("esc cancel") {
		v.press("esc")
	}
}

var roomInTitle = regexp.MustCompile(`\b(friday|den)\b`)

// roomOf returns the room that a window shows, or "".
func (v *window) roomOf() roomName { return roomName(roomInTitle.FindString(v.title())) }

func (w *world) removeFromRoom(s step) {
	name := w.told.players[w.told.playerOn[s.other]].name
	hosts := w.windowsWhere(func(v *window) bool { return v.shows("enter start") || v.shows("enter next") })
	if name == "" || len(hosts) == 0 {
		return
	}
	v := pick(s, hosts...)
	room := v.roomOf()
	if room == "" || w.told.shareAKey(s.other, v.device) || w.isShared(name) {
		return
	}

	v.press("m")
	if v.choose("People") && v.choose(string(name)) && v.choose("Remove") && v.isConfirming() {
		v.press("y")
		if s.other.is(guest) || w.isKeptOut(s.other, room) {
			w.rooms[room].removed = append(w.rooms[room].removed, w.told.playerOn[s.other])
		}
	}
	v.closeMenus()
}

// isKeptOut is false for a room's owner, and for whoever opened it, who are only sent out.
func (w *world) isKeptOut(d deviceNumber, room roomName) bool {
	return w.connectAs(d, w.callerOn(d), "watch "+string(room)).shows("removed you")
}

// merge is for a link or a claim. A removal then covers both players, unless either may be the room's host.
func (w *world) merge(from, into playerNumber) {
	w.told.merge(from, into)
	for room, facts := range w.rooms {
		if slices.Contains(facts.removed, from) {
			facts.removed = append(facts.removed, into)
		}
		if slices.Contains(facts.hosts, from) || w.isListedAsHost(into, room) {
			facts.hosts = append(facts.hosts, into)
		}

		hosts := append(slices.Clone(facts.hosts), w.told.owners[room])
		facts.removed = slices.DeleteFunc(facts.removed, func(p playerNumber) bool {
			return slices.ContainsFunc(hosts, func(host playerNumber) bool { return w.told.areOnePerson(p, host) })
		})
	}
}

// isListedAsHost asks the admin, since a host's screen does not always name the room.
func (w *world) isListedAsHost(player playerNumber, room roomName) bool {
	const hostColumn = 5
	for line := range strings.Lines(w.runAsAdmin("admin rooms").text()) {
		if cells := strings.Fields(line); len(cells) > hostColumn && cells[0] == string(room) {
			return cells[hostColumn] == string(w.told.players[player].name)
		}
	}
	return false
}

// isShared reports whether a guest has taken a name along with another's seat.
func (w *world) isShared(name coinedName) bool {
	holders := 0
	for _, f := range w.told.players {
		if slices.Contains(f.everNamed, name) {
			holders++
		}
	}
	return holders > 1
}

func (w *world) dropOne(s step) {
	if open := w.windowsOn(s.device); len(open) > 0 {
		w.drop(pick(s, open...))
	}
}

func (w *world) quit(s step) {
	open := w.windowsOn(s.device)
	if len(open) == 0 {
		return
	}
	v := pick(s, open...)
	w.disturbed = append(w.disturbed, v)
	const deepestScreen = 4
	for range deepestScreen {
		v.press("q")
		if v.isConfirming() {
			v.press("y")
		}
	}
}

// inSettings opens a row of Settings, in a window that is at the menu or else in a new one. It may return nil.
func (w *world) inSettings(d deviceNumber, row string) *window {
	v := w.latestWindow(d, (*window).isAtMenu)
	if v == nil && d.is(guest) && len(w.windowsOn(d)) > 0 {
		return nil
	}
	if v == nil {
		v = w.connect(d, "")
	}
	if v.isAsked() {
		v.press("q")
	}
	if !v.isAtMenu() {
		return nil
	}

	v.openRows("You", "Settings")
	v.goTo(row)
	return v
}

func (w *world) renameSelf(s step) {
	v := w.latestWindow(s.device, func(v *window) bool { return v.shows("m menu") && !v.isRacing() })
	leave := "q close"
	if v != nil && s.choice%2 == 0 {
		v.press("m")
		v.choose("Change your name")
	} else {
		v = w.inSettings(s.device, "Name")
		if v == nil {
			return
		}
		leave = "Delete"
		v.press("e")
	}

	if v.shows("New name:") {
		name := w.coin()
		v.answer(string(name))
		isRefused := v.shows("New name:") || v.shows("line was cut short") // by a round, with the prompt still open
		if !isRefused && w.told.isUnder(w.told.muted, s.device) {
			violate(theMutedChooseNoName, "%s did:\n%s", devices[s.device].label, v.text())
		}
		if !isRefused {
			w.told.rename(w.playerOn(s.device), name)
			w.tookEffect(v, !s.device.is(guest))
		}
	}
	v.closePrompt()
	if v.shows(leave) {
		v.press("q")
	}
}

func (w *world) link(s step) {
	var made struct{ Code string }
	if s.device.is(guest) || s.other.is(guest) || !decode(w.run(s.other, "link --json"), &made) {
		return
	}
	entered := w.run(s.device, "link --yes "+made.Code)
	if !w.tookEffect(entered, entered.succeeded) {
		return
	}

	joiner := w.playerOn(s.device)
	owner := w.playerOn(s.other)
	w.merge(joiner, owner)
	w.shareTries(s.device)
}

// shareTries notes that a try at today's daily by one of a player's keys was made by all of them.
func (w *world) shareTries(d deviceNumber) {
	keys := w.told.keysOf(d)
	if slices.ContainsFunc(keys, func(key string) bool { return w.told.triedDailyOn[key] == today() }) {
		mayBeGivenBack := w.hasOpenTry(keys)
		for _, key := range keys {
			w.told.triedDailyOn[key] = today()
			w.openTries[key] = mayBeGivenBack
		}
	}
}

// fingerprintOf returns that of a device, or "" if it cannot ask.
func (w *world) fingerprintOf(d deviceNumber) string {
	if !d.is(guest) && w.fingerprints[d] == "" {
		var who struct{ Fingerprint string }
		decode(w.run(d, "whoami --json"), &who)
		w.fingerprints[d] = who.Fingerprint
	}
	return w.fingerprints[d]
}

func (w *world) unlink(s step) {
	linked := w.told.devicesOf(w.told.playerOn[s.device])
	if len(linked) < 2 {
		return
	}
	leaving := pick(s, linked...)
	hasTheKey := func(v *window) bool { return v.device.key() == leaving.key() }
	w.disturbed = append(w.disturbed, w.windowsWhere(hasTheKey)...)

	asked := w.run(s.device, "unlink "+w.fingerprintOf(leaving))
	if !w.tookEffect(asked, asked.succeeded) {
		return
	}
	for _, d := range linked {
		if d.key() == leaving.key() {
			w.told.playerOn[d] = 0
		}
	}
}

func (w *world) claim(s step) {
	if s.device.is(guest) || len(w.ticketsInOrder) == 0 {
		return
	}
	ticket := pick(s, w.ticketsInOrder...)
	owner := w.tickets[ticket]
	for _, d := range w.told.devicesOf(owner) {
		w.disturb(d)
	}

	claimed := w.run(s.device, "claim "+ticket)
	if w.tookEffect(claimed, claimed.succeeded) {
		w.merge(owner, w.playerOn(s.device))
	} else if w.told.players[owner].best > 0 && !claimed.shows("banned") {
		violate(nothingIsLost, "the ticket of a guest with a time was refused: %s", claimed.text())
	}
}

func (w *world) deleteSelf(s step) {
	v := w.inSettings(s.device, "Delete")
	if v == nil {
		return
	}
	name := strings.Fields(v.title())[1]
	w.disturb(s.device)
	v.press("enter", "enter")
	v.answer(name)
	if w.tookEffect(v, !v.isOpen() && !s.device.is(guest)) || !v.isOpen() {
		w.told.delete(w.playerOn(s.device))
	}
}

// adminsNameFor returns how the admin names the player on a device, or "" if they cannot.
func (w *world) adminsNameFor(d deviceNumber) string {
	if name := w.told.players[w.told.playerOn[d]].name; name != "" && !w.isShared(name) {
		return string(name)
	}
	return ""
}

func (w *world) adminRename(s step) {
	if who := w.adminsNameFor(s.device); who != "" {
		name := w.coin()
		asked := w.runAsAdmin("admin rename " + who + " to " + string(name))
		if w.tookEffect(asked, asked.succeeded && !s.device.is(guest)) || asked.succeeded {
			w.told.rename(w.playerOn(s.device), name)
		}
	}
}

func (w *world) adminDelete(s step) {
	if who := w.adminsNameFor(s.device); who != "" {
		w.disturb(s.device)
		asked := w.runAsAdmin("admin delete " + who)
		if w.tookEffect(asked, asked.succeeded && !s.device.is(guest)) || asked.succeeded {
			w.told.delete(w.playerOn(s.device))
		}
	}
}

// sanction learns from the admin's answer which keys it has covered.
func (w *world) sanction(s step) {
	fingerprint := w.fingerprintOf(s.device)
	if fingerprint == "" {
		return
	}
	verb := pick(s, "ban", "mute", "mute", "unban", "unban", "unmute")
	asked := w.runAsAdmin("admin " + verb + " " + fingerprint)
	if !w.tookEffect(asked, asked.succeeded) {
		return
	}

	covered := w.told.muted
	if strings.HasSuffix(verb, "ban") {
		covered = w.told.banned
	}
	for d, known := range w.fingerprints {
		if known != "" && asked.shows(known) {
			covered[deviceNumber(d).key()] = !strings.HasPrefix(verb, "un")
			w.disturb(deviceNumber(d))
		}
	}
	if !strings.HasPrefix(verb, "un") && !w.told.isUnder(covered, s.device) {
		violate(everyoneAgrees, "a %s does not cover the key that it names: %s", verb, asked.text())
	}
}

func (w *world) wait(s step) {
	howLong := pick(s, 10*time.Second, 70*time.Second, 3*time.Minute, 25*time.Hour)
	if howLong > time.Hour { // No game lasts so long.
		for _, v := range w.windowsWhere(func(*window) bool { return true }) {
			w.drop(v)
		}
		w.freeDisk()
	}
	pass(howLong)
}

func (w *world) fillOrFreeDisk(step) {
	if w.saved != nil {
		w.freeDisk()
		return
	}
	w.saved = new(w.told.clone())
	w.server.diskIsFull.Store(true)
}

func (w *world) freeDisk() {
	if w.saved != nil {
		w.server.diskIsFull.Store(false)
		pass(10 * time.Second) // for the server to try again
		w.saved = nil
	}
}

func (w *world) restart(s step) {
	w.disturbed = w.windows
	dir := w.server.dir
	before := w.look()
	rivals := w.lookAtRivals()
	news := w.waitingNews()
	wasRacing := slices.ContainsFunc(slices.Collect(maps.Values(before.results)), results.isRunning)
	cutShort := w.keysInTries()
	inRooms := w.soleSeats()
	if s.choice%2 == 0 {
		dir = w.server.kill(w.t)
	} else {
		w.server.stop()
	}

	wasFull := w.saved != nil
	if wasFull {
		w.told = *w.saved
		w.saved = nil
		w.rooms = newRoomFacts()
		for key := range w.told.triedDailyOn {
			w.openTries[key] = true // Its result may not have reached the disk.
		}
	}
	for d := range devices {
		if deviceNumber(d).is(guest) {
			w.told.playerOn[d] = 0
		}
	}
	w.windows = nil
	for _, key := range cutShort {
		delete(w.told.triedDailyOn, key)
	}
	w.server = start(w.t, dir)
	if wasFull {
		return
	}

	w.checkResultsSurvived(before)
	w.checkRivalsSurvived(rivals, wasRacing)
	w.checkNewsSurvived(news)
	for _, v := range inRooms {
		w.comeBack(v.device, v.room, false)
	}
	stored := w.server.storeBytes(w.t)
	for _, name := range w.told.deletedNames {
		if bytes.Contains(stored, []byte(name)) && !w.wasEverNamed(name) {
			violate(noTraceIsLeft, "%s was deleted, and is in the store after a restart", name)
		}
	}
}

// wasEverNamed reports whether a player who has not been deleted once had a name.
func (w *world) wasEverNamed(name coinedName) bool {
	for _, f := range w.told.players {
		if slices.Contains(f.everNamed, name) {
			return true
		}
	}
	return false
}
