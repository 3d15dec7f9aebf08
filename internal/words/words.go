// Package words turns the facts of rooms and results into what players read.
// Everything below it passes typed values, so each sentence is written once, here.
package words

import (
	"strconv"
	"strings"

	"play.example/warren/games"
	"play.example/warren/internal/room"
	"play.example/warren/internal/room/chat"
	"play.example/warren/internal/text"
)

// Rules names a game with its settings, such as "Maze, medium fog".
func Rules(rules games.Rules) string {
	_, settings, _ := strings.Cut(rules.Category().String(), "/")
	return rules.Game().Info().Title + ", " + settings
}

// Tag returns what follows the name of a racer who is not a person.
func Tag(role room.Role) string {
	switch role {
	case room.Bot, room.Program:
		return "[bot]"
	case room.GhostRacer:
		return "[ghost]"
	default:
		return ""
	}
}

// Member returns a member's name with its tag.
func Member(m room.Member) string {
	if m.Role == room.Person {
		return m.Name.String()
	}
	return m.Name.String() + " " + Tag(m.Role)
}

// Speaker returns who said a line of chat.
func Speaker(line room.Line) string {
	if line.Watching {
		return Member(line.Member) + " [watching]"
	}
	return Member(line.Member)
}

var notes = map[chat.Note]string{
	chat.Arrived:   "is here",
	chat.Departed:  "left",
	chat.TookSeat:  "is back, on a new connection",
	chat.NowHosts:  "is now the host",
	chat.StandsIn:  "stands in for the host",
	chat.BrokeDown: "broke down",
}

// Note returns a line that the room itself says.
func Note(line room.Line) string { return Member(line.Member) + " " + notes[line.Note] }

// percents are spelt once, because every frame of a race shows several.
var percents = func() (spelt [101]string) {
	for i := range spelt {
		spelt[i] = strconv.Itoa(i) + "%"
	}
	return spelt
}()

// Percent returns a figure from "0%" to "100%".
func Percent(n int) string { return percents[min(max(n, 0), 100)] }

// You is the viewer's label in a list, which leaves the only '@' of a running round on the board.
const You = "you"

// ordinals are spelt once too.
var ordinals = func() (spelt [256]string) {
	for n := range spelt {
		spelt[n] = spellOrdinal(n)
	}
	return spelt
}()

// Ordinal returns a rank such as "1st" or "12th".
func Ordinal(n int) string {
	if n < len(ordinals) {
		return ordinals[n]
	}
	return spellOrdinal(n)
}

func spellOrdinal(n int) string {
	suffix := "th"
	isTeen := n%100/10 == 1
	if special, ok := map[int]string{1: "st", 2: "nd", 3: "rd"}[n%10]; ok && !isTeen {
		suffix = special
	}
	return strconv.Itoa(n) + suffix
}

// Standing says how a racer stands, in at most eight columns.
func Standing(racer *room.Racer) string {
	switch {
	case racer.Outcome == room.Finished:
		return text.Time(racer.Time)
	case racer.Outcome == room.Lost:
		return "lost"
	case racer.Outcome == room.GaveUp:
		return "gave up"
	case racer.Outcome == room.Left:
		return "left"
	case racer.Away:
		return "away"
	case racer.Status.Haul.Of > 0:
		return Haul(racer.Status.Haul)
	}
	return Percent(racer.Status.Progress)
}

// Haul says how much has been gathered, as "3/5".
func Haul(haul games.Haul) string {
	return strconv.Itoa(int(haul.Has)) + "/" + strconv.Itoa(int(haul.Of))
}
