package simulation

import (
	"io"
	"net/netip"
	"strings"
	"time"
)

const (
	programsCountForNothing invariantName = "a program's name is in no leaderboard or rivals"
	programsAreMarked       invariantName = "a program that wins is first in the results, as a bot"
)

const programName = "robot"

// These two are none of the devices, so no other step bans or renames them.
var (
	college = netip.MustParseAddr("192.0.2.3")
	teacher = caller{device: device{kind: withKey, login: "teacher", address: college}, key: "teacher"}
	program = caller{device: device{kind: withKey, login: programName, address: college}, key: "program"}
)

// raceProgram has a program win a round, in a room that closes afterwards.
func (w *world) raceProgram(step) {
	host := &window{hasTerminal: true}
	w.server.open(host, teacher, "race maze --programs --room arena")
	defer host.hangUp(io.EOF)
	input, typing := io.Pipe()
	defer typing.Close()
	w.server.open(&window{input: input}, program, "bot arena")

	host.press("enter")
	pass(4 * time.Second)
	var line strings.Builder
	for _, key := range routeOn(host.text()) {
		line.WriteString(strings.ToUpper(key[:1]))
	}
	go func() { _, _ = io.WriteString(typing, line.String()+"\n") }() // The results show whether it was read.
	pass(30 * time.Second)
	for _, key := range routeOn(host.text()) {
		host.tap(key)
		pass(time.Second / 5)
	}
	pass(3 * time.Second)

	var found struct {
		Standings []struct {
			Name string
			Bot  bool
		}
	}
	printed := w.runAsAdmin("results --json arena")
	if !decode(printed, &found) || found.Standings[0].Name != programName || !found.Standings[0].Bot {
		violate(programsAreMarked, "%s\n%s", printed.text(), host.text())
	}

	theirs := new(window)
	w.server.open(theirs, teacher, "profile --json")
	if theirs.shows(programName) {
		violate(programsCountForNothing, "it is in the teacher's profile: %s", theirs.text())
	}
	host.press("q", "y")
}

func (w *world) checkProgramIsUnranked(seen sights) {
	for name, rows := range seen.leaderboards {
		for _, row := range rows {
			if row.Name == programName {
				violate(programsCountForNothing, "it is on %s", name)
			}
		}
	}
}
