package play

import (
	"cmp"
	"slices"

	"play.example/warren/internal/room"
	"play.example/warren/internal/text"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
)

// menuKey opens the menu of actions. Room handles it for every phase.
var menuKey = ui.Key{Name: "m", Does: "menu"}

// hasMenu reports whether menuKey works now. Of those who are racing, only the host of a room for friends has it.
func (s *seating) hasMenu() bool {
	if s.running() {
		return s.view.Kind.Hosted && s.hosting()
	}
	return s.view.Kind.Shared
}

// action is one row of a popup.
type action struct {
	label, help string
	// member is whom the action is done to, in a list of people. The row shows them before the label.
	member *room.Member
	do     func()
}

func (s *seating) openMenu() {
	if len(s.actions()) == 0 {
		s.status.ShowTip("The menu has nothing for you until the round ends.")
		return
	}
	s.popup = &popup{seating: s, title: "menu", numbered: true, list: s.actions}
}

// actions returns what the viewer can do now.
func (s *seating) actions() []action {
	var actions []action
	if s.view.IsWatcher() {
		help := "race from the next round on"
		if s.view.Setup.Together() {
			help = "join the team"
		}
		actions = append(actions, action{label: "Take a seat", help: help, do: s.takeSeat})
	}
	if s.betweenRounds() && (s.hosting() || s.view.SitsOut()) {
		actions = append(actions, s.sitOutAction())
	}
	if s.hosting() {
		actions = append(actions, s.hostActions()...)
	}
	if s.betweenRounds() {
		const help = "it becomes your name outside this room too"
		actions = append(actions, action{label: "Change your name", help: help, do: s.askName})
	}
	return actions
}

func (s *seating) hostActions() []action {
	var actions []action
	if s.view.Phase == room.Racing {
		help := "whoever is still racing runs out of time"
		if s.together() {
			help = "the team leaves its board unfinished"
		}
		actions = append(actions, action{label: "End the round now", help: help, do: s.askToEndRound})
	}
	actions = append(actions, s.lockAction())
	if slices.ContainsFunc(s.view.Members, s.couldHost) {
		open := func() { s.popup = &popup{seating: s, title: "hand over to", list: s.handOverActions} }
		actions = append(actions, action{label: "Hand over", help: "make someone else the host", do: open})
	}
	if s.canRemove() {
		open := func() { s.popup = &popup{seating: s, title: "remove", list: s.removeActions} }
		actions = append(actions, action{label: "Remove someone", help: "they cannot come back", do: open})
	}
	if s.betweenRounds() && s.cupUnderWay() {
		actions = append(actions, s.restartCupAction())
	}
	return actions
}

func (s *seating) restartCupAction() action {
	kind := words.CupKind(s.view.Tally.Plan)
	restart := func() { s.status.Report(s.seat.RestartCup()) }
	ask := func() { s.status.Confirm("Restart the "+kind+"? All points are lost.", restart) }
	return action{label: "Restart the " + kind, help: "go back to round 1, as after a practice", do: ask}
}

func (s *seating) takeSeat() { s.status.Report(s.seat.TakeSeat()) }

func (s *seating) sitOutAction() action {
	if s.view.SitsOut() {
		race := func() { s.status.Report(s.seat.SitOut(false)) }
		return action{label: "Race again", help: "you race from the next round on", do: race}
	}
	sitOut := func() { s.status.Report(s.seat.SitOut(true)) }
	return action{label: "Sit out", help: "run the room without racing", do: sitOut}
}

func (s *seating) lockAction() action {
	lock := func(locked bool, done string) func() {
		return func() {
			if err := s.seat.Lock(locked); err != nil {
				s.status.Report(err)
				return
			}
			s.status.ShowTip(done)
		}
	}
	if s.view.Locked {
		return action{label: "Unlock the room", help: "let newcomers race", do: lock(false, "The room is unlocked.")}
	}
	return action{label: "Lock the room", help: "newcomers can only watch", do: lock(true, "The room is locked.")}
}

func (s *seating) askToEndRound() {
	s.status.Confirm(s.endRoundQuestion(), func() { s.status.Report(s.seat.EndRound()) })
}

// endRoundQuestion names those whom the round waits for, since a host's standings may not reach down to them.
func (s *seating) endRoundQuestion() string {
	var racing []string
	for _, racer := range s.view.Round.Racers {
		if racer.Outcome == room.OnCourse {
			racing = append(racing, words.Member(*racer.Member))
		}
	}
	if s.together() || len(racing) == 0 {
		return "End the round for everyone?"
	}

	const question = "End the round? Still racing: "
	return question + ui.ListNames(racing, s.display.TextWidth()-len(question))
}

func (s *seating) askName() {
	s.status.AskName(s.player)
}

func (s *seating) couldHost(m room.Member) bool {
	return m.ID != s.view.Me && m.Role == room.Person && !m.Away
}

func (s *seating) handOverActions() []action {
	if !s.hosting() {
		return nil
	}
	var actions []action
	for _, m := range sortedByName(s.view.Members) {
		if s.couldHost(m) {
			handOver := func() { s.status.Report(s.seat.HandOver(m.ID)) }
			actions = append(actions, action{member: &m, help: "only they can hand it back", do: handOver})
		}
	}
	return actions
}

func (s *seating) canRemove() bool {
	hasSomeone := len(s.view.Watchers) > 0 || slices.ContainsFunc(s.view.Members, s.couldRemove)
	return s.view.Kind.Shared && s.hosting() && hasSomeone
}

// couldRemove leaves out those who are still racing, whom the room would refuse to remove.
func (s *seating) couldRemove(m room.Member) bool {
	if m.ID == s.view.Me {
		return false
	}
	if s.betweenRounds() || s.together() {
		return true
	}
	place := s.view.Round.PlaceOf(m.ID)
	return place < 0 || s.view.Round.Racers[place].Outcome != room.OnCourse
}

// removeMember also tells the host who has gone, and how to keep them from returning under a new key or with none.
func (s *seating) removeMember(m room.Member) error {
	if err := s.seat.Remove(m.ID); err != nil {
		return err
	}
	if m.Role != room.Person {
		return nil
	}

	tip := "Removed." // The name may be why, so it is not shown again.
	if !s.view.Locked {
		tip += " Lock the room, or they can join as someone new."
	}
	s.status.ShowTip(tip)
	return nil
}

func (s *seating) removeActions() []action {
	if !s.canRemove() {
		return nil
	}
	var actions []action
	for _, m := range sortedByName(s.view.Members) {
		if s.couldRemove(m) {
			actions = append(actions, s.removeAction(m, ""))
		}
	}
	for _, m := range sortedByName(s.view.Watchers) {
		actions = append(actions, s.removeAction(m, "watching"))
	}
	return actions
}

func (s *seating) removeAction(m room.Member, label string) action {
	remove := func() { s.status.Report(s.removeMember(m)) }
	if m.Role != room.Person {
		return action{member: &m, help: "drop this bot", do: remove}
	}
	ask := func() { s.status.Confirm("Remove "+words.Member(m)+"? They cannot come back.", remove) }
	return action{member: &m, label: label, help: "they cannot come back", do: ask}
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
