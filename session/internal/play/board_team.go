package play

import (
	"play.example/warren/games"
	"play.example/warren/session/internal/ui"
)

var pointKey = ui.Key{Name: "x", Does: "point"}

// together reports whether the round is on a shared board.
func (s *seating) together() bool { return s.view.Round.Together }

// readTeam puts the team in the scene, in place of rivals.
func (b *board) readTeam() {
	b.team.Refresh(b.seating.view, b.seating.clock)
	b.teammates = b.team.AppendTeammates(b.teammates[:0])
	b.scene.Team = b.teammates
	b.scene.Watched = true
}

// playTogether takes the keys of someone on a shared board.
func (b *board) playTogether(in ui.Input) {
	s := b.seating
	if in.Key == chatKey.Name {
		s.askChat()
		return
	}

	move, moved := b.own.Input(in, b.scene)
	if view, ok := b.own.(ui.TeamView); ok {
		s.seat.Aim(view.Spot())
		if in.Key == pointKey.Name {
			s.seat.Point(view.Spot())
		}
	}
	if moved {
		b.moveForTeam(move)
	}
}

// moveForTeam asks first if the move would cost everyone their rank, as a hint does.
func (b *board) moveForTeam(move games.Move) {
	s := b.seating
	if b.subject.Status.Aid == "" {
		next, ok := b.scene.Play.Apply(games.TimedMove{Move: move.By(b.subject.Teammate), At: b.scene.Now})
		if ok && next.Status().Aid != "" {
			s.status.Confirm("That unranks the whole team. Go on?", func() { s.seat.Move(move) })
			return
		}
	}
	s.seat.Move(move)
}
