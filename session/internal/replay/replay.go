// Package replay plays a race that has just ended, or a recorded run, which is a round of one racer or one team.
package replay

import (
	"image"

	"play.example/warren/internal/command"
	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/internal/scores"
	"play.example/warren/session/internal/raceview"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// roomyFrom is the width of window from which the board leaves room for the standings beside it.
const roomyFrom = 130

// screen plays a recording. A race and a run each add their own words to it.
type screen struct {
	visit.Visit

	release   func()
	recording *recording
	round     *raceview.Round
	transport transport
	followed  room.MemberID
	board     *raceview.Board

	invite visit.Invite // to the run that the viewer can share, if there is one
	ghost  scores.RunID // 0 if there is none to race

	// What Refresh works out for Draw.
	index     int // of the followed racer, in the order of the moment
	sideWidth int // of the standings; 0 if there is no room beside the board
	chips     int // how many racers are shown before the bar instead
	teamRows  int
	keys      ui.Bindings
}

func newScreen(v visit.Visit, r *recording, release func(), t transport, index int) *screen {
	s := &screen{Visit: v, release: release, recording: r, transport: t}
	s.round = raceview.InReplay(&r.moment, v.Display, r.playOf)
	s.follow(r.runs[index].member.ID)
	return s
}

// Release gives the replay's memory back to the visit's budget.
func (s *screen) Release() { s.release() }

func (s *screen) isRace() bool { return !s.recording.moment.Kind.Alone }

func (s *screen) follow(id room.MemberID) {
	s.followed = id
	s.board = s.round.NewBoard(s.NewView(s.recording.moment.Round.Rules))
}

func (s *screen) Refresh() {
	t := &s.transport
	t.catchUp()
	s.Player.Budget.Work(func() { t.wakeFor(s.recording.windTo(t.at, t.to)) })
	t.layOut(s.Display.TextWidth())
	if s.keys == nil { // Only the first changes from frame to frame.
		s.keys = s.bindings()
	}
	s.keys[0].Key = t.spaceKey()

	s.index = s.round.IndexOf(s.followed)
	s.board.Show(s.index, min(t.at, s.recording.runOf(s.followed).end), s.Clock)
	space := s.Display.BodySize()
	if s.isRace() {
		s.layOutRace(space)
		return
	}
	if s.recording.moment.Round.Together() {
		s.teamRows = min(s.board.Team().RosterRows(s.Display.TextWidth()), 1+max(2, space.Y/5))
	}
	s.board.Fit(space.Sub(image.Pt(0, s.teamRows)))
}

// layOutRace puts the standings beside the board or, as letters alone, before the progress bar.
func (s *screen) layOutRace(body image.Point) {
	space := body
	if space.X >= roomyFrom {
		space.X -= raceview.MostPickerWidth + 1
	}
	s.sideWidth = min(raceview.MostPickerWidth, body.X-s.board.Fit(space).Size.X-1)
	s.chips = 0
	if s.sideWidth < raceview.LeastPickerWidth {
		s.sideWidth = 0
		s.chips = min(s.round.Count(), s.transport.barWidth/2/ui.ChipWidth)
	}
	s.transport.barWidth -= ui.ChipWidth * s.chips
}

func (s *screen) Draw(window frame.Area) ui.Page {
	picture := s.board.Picture()
	body := picture.Size
	if s.sideWidth > 0 {
		rows := min(s.round.Count(), s.Display.BodySize().Y-len(picture.Report))
		body = image.Pt(body.X+s.sideWidth, max(body.Y, rows))
	}
	page := s.board.DrawPage(window, body, len(picture.Report)+s.teamRows)

	picker := s.round.Picker(s.index)
	if s.sideWidth > 0 {
		picker.DrawRows(page.Body.Part(picture.Size.X, 0, s.sideWidth, body.Y))
	}
	if s.teamRows > 0 {
		roster := page.Below.Part(1, len(picture.Report), page.Below.Size().X-2, s.teamRows)
		s.board.Team().DrawRoster(roster, s.Display.Theme)
	}
	line := page.StatusRows(1).Line(0)
	picker.DrawChips(&line, s.chips)
	s.transport.draw(&line, s.Display.Theme)
	return page
}

// bindings leave the keys that have no action to the transport and the board.
func (s *screen) bindings() ui.Bindings {
	t := &s.transport
	tape := func() *tape { return s.recording.runOf(s.followed).tape }
	follows := func(step int) func() { return func() { s.follow(s.recording.after(s.followed, step)) } }
	seek := ui.Key{Name: "left/right", Does: "seek"}
	ghost := ui.Binding{
		Key:  ui.Key{Name: "v", Does: "ghost"},
		Help: "race this run's ghost, which makes the same moves again",
		Do:   func() { s.Screens.Go(command.Command{Verb: command.Ghost, Run: s.ghost}) },
	}
	return ui.Bindings{
		{Key: t.spaceKey()},
		ui.Key{Name: "tab", Does: "follow"}.Runs(follows(1)).If(s.isRace()),
		ui.Key{Name: "shift+tab"}.Runs(follows(-1)).If(s.isRace()),
		{Key: seek, Help: "go back or on five seconds; a click on the bar goes there"},
		{Key: ui.Key{Name: "up/down", Does: "speed"}, Help: "play faster or slower"},
		{Key: ui.Key{Name: "r"}, Help: "play from the start"},
		{Key: ui.Key{Name: ", and ."}, Help: "go back or on one move, and pause"},
		ui.Key{Name: ","}.Runs(func() { t.pauseAt(tape().moveBefore(t.at)) }),
		ui.Key{Name: "."}.Runs(func() { t.pauseAt(tape().moveAfter(t.at, t.to)) }),
		ghost.If(s.ghost != 0),
		s.Copying(s.invite.String()).If(s.invite != nil),
		{Key: ui.ZoomKey},
	}
}

func (s *screen) Update(in ui.Input) {
	if s.transport.update(in) || s.keys.Press(in) {
		return
	}
	switch id, clicked := in.Chosen(); {
	case in.IsBack():
		s.Screens.Back()
	case clicked:
		s.follow(room.MemberID(id))
	case in.Key == ui.ZoomKey.Name || in.Wheel != 0:
		s.board.Input(in)
	}
}

func (s *screen) Keys() []ui.Key { return s.keys.Footer() }

func (s *screen) help(about string) ui.Help {
	return ui.Help{About: about, Keys: s.keys.Explained(), Gestures: transportGestures}
}

// howToShare ends a sentence of the help.
func (s *screen) howToShare() string { return s.Display.CopyAdvice() + ": " + s.invite.InSentence() }
