package play

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/internal/room/round"
	"play.example/warren/internal/text"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
)

// header is the words at the top of a board's screen. They are built again only when their facts change.
type header struct {
	view    *room.View
	display *ui.Display
	name    string // of the round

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
	closing bool // someone is waiting, and the round ends in endsIn
	endsIn  time.Duration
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

// roundTitle names the way of playing too, unless that is the usual race.
func roundTitle(view *room.View) string {
	played := &view.Round
	game := played.Rules.Game().Info().Name
	switch {
	case view.Kind.Daily && played.Ranked:
		return fmt.Sprintf("Daily %s, %s", game, played.Daily)
	case view.Kind.Daily:
		return fmt.Sprintf("Daily %s, practice", game)
	case played.Way != round.Race:
		return fmt.Sprintf("%s, %s, room %s", words.Rules(played.Rules), played.Way.Traits().Name, view.Code)
	case view.ReplyTo != nil:
		return words.Rules(played.Rules) + ", for " + view.ReplyTo.Name().String()
	case view.Kind.Rolls:
		return quickTitle(view.Setup)
	case view.Kind.Shared:
		return words.Rules(played.Rules) + ", room " + string(view.Code)
	}
	return words.Rules(played.Rules)
}

func (h *header) refresh(c *camera, now time.Time) {
	if h.view.Phase == room.Results {
		h.showOutcome(c)
		return
	}

	h.refreshCorner(c, now)
	facts := titleFacts{
		snapshot: h.view.Snapshot,
		theme:    h.display.Theme,
		subject:  c.subject().ID,
		inDanger: inDanger(h.view),
		aided:    c.subject().Status.Aid != games.NoAid,
		width:    widthBeside(h.display, h.corner),
	}
	if facts != h.facts {
		h.facts = facts
		h.title = h.spellTitle(c, facts.width)
	}
}

func (h *header) showOutcome(c *camera) {
	together := h.view.Round.Together()
	if together {
		h.title = c.board().Team().Headline(h.display.Theme)
	} else {
		h.title = outcome{view: h.view, theme: h.display.Theme}.headline()
	}

	// The title matters more than the seed, which is no use when it is cut.
	h.corner = ui.FirstThatFits(widthBeside(h.display, h.title.Words), seedNote(h.view), "")
	if !together && !c.showsOwnRun() {
		h.corner = words.Member(*c.subject().Member) + "'s board"
	}
}

func (h *header) refreshCorner(c *camera, now time.Time) {
	round := &h.view.Round
	board := c.board()
	figures := cornerFigures{gauge: board.Picture().Gauge, clock: now.Sub(round.Start).Truncate(time.Second)}
	if !round.Closes.IsZero() {
		figures.closing = true
		figures.endsIn = round.Closes.Sub(round.Start) - figures.clock
	}
	if round.Together() || c.subject().Outcome == room.OnCourse && !board.IsHidden() {
		figures.clock = board.Clock().Truncate(time.Second)
	}
	if figures != h.figures || h.corner == "" {
		h.figures = figures
		h.corner = figures.String()
	}
}

// widthBeside returns the columns that a header has left beside its title or its corner.
func widthBeside(display *ui.Display, other string) int {
	const margins = 4
	return min(display.Window.X, ui.StandardWidth) - margins - frame.Width(other)
}

func (h *header) spellTitle(c *camera, width int) ui.Text {
	theme := h.display.Theme
	round := describeCupRound(h.view)
	subject := c.subject()
	newcomers := newcomersTo(h.view)

	switch {
	case h.view.Round.Together():
		return ui.Text{Words: h.teamTitle(c, width)}
	case c.board().IsHidden():
		return ui.Text{Words: round.before(h.nameWithin(width), width)}
	case !c.showsOwnRun():
		return ui.Text{Words: h.followingTitle(subject, round, width)}
	case subject.Outcome == room.Finished && inDanger(h.view):
		rank := h.view.Round.RankAt(h.view.OwnIndex)
		finish := ui.FirstThatFits(width, fmt.Sprintf("In danger! You finished #%d", rank), "In danger")
		return ui.Text{Words: round.after(finish, ". ", width), Style: theme.Lost}
	case subject.Outcome == room.Finished:
		result := fmt.Sprintf("#%d in %s", h.view.Round.RankAt(h.view.OwnIndex), text.Time(subject.Time))
		finish := ui.FirstThatFits(width, `\o/ You finished `+result, `\o/ `+result)
		return ui.Text{Words: round.after(finish, ". ", width), Style: theme.Won}
	case !c.board().IsLive():
		return ui.Text{Words: round.after("You gave up. The others race on.", " ", width)}
	case len(newcomers) > 0:
		return ui.Text{Words: newcomerTitle(newcomers, width), Style: theme.Accent}
	case inDanger(h.view):
		return ui.Text{Words: round.after("In danger!", " ", width), Style: theme.Lost}
	case isKnockedOut(h.view):
		out := ui.FirstThatFits(width-1-len(round.long), "You are out: race for fun.", "Just for fun.")
		return ui.Text{Words: round.after(out, " ", width)}
	case subject.Status.Aid != games.NoAid:
		const unranked = ", unranked"
		return ui.Text{Words: round.before(h.nameWithin(width-len(unranked))+unranked, width)}
	}
	return ui.Text{Words: round.before(h.nameWithin(width), width)}
}

// nameWithin shortens the round's name by whole parts from its end, such as the room.
func (h *header) nameWithin(width int) string {
	name := h.name
	for frame.Width(name) > width && strings.Contains(name, ", ") {
		name = name[:strings.LastIndex(name, ", ")]
	}
	return name
}

// followingTitle says whose board is shown and, to someone with no run, why they have none.
func (h *header) followingTitle(subject *room.Racer, round cupRound, width int) string {
	following := "Following " + words.Member(*subject.Member) + "."
	if h.view.Own() != nil {
		return round.after(following, " ", width)
	}

	note := watcherNote(h.view)
	return ui.FirstThatFits(width,
		sentences(following, note, round.long),
		sentences(following, note, round.short),
		sentences(note, round.short),
		note,
	)
}

// teamTitle is the header's title on a shared board.
func (h *header) teamTitle(c *camera, width int) string {
	switch {
	case h.view.IsWatcher || h.view.SitsOut:
		return ui.FirstThatFits(width, "Watching "+h.name, "Watching")
	case !c.board().IsLive():
		return ui.FirstThatFits(width, "The team plays on without you.", "Watching")
	case c.subject().Status.Aid != games.NoAid:
		return ui.FirstThatFits(width, h.name+", unranked", "Together, unranked")
	}
	return ui.FirstThatFits(width, h.name, "Together, room "+string(h.view.Code), "Together")
}

// sentences joins the parts that are not empty.
func sentences(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " ")
}
