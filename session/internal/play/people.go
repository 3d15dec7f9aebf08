package play

import (
	"strings"

	"play.example/warren/internal/lists"
	"play.example/warren/internal/room"
	"play.example/warren/internal/room/hosting"
	"play.example/warren/internal/text"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
)

var whereaboutsNames = map[hosting.Whereabouts]string{
	hosting.Watching: "watching",
	hosting.Departed: "left",
	hosting.InSeason: "in the season",
	hosting.Removed:  "removed",
}

// people is the part of the menu by which a host removes, lets back and mutes.
type people struct{ *menu }

// menuRows returns what the room's menu has for that.
func (p people) menuRows() []action {
	register := p.seat.Register()
	if len(register) == 0 && !p.view.ChatMuted {
		return nil
	}

	open := func() { p.show("people", p.list) }
	rows := []action{{label: "People", help: "mute, remove or let back", do: open}, p.muteChat()}
	if first := lists.First(register, func(one room.Registered) bool { return one.Late }); first.Late {
		ask := func() { p.askToClearOut(first, "all who came after round 1 began") }
		rows = append(rows, action{label: "Stop a raid", help: "lock the room, and remove all who came late", do: ask})
	}
	return rows
}

func (p people) muteChat() action {
	set := func(muted bool, done string) func() {
		return func() { p.status.Tell(p.seat.MuteChat(muted), done) }
	}
	if p.view.ChatMuted {
		return action{label: "Unmute the chat", help: "let the others chat", do: set(false, "The chat is open.")}
	}
	return action{label: "Mute the chat", help: "only you can chat", do: set(true, "The chat is muted.")}
}

func (p people) list() []action {
	return lists.Map(p.seat.Register(), func(one room.Registered) action {
		label := whereaboutsNames[one.Where]
		if one.Muted {
			label = strings.TrimPrefix(label+", muted", ", ")
		}
		open := func() { p.show(words.Member(one.Member), func() []action { return p.choicesFor(one) }) }
		return action{member: &one.Member, label: label, help: "in order of arrival; the removed are last", do: open}
	})
}

func (p people) choicesFor(one room.Registered) []action {
	switch {
	case !p.view.IsFullHost():
		return nil
	case one.Where == hosting.Removed:
		letBack := func() { p.status.Tell(p.seat.LetBack(one.Who), "They can join again.") }
		return []action{{label: "Let back", help: "with their name and points", do: letBack}}
	case one.Where == hosting.InSeason || one.Role != room.Person:
		return []action{p.remove(one)}
	}

	ask := func() { p.askToClearOut(one, words.Member(one.Member)+" and all who came later") }
	clearOut := action{label: "Remove all from here on", help: "stops a raid that began with them", do: ask}
	return []action{p.remove(one), p.mute(one), clearOut}
}

func (p people) remove(one room.Registered) action {
	remove := func() { p.status.Report(p.removal.removeMember(one.Member)) }
	cost := "they stay out until you let them back"
	switch {
	case one.Where == hosting.InSeason:
		remove = func() { p.status.Tell(p.seat.RemoveFromSeason(one.Who), "Removed.") }
	case one.Role == room.Program:
		cost = "it stays out until you let it back"
	case one.Role != room.Person:
		return action{label: "Remove", help: "drop this bot", do: remove}
	}
	ask := func() { p.status.Confirm("Remove "+words.Member(one.Member)+"? "+text.Sentence(cost), remove) }
	return action{label: "Remove", help: cost, do: ask}
}

func (p people) mute(one room.Registered) action {
	set := func(muted bool, done string) func() {
		return func() { p.status.Tell(p.seat.Mute(one.Who, muted), done) }
	}
	if one.Muted {
		return action{label: "Unmute", help: "let them chat", do: set(false, "They can chat again.")}
	}
	return action{label: "Mute", help: "they play on, but cannot chat", do: set(true, "Muted.")}
}

func (p people) askToClearOut(first room.Registered, whom string) {
	count := lists.Count(p.seat.Register(), func(one room.Registered) bool {
		return one.ID >= first.ID && one.Role.Connects()
	})
	clearOut := func() { p.status.Tell(p.seat.ClearOut(first.ID), "They are gone, and the room is locked.") }
	p.status.Confirm("Lock the room, and remove "+whom+" ("+ui.Count(count, "visitor")+")?", clearOut)
}
