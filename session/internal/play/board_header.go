package play

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/internal/text"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
)

// boardHeader is the words at the top of the board's screen. They are built again only when their facts change.
type boardHeader struct {
	title   ui.Text // its style is the header's tone
	facts   titleFacts
	corner  string
	figures cornerFigures
}

// titleFacts is everything that the title depends on.
type titleFacts struct {
	snapshot *room.Snapshot // a new one comes with any change but a move
	theme    *ui.Theme
	subject  room.MemberID
	inDanger bool
	aided    bool
	width    int
}

type cornerFigures struct {
	gauge   string
	clock   time.Duration
	closing bool // someone has finished, and the round ends in endsIn
	endsIn  time.Duration
}

func (b *board) refreshHeader() {
	s := b.seating
	if s.view.Phase == room.Results && s.together() {
		b.header.title = teamHeadline(&b.team, s.display.Theme)
		b.header.corner = s.seedNote()
		return
	}
	if s.view.Phase == room.Results {
		b.header.title = s.headline()
		b.header.corner = s.seedNote()
		if !b.showsOwnRun() {
			b.header.corner = words.Member(*b.subject.Member) + "'s board"
		}
		return
	}

	b.refreshCorner()
	facts := titleFacts{
		snapshot: s.view.Snapshot,
		theme:    s.display.Theme,
		subject:  b.subject.ID,
		inDanger: s.inDanger(),
		aided:    b.subject.Status.Aid != games.NoAid,
		width:    s.titleWidth(b.header.corner),
	}
	if facts != b.header.facts {
		b.header.facts = facts
		b.header.title = b.headerTitle(facts.width)
	}
}

func (b *board) refreshCorner() {
	figures := cornerFigures{gauge: b.layout.picture.Gauge, clock: b.scene.Now.Truncate(time.Second)}
	if round := &b.seating.view.Round; !round.Closes.IsZero() {
		figures.closing = true
		figures.endsIn = round.Closes.Sub(round.Start) - figures.clock
	}
	if b.seating.together() || b.subject.Outcome == room.OnCourse && b.scene.Play != nil {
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

// titleWidth returns the columns that a header has left beside its corner.
func (s *seating) titleWidth(corner string) int {
	const margins = 4
	return min(s.display.Window.X, ui.StandardWidth) - margins - frame.Width(corner)
}

func (b *board) headerTitle(width int) ui.Text {
	s := b.seating
	theme := s.display.Theme
	round := describeCupRound(s.view)

	switch {
	case s.together():
		return ui.Text{Words: b.teamTitle(width)}
	case b.scene.Play == nil:
		return ui.Text{Words: round.before(b.title, width)}
	case !b.showsOwnRun():
		return ui.Text{Words: b.followingTitle(round, width)}
	case b.subject.Outcome == room.Finished && s.inDanger():
		rank := s.view.Round.RankAt(s.view.OwnPlace())
		finish := firstThatFits(width, fmt.Sprintf("In danger! You finished #%d", rank), "In danger")
		return ui.Text{Words: round.after(finish, ". ", width), Style: theme.Lost}
	case b.subject.Outcome == room.Finished:
		result := fmt.Sprintf("#%d in %s", s.view.Round.RankAt(s.view.OwnPlace()), text.Time(b.subject.Time))
		finish := firstThatFits(width, `\o/ You finished `+result, `\o/ `+result)
		return ui.Text{Words: round.after(finish, ". ", width), Style: theme.Won}
	case !b.scene.Live:
		return ui.Text{Words: round.after("You gave up. The others race on.", " ", width)}
	case s.inDanger():
		return ui.Text{Words: round.after("In danger!", " ", width), Style: theme.Lost}
	case s.isKnockedOut():
		out := firstThatFits(width-1-len(round.long), "You are out: race for fun.", "Just for fun.")
		return ui.Text{Words: round.after(out, " ", width)}
	case b.subject.Status.Aid != games.NoAid:
		return ui.Text{Words: round.before(b.title+", unranked", width)}
	}
	return ui.Text{Words: round.before(b.title, width)}
}

// followingTitle says whose board is shown and, to someone with no run, why they have none.
func (b *board) followingTitle(round cupRound, width int) string {
	s := b.seating
	following := "Following " + words.Member(*b.subject.Member) + "."
	if s.view.Own() != nil {
		return round.after(following, " ", width)
	}

	note := s.watcherNote()
	return firstThatFits(width,
		sentences(following, note, round.long),
		sentences(following, note, round.short),
		sentences(note, round.short),
		note,
	)
}

// before puts the round's words first, and drops the rest if it does not fit.
func (r cupRound) before(rest string, width int) string {
	if r.long == "" {
		return rest
	}
	return firstThatFits(width, r.long+". "+rest, r.long, r.short)
}

// after puts as many of the round's words as fit after the news.
func (r cupRound) after(news, separator string, width int) string {
	if r.long == "" {
		return news
	}
	return firstThatFits(width, news+separator+r.long, news+separator+r.short, news)
}

// sentences joins the parts that are not empty.
func sentences(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " ")
}

// firstThatFits returns the last choice if none fits.
func firstThatFits(width int, choices ...string) string {
	for _, choice := range choices {
		if frame.Width(choice) <= width {
			return choice
		}
	}
	return choices[len(choices)-1]
}
