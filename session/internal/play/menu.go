package play

import (
	"cmp"
	"slices"

	"play.example/warren/internal/command"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/room"
	"play.example/warren/internal/text"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
)

// menuKey opens the menu of actions. Room handles it for every phase.
var menuKey = ui.Key{Name: "m", Does: "menu"}

// menu offers the viewer what they can do to the room.
type menu struct {
	*seating

	popup *popup // nil while it is closed
}

func (m *menu) close() { m.popup = nil }

func (m *menu) open() {
	if len(m.actions()) == 0 {
		m.Status.ShowTip("The menu has nothing for you until the round ends.")
		return
	}
	m.shows("menu", m.actions)()
	m.popup.numbered = true
}

// shows returns a deed that opens another list.
func (m *menu) shows(title string, list func() actions) func() {
	return func() {
		m.popup = &popup{display: m.Display, player: m.Player, title: title, list: list, close: m.close}
	}
}

// actions returns what the viewer can do now.
func (m *menu) actions() (rows actions) {
	view, seat, status := &m.view, m.seat, m.Status
	between := view.BetweenRounds()
	seatHelp, endHelp := "race from the next round on", "whoever is still racing runs out of time"
	if view.Setup.Together() {
		seatHelp, endHelp = "join the team", "the team leaves its board unfinished"
	}

	rows.offer(view.IsWatcher, "Take a seat", seatHelp, tries(status, seat.TakeSeat, ""))
	rows.offer(between && view.SitsOut, "Stop sitting out", "you race from the next round on",
		triesWith(status, seat.SitOut, false, ""))
	rows.offer(between && view.IsFullHost() && !view.SitsOut, "Sit out", "run the room without racing",
		triesWith(status, seat.SitOut, true, ""))
	rows.offer(view.IsHost() && view.Phase == room.Racing, "End the round now", endHelp,
		func() { status.Confirm(m.endRoundQuestion(), tries(status, seat.Host.EndRound, "")) })
	if view.IsFullHost() {
		rows = append(rows, m.hostActions()...)
	}

	rows.offer(canBeNamed(view), "Name this room",
		"a word such as friday, in place of its code; do this before you send the link",
		func() { status.Ask("Room name:", "", m.moveTo) })
	rows.offer(between && view.Kind.Hosted && view.Owns, "Manage your room",
		"start a new season, give it away or give it up", m.shows("your room", m.ownerActions))
	rows.offer(between && view.Kind.Hosted && view.Owner == nil && view.IsFullHost(), "Keep this room",
		keepingTerms, m.askToKeep)
	rows.offer(between, "Change your name", "it becomes your name outside this room too",
		func() { status.AskName(m.Player) })

	// There are no links during a round, which a new tab would cover.
	if between && view.Kind.Hosted && m.Server.Address.Site != "" {
		rows = append(rows, m.links()...)
	}
	return rows
}

func (m *menu) hostActions() (rows actions) {
	view, seat, status := &m.view, m.seat, m.Status
	rows.offer(view.Locked, "Unlock the room", "let newcomers race",
		triesWith(status, seat.Moderation.Lock, false, "The room is unlocked."))
	rows.offer(!view.Locked, "Lock the room", "newcomers can only watch",
		triesWith(status, seat.Moderation.Lock, true, "The room is locked."))
	rows.offer(len(m.nextHosts()) > 0, "Hand over", "make someone else the host", m.shows("hand over to", m.nextHosts))
	rows = append(rows, m.moderation()...)

	if view.BetweenRounds() && view.CupUnderWay() {
		restart := "Restart the " + words.CupKind(view.Tally.Plan)
		rows.offer(true, restart, "go back to round 1, as after a practice",
			asks(status, restart+"? Its points so far will not count.", tries(status, seat.Host.RestartCup, "")))
	}
	return rows
}

// endRoundQuestion names those whom the round waits for, since a host's standings may not reach down to them.
func (m *menu) endRoundQuestion() string {
	racing := lists.Where(m.view.Round.Racers, func(racer room.Racer) bool { return racer.Outcome == room.OnCourse })
	if m.view.Round.Together() || len(racing) == 0 {
		return "End the round for everyone?"
	}

	const question = "End the round? Still racing: "
	names := lists.Map(racing, func(racer room.Racer) string { return words.Member(*racer.Member) })
	return question + ui.ListNames(names, m.Display.TextWidth()-len(question))
}

func (m *menu) nextHosts() (rows actions) {
	for _, member := range otherPeople(&m.view) {
		handOver := triesWith(m.Status, m.seat.Host.HandOver, member.ID, "")
		if m.view.IsFullHost() && !member.Away {
			rows = append(rows, action{member: &member, help: "only they can hand it back", do: handOver})
		}
	}
	return rows
}

// otherPeople returns the people who have a seat besides the viewer, by name.
func otherPeople(view *room.View) []room.Member {
	others := lists.Where(view.Members, func(m room.Member) bool { return m.ID != view.Me && m.Role == room.Person })
	folded := make(map[room.MemberID]string, len(others))
	for _, m := range others {
		folded[m.ID] = text.Fold(m.Name.Text)
	}
	slices.SortStableFunc(others, func(a, b room.Member) int { return cmp.Compare(folded[a.ID], folded[b.ID]) })
	return others
}

// links lead to the room's stage and its documents. A key copies one, since only a click or a tap may open a tab.
func (m *menu) links() (rows actions) {
	offer := func(when bool, label, path string) {
		if link := m.Server.Address.URL(path); when {
			rows = append(rows, action{label: label, help: "its link is: " + link, link: path, do: m.Copying(link).Do})
		}
	}
	code := m.view.Code
	offer(m.view.IsHost(), "Stage for a projector", command.Path(command.Stage, string(code)))
	offer(true, "Results to print or download", command.DocumentPath(command.Results, code, 0))
	offer(m.view.Owner != nil, "Season to print or download", command.DocumentPath(command.Season, code, 0))
	return rows
}
