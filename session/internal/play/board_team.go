package play

import (
	"slices"

	"play.example/warren/games"
	"play.example/warren/internal/room"
	"play.example/warren/session/internal/ui"
)

var (
	pointKey = ui.Key{Name: "x", Does: "point"}
	// teamKey lists everyone by name in a window where the team has only one line. The board gives up rows for it.
	teamKey = ui.Key{Name: "e", Does: "everyone"}

	teamHelp = []ui.Key{{Name: pointKey.Name, Does: "ask the team to look at the cell under your cursor"}}
)

// together reports whether the round is on a shared board.
func (s *seating) together() bool { return s.view.Round.Together }

// refreshTogether is Refresh for a shared board, once the scene has been read.
func (b *board) refreshTogether() {
	s := b.seating
	b.team.Refresh(s.view, s.clock)
	b.teammates = b.team.AppendTeammates(b.teammates[:0])
	b.scene.Team = b.teammates
	b.layOutTeam()
	if status := b.team.Play.Status(); s.view.Phase == room.Racing && status.Started {
		s.clock.WakeEachSecond(s.view.Round.Start.Add(status.Began))
	}

	b.keys = b.keys[:0]
	if b.teamLayout.sideWidth == 0 {
		b.keys = append(b.keys, teamKey)
	}
	if b.scene.Live {
		b.insertPlayingKeys()
	} else {
		b.keys = append(s.appendWaitingKeys(b.keys), timesKey, ui.ZoomKey)
	}
	b.keys = append(b.keys, ui.HelpKey, ui.BackKey)
}

// insertPlayingKeys puts the team's keys early in the footer, since the game's are known from playing alone.
func (b *board) insertPlayingKeys() {
	b.keys = slices.Insert(b.keys, 0, pointKey, chatKey)
	b.keys = append(b.keys, b.own.Keys(b.scene)...)
	b.keys = append(b.keys, giveUpKey)
	b.keys = b.seating.appendMenuKey(b.keys)
}

// updateTogether takes the keys on a shared board.
func (b *board) updateTogether(in ui.Input) {
	s := b.seating
	switch {
	case in.Key == chatKey.Name:
		s.askChat()
	case in.Key == teamKey.Name:
		b.listsTeam = !b.listsTeam
	case !b.scene.Live:
		b.watch(in)
	case in.Key == giveUpKey.Name:
		s.status.Confirm("Give up? The team plays on without you.", s.seat.GiveUp)
	default:
		b.playTogether(in)
	}
}

func (b *board) playTogether(in ui.Input) {
	seat := b.seating.seat
	move, moved := b.own.Input(in, b.scene)
	if view, ok := b.own.(ui.TeamView); ok {
		seat.Aim(view.Spot())
		if in.Key == pointKey.Name {
			seat.Point(view.Spot())
		}
	}
	if moved {
		b.move(move)
	}
}

// teamTitle is the header's title on a shared board.
func (b *board) teamTitle(width int) string {
	s := b.seating
	switch {
	case s.view.IsWatcher() || s.view.SitsOut():
		return firstThatFits(width, "Watching "+b.title, "Watching")
	case !b.scene.Live:
		return firstThatFits(width, "The team plays on without you.", "Watching")
	case b.subject.Status.Aid != games.NoAid:
		return firstThatFits(width, b.title+", unranked", "Together, unranked")
	}
	return firstThatFits(width, b.title, "Together, room "+string(s.view.Code), "Together")
}

// leaveTeamQuestion says what leaving a shared board means.
func (s *seating) leaveTeamQuestion() string {
	playsOn := func(racer room.Racer) bool { return racer.ID != s.view.Me && racer.Outcome == room.OnCourse }
	if slices.ContainsFunc(s.view.Round.Racers, playsOn) {
		return "Leave? The team plays on; you can rejoin."
	}
	return "Leave? That ends this game."
}
