package visit

import (
	"cmp"
	"slices"

	"play.example/warren/games"
	"play.example/warren/internal/command"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/room"
	"play.example/warren/session/internal/ui"
)

// JoinKey goes where Company.Join leads.
var JoinKey = ui.Key{Name: "i", Does: "join in"}

// Company is others whom the player could race now. The zero Company is nobody.
type Company struct {
	// Sentence is such as "ana and 2 others are racing mazes", with no full stop.
	Sentence string
	Join     command.Command
}

// Company returns the quick match that has the most other people, and refreshes the screen when that changes.
func (v Visit) Company() Company {
	v.Clock.WakeOnChange(&v.Server.Lobby.Changed)

	var fullest room.Company
	isOther := func(c room.Companion) bool { return !c.Player.Is(v.Player.Identity) }
	for _, match := range v.Server.Lobby.Companies.List() {
		match.People = lists.Where(match.People, isOther)
		if len(match.People) > len(fullest.People) {
			fullest = match
		}
	}
	if len(fullest.People) == 0 {
		return Company{}
	}

	info := fullest.Game.Info()
	return Company{
		Sentence: whoIs(fullest.People) + " racing " + cmp.Or(info.Boards, string(info.Name)),
		Join:     command.Command{Verb: command.Quick, Rules: games.Shared(fullest.Game)},
	}
}

// whoIs names the first of the people who is not muted.
func whoIs(people []room.Companion) string {
	name := "someone"
	if at := slices.IndexFunc(people, func(c room.Companion) bool { return c.Muted() == nil }); at >= 0 {
		name = people[at].Name.String()
	}
	if len(people) == 1 {
		return name + " is"
	}
	return name + " and " + ui.Count(len(people)-1, "other") + " are"
}
