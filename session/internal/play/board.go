package play

import (
	"slices"
	"strings"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/session/internal/raceview"
	"play.example/warren/session/internal/ui"
)

var (
	giveUpKey = ui.Key{Name: "g", Does: "give up"}
	pointKey  = ui.Key{Name: "x", Does: "point"}

	teamHelp = []ui.Key{{Name: pointKey.Name, Does: "ask the team to look at the cell under your cursor"}}
)

// surround lays a board out among the others who play it: rivals, or a team.
type surround interface {
	// layOut fits the board, and returns the words of the status line. Only an alert comes before the verdict.
	layOut(board *raceview.Board, verdict ui.Text) ui.Text
	draw(window frame.Area, board *raceview.Board, subject int) ui.Page
	// update reports whether the input was one of its own.
	update(ui.Input) bool
	// key returns its own key, and whether the footer needs it now.
	key() (ui.Key, bool)
}

// board is the screen of a round under way.
type board struct {
	seating  *seating
	camera   camera
	header   header
	surround surround

	status ui.Text
	keys   []ui.Key // keeps its memory from frame to frame
}

func newBoard(s *seating) *board {
	rules := s.view.Round.Rules
	newBoard := func() *raceview.Board { return s.round.NewBoard(s.NewView(rules)) }
	b := &board{
		seating:  s,
		camera:   camera{view: &s.view, newBoard: newBoard, own: newBoard()},
		header:   header{view: &s.view, display: s.Display, name: roundTitle(&s.view)},
		surround: &amongRivals{view: &s.view, display: s.Display, round: s.round, chat: s.chat},
	}
	if s.view.Round.Together() {
		b.surround = &amongTeam{display: s.Display, chat: s.chat}
	}
	return b
}

func (b *board) Refresh() {
	s := b.seating
	b.camera.aim()
	shown := b.camera.board()
	shown.ShowLive(b.camera.index, s.Clock)

	var verdict ui.Text
	if s.view.Kind.Alone && s.view.Phase == room.Results {
		verdict = s.verdict.sentence()
	}
	b.status = b.surround.layOut(shown, verdict)
	b.header.refresh(&b.camera, s.Clock.Now)
	b.wakeForClock()
	b.listKeys()
}

// listKeys puts a team's keys early in the footer, since the game's are known from playing alone.
func (b *board) listKeys() {
	s := b.seating
	shown := b.camera.board()
	live, together := shown.IsLive(), s.view.Round.Together()
	surroundKey, needed := b.surround.key()
	restart, canRestart := restartKeys[s.view.Kind.Again]
	b.keys = b.keys[:0]
	offer := func(works bool, keys ...ui.Key) {
		if works {
			b.keys = append(b.keys, keys...)
		}
	}

	offer(live && together, pointKey, chatKey)
	offer(needed && together, surroundKey)
	if live {
		offer(true, shown.Keys()...)
	}
	offer(live && canRestart, restart.Key)
	offer(live, giveUpKey)
	offer(s.view.WaitsForOthers(), chatKey)
	offer(s.hasMenu(), menuKey)
	offer(!live && b.camera.canFollow(), followKey)
	offer(!live, timesKey)
	offer(needed && !together, surroundKey)
	offer(!live && !shown.IsHidden(), ui.ZoomKey)
	offer(true, ui.HelpKey, ui.BackKey)
}

func (b *board) wakeForClock() {
	s := b.seating
	if s.view.Phase != room.Racing || s.view.Round.Together() { // A team's board wakes for its own timer.
		return
	}
	switch own := s.view.Own(); {
	case own == nil, !own.Status.Started && !s.view.Round.Closes.IsZero():
		s.Clock.WakeEachSecond(s.view.Round.Start)
	case own.Status.Started:
		s.Clock.WakeEachSecond(s.view.Round.Start.Add(own.Status.Began))
	}
}

func (b *board) Update(in ui.Input) {
	s := b.seating
	switch {
	case in.Key == chatKey.Name && (s.view.Round.Together() || s.view.WaitsForOthers()):
		s.chat.ask()
	case !b.camera.board().IsLive():
		b.watch(in)
	case in.Key == giveUpKey.Name:
		s.Status.Confirm(giveUpQuestion(&s.view), s.seat.GiveUp)
	case !b.surround.update(in):
		b.play(in)
	}
}

func giveUpQuestion(view *room.View) string {
	switch {
	case view.Round.Together():
		return "Give up? The team plays on without you."
	case view.IsRankedDaily():
		return "Give up? This is your one ranked try today."
	}
	return "Give up?"
}

// watch takes the keys of someone who is not racing.
func (b *board) watch(in ui.Input) {
	switch shown := b.camera.board(); {
	case in.Key == timesKey.Name:
		b.seating.openLeaderboard()
	case in.Step.X != 0 && b.camera.canFollow():
		b.camera.followNext(in.Step.X)
	case !b.surround.update(in) && !shown.IsHidden():
		shown.Input(in) // it may scroll
	}
}

func (b *board) play(in ui.Input) {
	s := b.seating
	move, moved := b.camera.own.Input(in)
	if spot, ok := b.camera.own.Cursor(); ok && s.view.Round.Together() {
		s.seat.Aim(spot)
		if in.Key == pointKey.Name {
			s.seat.Point(spot)
		}
	}
	if moved {
		b.move(move)
	}
}

// move asks first if the move is a hint that would cost a team its rank, or a player the day's one ranked try.
func (b *board) move(move games.Move) {
	s := b.seating
	switch {
	case s.view.Round.Together() && b.camera.own.BringsAid(move.By(s.view.Own().Teammate)):
		s.Status.Confirm("That would leave the team unranked. Go on?", func() { s.seat.Move(move) })
	case s.view.IsRankedDaily() && b.camera.own.BringsAid(move):
		s.Status.Confirm("That would leave today's try unranked. Go on?", func() { s.seat.Move(move) })
	default:
		s.seat.Move(move)
	}
}

func (b *board) Draw(window frame.Area) ui.Page {
	page := b.surround.draw(window, b.camera.board(), b.camera.index)
	page.Title = b.header.title.Words
	page.Tone = b.header.title.Style
	page.Corner = b.header.corner
	page.Status = b.status
	return page
}

func (b *board) Keys() []ui.Key { return b.keys }

func (b *board) Help() ui.Help {
	s := b.seating
	help := b.camera.own.Help()
	switch {
	case s.view.WaitsForOthers():
		return ui.Help{Aim: help.Aim, About: help.About} // Only the keys of the footer work.
	case s.view.Round.Together():
		help.Keys = slices.Concat(help.Keys, teamHelp)
	default:
		help.Keys = slices.Concat(help.Keys, ui.Bindings{restartKeys[s.view.Kind.Again]}.Explained())
	}
	return help
}

// tipTime is how long a board's tip stays once the clock runs.
const tipTime = 5 * time.Second

// tipOf returns the board's tip, for as long as it stays.
func tipOf(board *raceview.Board, display *ui.Display) ui.Text {
	if board.Clock() >= tipTime {
		return ui.Text{}
	}
	tip := board.Picture().Tip
	if len(tip) > display.TextWidth() {
		tip = tip[:strings.Index(tip, ".")+1] // its first sentence
	}
	return ui.Text{Words: tip, Style: display.Theme.Dim}
}
