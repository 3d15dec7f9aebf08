// Package replay holds the screens that play a recorded run, and a race that has just ended.
package replay

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"play.example/warren/internal/command"
	"play.example/warren/internal/frame"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/text"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// leadIn is how much of the thinking before the clock started is shown.
const leadIn = time.Second / 2

var (
	ghostKey = ui.Key{Name: "v", Does: "ghost"}
	stepHelp = ui.Key{Name: ", and .", Does: "go back or on one move, and pause"}
)

// screen plays one recorded run.
type screen struct {
	visit.Visit

	release func()

	id        scores.RunID
	invite    visit.Invite
	recorded  scores.Replay
	tape      *tape
	team      team
	view      ui.BoardView
	sealed    bool // the run is of a daily that is not over
	transport transport

	scene   ui.Scene
	picture ui.Picture
}

// Load returns a recorded run, at the visit's expense.
func Load(v visit.Visit, id scores.RunID) (run scores.Replay, err error) {
	refusal := v.Player.Budget.LongWork(func() { run, err = v.Server.Scores.Replay(id, v.Player.Identity) })
	return run, cmp.Or(refusal, err)
}

// New returns a screen that plays a recorded run. It is a ui.Holder.
func New(v visit.Visit, id scores.RunID) (ui.Screen, error) {
	recorded, err := Load(v, id)
	if err != nil {
		return nil, err
	}
	board, err := v.Server.Lobby.Dealer.Deal(v.Player.Budget, recorded.Run.Rules, recorded.Run.Seed)
	if err != nil {
		return nil, err
	}
	tape := newTape(recorded.Run.Moves)
	release, err := prepare(v.Player.Budget, board, recorded.Run.Mode, tape)
	if err != nil {
		return nil, err
	}

	return &screen{
		Visit:     v,
		release:   release,
		id:        id,
		invite:    inviteTo(v, id),
		recorded:  recorded,
		tape:      tape,
		team:      newTeam(recorded),
		view:      v.NewView(recorded.Run.Rules),
		sealed:    recorded.Daily != 0,
		transport: newTransport(v.Clock, max(0, tape.began-leadIn), tape.began+recorded.Time),
	}, nil
}

// Release gives the replay's memory back to the visit's budget.
func (s *screen) Release() { s.release() }

func (s *screen) isShared() bool { return s.recorded.Team != nil }

func (s *screen) Refresh() {
	t := &s.transport
	t.catchUp()
	t.clock.WakeOnChange(&s.Server.Scores.Changed) // Its player may be renamed or deleted.
	s.team.readNames(s.recorded.Team)
	if s.sealed {
		s.sealed = !s.Server.Scores.Dailies.Over(s.recorded.Run.Rules.Game().Info().Name, s.recorded.Daily)
	}

	s.scene = ui.Scene{Now: t.at, Watched: true, Reveal: t.ended() && !s.sealed, Size: s.Display.BodySize()}
	s.team.layOut(s.Display.TextWidth(), max(2, s.scene.Size.Y/5))
	s.scene.Size.Y -= s.team.rows
	var nextChange time.Duration
	s.Player.Budget.Work(func() { s.scene.Play, nextChange = s.tape.position(t.at, t.to) })
	s.team.windTo(t.at, s.scene.Play)
	s.scene.Team = s.team.mates
	s.picture = s.view.Refresh(s.scene)
	t.wakeFor(nextChange)
	s.layOutTransport()
}

// layOutTransport gives hundredths once the picture stands still.
// The caption is as wide either way, so the bar stays put.
func (s *screen) layOutTransport() {
	t := &s.transport
	elapsed := s.scene.Play.Status().Clock(t.at)
	total := text.Time(s.recorded.Time)

	clock := text.Clock(elapsed)
	if t.paused || t.ended() {
		clock = text.Time(elapsed)
	}
	t.layOut(s.Display.TextWidth(), fmt.Sprintf("%*s", len(total), clock), total)
}

func (s *screen) Update(in ui.Input) {
	if s.transport.update(in) {
		return
	}
	switch {
	case in.IsBack():
		s.Screens.Back()
	case in.Key == ",":
		s.transport.pauseAt(s.tape.moveBefore(s.transport.at))
	case in.Key == ".":
		s.transport.pauseAt(s.tape.moveAfter(s.transport.at, s.transport.to))
	case in.Key == ghostKey.Name && s.recorded.HasGhost():
		s.Screens.Go(command.Command{Verb: command.Ghost, Run: s.id})
	case in.Key == ui.CopyKey.Name:
		s.Status.Copy(s.Player, s.invite.String())
	case movesTheView(in):
		s.view.Input(in, s.scene)
	}
}

func movesTheView(in ui.Input) bool { return in.Key == ui.ZoomKey.Name || in.Wheel != 0 }

func inviteTo(v visit.Visit, id scores.RunID) visit.Invite {
	return v.Server.InviteTo(v.Player, command.Replay, id.String())
}

func (s *screen) Destination() visit.Destination {
	return visit.Destination{Verb: command.Replay, Argument: s.id.String()}
}

func (s *screen) Draw(window frame.Area) ui.Page {
	page := ui.NewPage(window, s.picture.Size, s.team.rows+len(s.picture.Report))
	page.Title = "Replay together: " + words.Rules(s.recorded.Run.Rules)
	if !s.isShared() {
		page.Title = "Replay of " + s.recorded.Player.Name().String() + ": " + words.Rules(s.recorded.Run.Rules)
	}
	page.Corner = s.corner(page.Title)
	s.view.Draw(page.Body, s.scene)
	s.team.draw(page.Below, s.Display.Theme)
	ui.DrawCentred(page.Below.Below(s.team.rows), s.picture.Report)
	line := page.StatusRows(1).Line(0)
	s.transport.draw(&line, s.Display.Theme)
	return page
}

// corner has the seed and, if there is room beside the title, the game's gauge.
func (s *screen) corner(title string) string {
	const gap = "   "
	if s.sealed {
		return s.picture.Gauge
	}

	seed := "seed " + text.Clean(string(s.recorded.Run.Seed))
	both := s.picture.Gauge + gap + seed
	width := min(s.Display.TextWidth(), ui.StandardWidth-2)
	if s.picture.Gauge == "" || frame.Width(title+gap+both) > width {
		return seed
	}
	return both
}

func (s *screen) Keys() []ui.Key {
	keys := s.transport.keys()
	if s.recorded.HasGhost() {
		keys = append(keys, ghostKey)
	}
	return slices.Concat(keys, []ui.Key{ui.Copying(s.invite.String()), ui.ZoomKey, ui.HelpKey, ui.BackKey})
}

func (s *screen) Help() ui.Help {
	help := ui.Help{
		About:    "This replay has every move of the run. ",
		Keys:     append(transportHelp(), stepHelp),
		Gestures: transportGestures,
	}
	if s.isShared() {
		help.About = "This board was shared by " + s.recorded.Team.String() + ". " +
			"Each cursor is at that player's latest move, and the percentages are their parts of the work so far. "
	}
	help.About += "To share it, " + s.Display.CopyAdvice() + ": " + s.invite.InSentence()
	if s.recorded.HasGhost() {
		ghost := ui.Key{Name: ghostKey.Name, Does: "race this run's ghost, which makes the same moves again"}
		help.Keys = append(help.Keys, ghost)
	}
	return help
}
