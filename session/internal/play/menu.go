package play

import (
	"cmp"
	"slices"

	"play.example/warren/internal/room"
	"play.example/warren/internal/text"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// menuKey opens the menu of actions. Room handles it for every phase.
var menuKey = ui.Key{Name: "m", Does: "menu"}

// menu offers the viewer what they can do to the room.
type menu struct {
	view    *room.View
	seat    *room.Seat
	display *ui.Display
	status  *visit.Status
	player  *visit.Player
	removal removal
	links   links
	naming  naming

	popup *popup // nil while it is closed
}

func (m *menu) show(title string, list func() []action) {
	m.popup = &popup{display: m.display, player: m.player, title: title, list: list, close: m.close}
}

func (m *menu) close() { m.popup = nil }

func (m *menu) open() {
	if len(m.actions()) == 0 {
		m.status.ShowTip("The menu has nothing for you until the round ends.")
		return
	}
	m.show("menu", m.actions)
	m.popup.numbered = true
}

// actions returns what the viewer can do now.
func (m *menu) actions() []action {
	var actions []action
	if m.view.IsWatcher() {
		help := "race from the next round on"
		if m.view.Setup.Together() {
			help = "join the team"
		}
		actions = append(actions, action{label: "Take a seat", help: help, do: m.takeSeat})
	}
	if m.view.BetweenRounds() && (m.view.IsFullHost() || m.view.SitsOut()) {
		actions = append(actions, m.sitOutAction())
	}
	if m.view.IsHost() && m.view.Phase == room.Racing {
		actions = append(actions, m.endRoundAction())
	}
	if m.view.IsFullHost() {
		actions = append(actions, m.hostActions()...)
	}
	actions = append(actions, m.naming.actions()...)
	actions = append(actions, m.keeping().actions()...)
	if m.view.BetweenRounds() {
		const help = "it becomes your name outside this room too"
		ask := func() { m.status.AskName(m.player) }
		actions = append(actions, action{label: "Change your name", help: help, do: ask})
	}
	return append(actions, m.links.actions()...)
}

func (m *menu) keeping() keeping {
	return keeping{view: m.view, seat: m.seat, status: m.status, player: m.player, show: m.show}
}

func (m *menu) endRoundAction() action {
	help := "whoever is still racing runs out of time"
	if m.view.Round.Together() {
		help = "the team leaves its board unfinished"
	}
	return action{label: "End the round now", help: help, do: m.askToEndRound}
}

func (m *menu) hostActions() []action {
	actions := []action{m.lockAction()}
	if slices.ContainsFunc(m.view.Members, m.couldHost) {
		open := func() { m.show("hand over to", m.handOverActions) }
		actions = append(actions, action{label: "Hand over", help: "make someone else the host", do: open})
	}
	actions = append(actions, people{m}.menuRows()...)
	if m.view.BetweenRounds() && m.view.CupUnderWay() {
		actions = append(actions, m.restartCupAction())
	}
	return actions
}

func (m *menu) restartCupAction() action {
	kind := words.CupKind(m.view.Tally.Plan)
	restart := func() { m.status.Report(m.seat.RestartCup()) }
	ask := func() { m.status.Confirm("Restart the "+kind+"? Its points so far will not count.", restart) }
	return action{label: "Restart the " + kind, help: "go back to round 1, as after a practice", do: ask}
}

func (m *menu) takeSeat() { m.status.Report(m.seat.TakeSeat()) }

func (m *menu) sitOutAction() action {
	if m.view.SitsOut() {
		race := func() { m.status.Report(m.seat.SitOut(false)) }
		return action{label: "Race again", help: "you race from the next round on", do: race}
	}
	sitOut := func() { m.status.Report(m.seat.SitOut(true)) }
	return action{label: "Sit out", help: "run the room without racing", do: sitOut}
}

func (m *menu) lockAction() action {
	lock := func(locked bool, done string) func() {
		return func() { m.status.Tell(m.seat.Lock(locked), done) }
	}
	if m.view.Locked {
		return action{label: "Unlock the room", help: "let newcomers race", do: lock(false, "The room is unlocked.")}
	}
	return action{label: "Lock the room", help: "newcomers can only watch", do: lock(true, "The room is locked.")}
}

func (m *menu) askToEndRound() {
	m.status.Confirm(m.endRoundQuestion(), func() { m.status.Report(m.seat.EndRound()) })
}

// endRoundQuestion names those whom the round waits for, since a host's standings may not reach down to them.
func (m *menu) endRoundQuestion() string {
	var racing []string
	for _, racer := range m.view.Round.Racers {
		if racer.Outcome == room.OnCourse {
			racing = append(racing, words.Member(*racer.Member))
		}
	}
	if m.view.Round.Together() || len(racing) == 0 {
		return "End the round for everyone?"
	}

	const question = "End the round? Still racing: "
	return question + ui.ListNames(racing, m.display.TextWidth()-len(question))
}

func (m *menu) couldHost(member room.Member) bool {
	return member.ID != m.view.Me && member.Role == room.Person && !member.Away
}

func (m *menu) handOverActions() []action {
	if !m.view.IsFullHost() {
		return nil
	}
	var actions []action
	for _, member := range sortedByName(m.view.Members) {
		if m.couldHost(member) {
			handOver := func() { m.status.Report(m.seat.HandOver(member.ID)) }
			actions = append(actions, action{member: &member, help: "only they can hand it back", do: handOver})
		}
	}
	return actions
}

func sortedByName(members []room.Member) []room.Member {
	folded := make(map[room.MemberID]string, len(members))
	for _, m := range members {
		folded[m.ID] = text.Fold(m.Name.Text)
	}
	return slices.SortedStableFunc(slices.Values(members), func(a, b room.Member) int {
		return cmp.Compare(folded[a.ID], folded[b.ID])
	})
}
