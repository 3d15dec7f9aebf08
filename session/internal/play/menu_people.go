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

// moderation returns the rows by which a host removes, lets back and mutes.
func (m *menu) moderation() (rows actions) {
	register := m.seat.Moderation.Register()
	muted := m.view.ChatMuted
	if len(register) == 0 && !muted {
		return nil
	}

	first := lists.First(register, func(one hosting.Registered) bool { return one.FirstLate })
	rows.offer(true, "People", "mute, remove or let back", m.shows("people", m.people))
	rows.offer(muted, "Unmute the chat", "let the others chat",
		triesWith(m.Status, m.seat.Moderation.MuteChat, false, "The chat is open."))
	rows.offer(!muted, "Mute the chat", "only you can chat",
		triesWith(m.Status, m.seat.Moderation.MuteChat, true, "The chat is muted."))
	rows.offer(first.FirstLate, "Stop a raid", "lock the room, and remove all who came late",
		func() { m.askToClearOut(first, "all who came after round 1 began") })
	return rows
}

func (m *menu) people() actions {
	return lists.Map(m.seat.Moderation.Register(), func(one hosting.Registered) action {
		label := whereaboutsNames[one.Where]
		if one.Muted {
			label = strings.TrimPrefix(label+", muted", ", ")
		}
		open := m.shows(words.Member(one.Member), func() actions { return m.choicesFor(one) })
		return action{member: &one.Member, label: label, help: "in order of arrival; the removed are last", do: open}
	})
}

func (m *menu) choicesFor(one hosting.Registered) (rows actions) {
	seat, status, name := m.seat, m.Status, words.Member(one.Member)
	remove := triesWith(status, m.removal.removeMember, one.Member, "")
	cost := "they stay out until you let them back"
	switch {
	case !m.view.IsFullHost():
		return nil
	case one.Where == hosting.Removed:
		letBack := triesWith(status, seat.Moderation.LetBack, one.Who, "They can join again.")
		return actions{{label: "Let back", help: "with their name and points", do: letBack}}
	case one.Where == hosting.InSeason:
		remove = triesWith(status, seat.Moderation.RemoveFromSeason, one.Who, "Removed.")
	case one.Role == room.Program:
		cost = "it stays out until you let it back"
	case one.Role != room.Person:
		return actions{{label: "Remove", help: "drop this bot", do: remove}}
	}

	isPerson := one.Where != hosting.InSeason && one.Role == room.Person
	mute := func(muted bool) error { return seat.Moderation.Mute(one.Who, muted) }
	rows.offer(isPerson && one.Muted, "Unmute", "let them chat", triesWith(status, mute, false, "They can chat again."))
	rows.offer(isPerson && !one.Muted, "Mute", "they play on, but cannot chat", triesWith(status, mute, true, "Muted."))
	rows.offer(true, "Remove", cost, asks(status, "Remove "+name+"? "+text.Sentence(cost), remove))
	rows.offer(isPerson, "Remove all from here on", "stops a raid that began with them",
		func() { m.askToClearOut(one, name+" and all who came later") })
	return rows
}

func (m *menu) askToClearOut(first hosting.Registered, whom string) {
	count := m.seat.Moderation.CountFrom(first.ID)
	clearOut := triesWith(m.Status, m.seat.Moderation.ClearOut, first.ID, "They are gone, and the room is locked.")
	m.Status.Confirm("Lock the room, and remove "+whom+" ("+ui.Count(count, "visitor")+")?", clearOut)
}
