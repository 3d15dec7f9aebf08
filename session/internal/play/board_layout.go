package play

import (
	"fmt"
	"strings"
	"time"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/internal/text"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
)

// tipTime is how long a board's tip stays once the clock runs.
const tipTime = 5 * time.Second

// standingsPlace is where a board has room for the standings.
type standingsPlace uint8

const (
	noStandings standingsPlace = iota
	standingsBeside
	standingsBelow
	standingsInStatus
)

// boardLayout is where the parts of the board's screen go.
type boardLayout struct {
	picture   ui.Picture
	standings standingsPlace
	sideWidth int
	status    ui.Text
	spareRows int // kept free under the board, for a status of several lines
}

// layOut refreshes the subject's view, and fits the rest around its picture.
func (b *board) layOut() {
	b.layout = boardLayout{}
	if b.scene.Play == nil {
		return
	}
	layout := &b.layout
	layout.picture = b.subjectView().Refresh(b.scene)
	if !b.seating.alone() {
		b.placeStandings()
	}
	layout.status = b.statusText()
	b.refreshHeader()

	// A status of several lines must not cover the board that it is about.
	width := b.seating.display.TextWidth()
	if frame.Width(layout.status.Words) <= width {
		return
	}
	extra := len(layout.status.Wrap(width)) - 1
	if b.scene.Size.Y-layout.picture.Size.Y-b.rowsBelow() < 2*extra { // the body is centred
		b.scene.Size.Y -= extra
		layout.spareRows = extra
		layout.picture = b.subjectView().Refresh(b.scene)
	}
}

// placeStandings shows everyone beside or below the board if there is room, and
// otherwise the leaders and the viewer on one line.
func (b *board) placeStandings() {
	layout := &b.layout
	leastSide := max(28, b.seating.widestBotLabel()+standingsChrome)
	side := min(max(41, leastSide), b.scene.Size.X-layout.picture.Size.X-1)
	racers := len(b.seating.view.Round.Racers)
	height := b.scene.Size.Y - len(layout.picture.Report)

	switch {
	case side >= leastSide && racers <= height:
		layout.standings = standingsBeside
		layout.sideWidth = side
	case racers < height-layout.picture.Size.Y:
		layout.standings = standingsBelow
	default:
		layout.standings = standingsInStatus
	}
}

// rowsBelow returns how many rows follow the board.
func (b *board) rowsBelow() int {
	rows := len(b.layout.picture.Report) + b.layout.spareRows
	if b.layout.standings == standingsBelow {
		rows += 1 + len(b.seating.view.Round.Racers)
	}
	return rows
}

func (b *board) statusText() ui.Text {
	s := b.seating
	picture := b.layout.picture
	switch {
	case picture.Alert != "":
		return ui.Text{Words: picture.Alert, Style: ui.Bold}
	case s.alone() && s.view.Phase == room.Results:
		return s.verdict()
	case b.layout.standings == standingsInStatus || b.subject.Status.Clock(b.scene.Now) >= tipTime:
		return ui.Text{}
	}
	tip := picture.Tip
	if len(tip) > s.display.TextWidth() {
		tip = tip[:strings.Index(tip, ".")+1] // its first sentence
	}
	return ui.Text{Words: tip, Style: s.display.Theme.Dim}
}

// boardHeader is the words at the top of the board's screen.
type boardHeader struct {
	title  ui.Text // its style is the header's tone
	corner string
	// figures is what the corner says. It is spelt anew only when they change.
	figures cornerFigures
}

type cornerFigures struct {
	gauge   string
	clock   time.Duration
	closing bool // someone has finished, and the round ends in endsIn
	endsIn  time.Duration
}

func (b *board) refreshHeader() {
	s := b.seating
	b.header.title = b.headerTitle()
	if s.view.Phase == room.Results {
		b.header.corner = s.seedNote()
		if !b.showsOwnRun() {
			b.header.corner = words.Member(*b.subject.Member) + "'s board"
		}
		return
	}

	figures := cornerFigures{gauge: b.layout.picture.Gauge, clock: b.scene.Now.Truncate(time.Second)}
	if round := &s.view.Round; !round.Closes.IsZero() {
		figures.closing = true
		figures.endsIn = round.Closes.Sub(round.Start) - figures.clock
	}
	if b.subject.Outcome == room.OnCourse {
		figures.clock = b.subject.Status.Clock(b.scene.Now).Truncate(time.Second)
	}
	if figures != b.header.figures || b.header.corner == "" {
		b.header.figures = figures
		b.header.corner = figures.String()
	}
}

func (f cornerFigures) String() string {
	const gap = "   "
	corner := text.Clock(f.clock)
	if f.closing {
		corner = "ends in " + text.Clock(f.endsIn) + gap + corner
	}
	if f.gauge != "" {
		corner = f.gauge + gap + corner
	}
	return corner
}

func (b *board) headerTitle() ui.Text {
	s := b.seating
	switch {
	case s.view.Phase == room.Results:
		return s.headline()
	case !b.showsOwnRun():
		return ui.Text{Words: "Following " + words.Member(*b.subject.Member) + ". " + s.watcherNote()}
	case b.subject.Outcome == room.Finished:
		finish := fmt.Sprintf(`\o/ You finished #%d in %s`, s.ownPlace()+1, text.Time(b.subject.Time))
		return ui.Text{Words: finish, Style: s.display.Theme.Won}
	case !b.scene.Live:
		return ui.Text{Words: "You gave up. The others race on."}
	case b.subject.Status.Aid != "":
		return ui.Text{Words: b.title + ", unranked"}
	}
	return ui.Text{Words: b.title}
}
