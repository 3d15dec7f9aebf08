package replay

import (
	"fmt"
	"image"
	"slices"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/text"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/raceview"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// roomyFrom is the width of window from which the board leaves room for the standings beside it.
const roomyFrom = 130

var followKey = ui.Key{Name: "tab", Does: "follow"}

// race is the screen that plays a round with all its racers.
type race struct {
	visit   visit.Visit
	seat    *room.Seat
	release func()

	ownRun    scores.RunID // 0 if the viewer has none to share
	recording *recording
	round     *raceview.Round
	transport transport
	followed  room.MemberID
	board     *raceview.Board

	// What Refresh works out for Draw.
	index     int // of the followed racer, in the order of the moment
	sideWidth int // of the standings; 0 if there is no room beside the board
	chips     int // how many racers are shown before the bar instead
}

// NewRace returns a screen that plays a round that has ended, and follows the racer at an index. It is a ui.Holder.
func NewRace(v visit.Visit, seat *room.Seat, view room.View, index int) (ui.Screen, error) {
	recording := newRecording(view)
	recap := view.Round.Recap
	release, err := prepare(v.Player.Budget, recap.Board, recap.Mode, recording.tapes()...)
	if err != nil {
		return nil, err
	}

	s := &race{
		visit:     v,
		seat:      seat,
		release:   release,
		recording: recording,
		round:     raceview.InReplay(&recording.moment, v.Display, recording.playOf),
		transport: newTransport(v.Clock, 0, recording.length),
	}
	if own := view.Own(); own != nil && own.Verdict != nil {
		s.ownRun = own.Verdict.Replay
	}
	s.follow(view.Round.Racers[index].ID)
	return s, nil
}

// Release gives the replay's memory back to the visit's budget.
func (s *race) Release() { s.release() }

func (s *race) follow(id room.MemberID) {
	s.followed = id
	s.board = s.round.NewBoard(s.visit.NewView(s.recording.moment.Round.Rules))
}

func (s *race) Refresh() {
	if view, err := s.seat.View(); err == nil {
		s.recording.readNames(&view.Round)
	} else {
		s.recording.askNames()
		s.visit.Clock.WakeOnChange(&s.visit.Server.Scores.Changed)
	}

	t := &s.transport
	t.catchUp()
	s.visit.Player.Budget.Work(func() { t.wakeFor(s.recording.windTo(t.at)) })
	t.layOut(s.visit.Display.TextWidth(), text.Clock(t.at), text.Clock(t.to))

	s.index = s.recording.indexOf(s.followed)
	s.board.Show(s.index, min(t.at, s.recording.endOf(s.followed)))
	s.layOut()
}

// layOut puts the standings beside the board or, as letters alone, before the progress bar.
func (s *race) layOut() {
	display := s.visit.Display
	space := display.BodySize()
	if space.X >= roomyFrom {
		space.X -= raceview.MostPickerWidth + 1
	}
	picture := s.board.Fit(space)

	s.sideWidth = min(raceview.MostPickerWidth, display.BodySize().X-picture.Size.X-1)
	s.chips = 0
	if s.sideWidth < raceview.LeastPickerWidth {
		s.sideWidth = 0
		s.chips = min(len(s.recording.runs), s.transport.barWidth/2/ui.ChipWidth)
	}
	s.transport.barWidth -= ui.ChipWidth * s.chips
}

func (s *race) Draw(window frame.Area) ui.Page {
	display := s.visit.Display
	moment := &s.recording.moment.Round
	picture := s.board.Picture()
	body := picture.Size
	if s.sideWidth > 0 {
		rows := min(len(moment.Racers), display.BodySize().Y-len(picture.Report))
		body = image.Pt(body.X+s.sideWidth, max(body.Y, rows))
	}
	page := ui.NewPage(window, body, len(picture.Report))

	page.Title = "Replay: " + words.Member(*moment.Racers[s.index].Member)
	rank := moment.RankAt(s.index)
	if rank > 1 {
		ahead := moment.Racers[rank-2] // Ranks count from 1, and those in between are level.
		page.Title += ", behind " + words.Member(*ahead.Member)
	}
	page.Corner = fmt.Sprintf("%s of %d", words.Ordinal(rank), len(moment.Racers))

	s.board.Draw(page.Body, 0, 0)
	ui.DrawCentred(page.Below, picture.Report)
	picker := s.round.Picker(s.index)
	if s.sideWidth > 0 {
		picker.DrawRows(page.Body.Part(picture.Size.X, 0, s.sideWidth, body.Y))
	}
	line := page.StatusRows(1).Line(0)
	picker.DrawChips(&line, s.chips)
	s.transport.draw(&line, display.Theme)
	return page
}

func (s *race) Update(in ui.Input) {
	if s.transport.update(in) {
		return
	}

	id, clicked := in.Chosen()
	switch {
	case in.IsBack():
		s.visit.Screens.Back()
	case clicked:
		s.follow(room.MemberID(id))
	case in.Key == followKey.Name:
		s.follow(s.recording.after(s.followed, 1))
	case in.Key == "shift+tab":
		s.follow(s.recording.after(s.followed, -1))
	case in.Key == ui.CopyKey.Name && s.ownRun != 0:
		s.visit.Status.Copy(s.visit.Player, inviteTo(s.visit, s.ownRun).String())
	case movesTheView(in):
		s.board.Input(in)
	}
}

func (s *race) Keys() []ui.Key {
	keys := slices.Insert(s.transport.keys(), 1, followKey)
	if s.ownRun != 0 {
		keys = append(keys, ui.Copying(inviteTo(s.visit, s.ownRun).String()))
	}
	return append(keys, ui.ZoomKey, ui.HelpKey, ui.BackKey)
}

func (s *race) Help() ui.Help {
	display := s.visit.Display
	about := "This is the race as it happened. " +
		display.Wording("Tab, or a click on a racer, follows another.", "Tap follow to see another racer.")
	if s.ownRun != 0 {
		about += " To share your own run, " + display.CopyAdvice() + ": " + inviteTo(s.visit, s.ownRun).InSentence()
	}
	return ui.Help{About: about, Keys: transportHelp(), Gestures: transportGestures}
}
