package stage

import (
	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/internal/text"
	"play.example/warren/session/internal/teamview"
	"play.example/warren/session/internal/ui"
)

// together reports whether the round that is on, or the next one, is on a shared board.
func (s *Screen) together() bool {
	if s.view.Phase == room.Waiting {
		return s.view.Setup.Together()
	}
	return s.view.Round.Together
}

func (s *Screen) teamIsFull() bool {
	team := 0
	for _, m := range s.view.Members {
		if m.Role == room.Person && !m.SittingOut {
			team++
		}
	}
	return s.view.Setup.Together() && team >= room.MaxTeam
}

// refreshTeam is refreshBoard for a shared board, which is secret from nobody.
func (s *Screen) refreshTeam() {
	b := &s.board
	b.team.Refresh(s.view, s.visit.Clock)
	if status := b.team.Play.Status(); status.Started && s.running() {
		s.visit.Clock.WakeEachSecond(s.view.Round.Start.Add(status.Began))
	}

	space := s.visit.Display.BodySize()
	if space.X < besideFrom {
		space.Y -= max(3, space.Y/3)
	} else {
		space.X -= max(teamview.LeastColumn+2, space.X/5)
	}
	b.scene = ui.Scene{
		Play:    b.team.Play,
		Team:    b.team.AppendTeammates(b.scene.Team[:0]),
		Now:     s.visit.Clock.Now.Sub(s.view.Round.Start),
		Subject: b.team.Mates[0].Marker,
		Watched: true,
		NoTrail: true,
		Size:    space,
	}
	b.size = b.view.Refresh(b.scene).Size
}

func (s *Screen) teamClock() string {
	return text.Clock(s.board.team.Play.Status().Clock(s.board.scene.Now))
}

// drawTeam draws the shared board, and the team beside or under it.
func (s *Screen) drawTeam(body frame.Area) {
	b := &s.board
	size := body.Size()
	if size.X < besideFrom {
		b.view.Draw(body.Part((size.X-b.size.X)/2, 0, b.size.X, b.size.Y), b.scene)
		b.team.DrawRoster(body.Part(1, b.size.Y, size.X-2, size.Y-b.size.Y), s.theme())
		return
	}

	sideWidth := min(size.X-b.size.X-2, size.X/3)
	left := (size.X - b.size.X - sideWidth - 2) / 2
	top := (size.Y - b.size.Y) / 2
	b.view.Draw(body.Part(left, top, b.size.X, b.size.Y), b.scene)

	top = min(top, max(0, size.Y-1-room.MaxTeam))
	side := body.Part(left+b.size.X+1, top, sideWidth, size.Y-top)
	if size.Y >= bannerFrom {
		side = s.drawHeadline(side, s.teamClock(), max(5, size.Y/10), s.theme().LargeGold)
	}
	b.team.DrawRoster(side, s.theme())
}

func (s *Screen) drawTeamResults(body frame.Area) {
	team := &s.board.team
	ink := s.theme().LargePlain
	if team.Won() {
		ink = s.theme().LargeGold
	}
	area := s.drawTitle(body, team.Outcome(), ink)

	size := area.Size()
	width := min(size.X, bothFrom)
	area = area.Part((size.X-width)/2, 0, width, size.Y)
	lives := area.Line(0)
	team.DrawLives(&lives, s.theme())
	lives.Put(" left", ui.Bold)
	team.DrawShares(area.Below(2), s.theme())
}
