package play

import (
	"fmt"
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"play.example/warren/internal/room"
	"play.example/warren/internal/text"
	"play.example/warren/session/internal/ui"
)

// tipTime is how long a board's tip stays once the clock runs.
const tipTime = 5 * time.Second

// subject returns the racer whose board is shown, and its view. Someone with no
// run of their own starts with the leader.
func (r *Room) subject() (*room.Racer, ui.BoardView) {
	racers := r.view.Round.Racers
	i := slices.IndexFunc(racers, func(o room.Racer) bool { return o.ID == r.followed })
	if own := r.view.Own(); own != nil && (i < 0 || &racers[i] == own) {
		return own, r.own
	}
	if i < 0 {
		i = 0
		r.follow(racers[0].ID)
	}
	return &racers[i], r.other
}

func (r *Room) follow(id room.MemberID) { r.followed, r.other = id, r.ViewOf(r.view.Round.Rules) }

// followable lists the racers whose boards may be seen, in an order that the
// race does not change.
func (r *Room) followable() []room.MemberID {
	var ids []room.MemberID
	for i, racer := range r.view.Round.Racers {
		if r.view.Play(&r.view.Round.Racers[i]) != nil {
			ids = append(ids, racer.ID)
		}
	}
	slices.Sort(ids)
	return ids
}

func (r *Room) updateWatching(msg tea.Msg, key string) {
	subject, board := r.subject()
	step, _ := ui.Direction(msg)
	switch ids := r.followable(); {
	case key == "t":
		r.openLeaderboard()
	case len(ids) > 1 && step.X != 0:
		r.follow(ids[ui.Cycle(slices.Index(ids, subject.ID), step.X, len(ids))])
	case len(ids) > 0:
		board.Input(msg, r.scene(subject)) // it may scroll
	}
}

func (r *Room) boardPage() ui.Page {
	subject, board := r.subject()
	scene := r.scene(subject)
	page := ui.Page{Title: r.title, Corner: text.Clock(scene.Now)}
	if scene.Play == nil {
		page.Width = min(60, r.TextWidth())
		page.Body = r.standings(page.Width, r.Height-2)
		page.Cursor.Y = ui.RowAround(len(r.view.Round.Racers), max(0, r.ownPlace()), r.Height-2)
		page.Below = []string{"", r.Theme.Dim.Paint("Boards stay hidden until the round ends.")}
		page.Status, page.Keys = []string{r.watcherNote()}, []ui.Key{{Name: "t", Does: "times"}, ui.HelpKey, ui.BackKey}
		return page
	}
	picture := board.Draw(scene)
	page.Body, page.Width, page.Below = picture.Rows, picture.Width, picture.Report
	page.Cursor = picture.Cursor
	page.Mouse = scene.Live && picture.Mouse
	clock := subject.Status.Clock(scene.Now)
	if subject.Outcome == room.OnCourse {
		page.Corner = text.Clock(clock)
	}
	if closes := r.view.Round.Closes; !closes.IsZero() && r.view.Phase == room.Racing {
		page.Corner = "ends in " + text.Clock(closes.Sub(r.view.Round.Start)-scene.Now.Truncate(time.Second)) + "   " + page.Corner
	}
	if subject.Status.Aid != "" {
		page.Title += ", unranked"
	}
	if picture.Gauge != "" {
		page.Corner = picture.Gauge + "   " + page.Corner
	}
	if !r.alone() {
		r.addStandings(&page)
	}
	if scene.Live {
		page.Keys = append(board.Keys(scene), ui.Key{Name: "g", Does: "give up"}, ui.HelpKey, ui.BackKey)
	} else {
		r.dressEnded(&page, subject)
	}
	switch {
	case picture.Alert != "":
		page.Status = r.Theme.Bold.Wrap(picture.Alert, r.TextWidth())
	case page.Status == nil && clock < tipTime:
		if len(picture.Tip) > r.TextWidth() {
			picture.Tip = picture.Tip[:strings.Index(picture.Tip, ".")+1]
		}
		page.Status = []string{r.Theme.Dim.Paint(picture.Tip)}
	}
	// A status of several lines must not cover the board that it is about.
	if extra := len(page.Status) - 1; r.Height-len(page.Body)-len(page.Below) < 2*extra {
		scene.Room.Y -= extra
		picture = board.Draw(scene)
		page.Body = picture.Rows
		page.Cursor = picture.Cursor
		page.Below = ui.Tall(page.Below, len(page.Below)+extra)
	}
	return page
}

// dressEnded says how things stand for a player whose keys no longer move a board.
func (r *Room) dressEnded(page *ui.Page, subject *room.Racer) {
	own := r.view.Own()
	if r.view.Phase == room.Results {
		page.Title, page.Tone = r.headline()
		page.Corner, page.Keys = r.seedNote(), r.resultKeys()
	} else {
		page.Keys = []ui.Key{{Name: "t", Does: "times"}, ui.HelpKey, ui.BackKey}
	}
	if len(r.followable()) > 1 {
		page.Keys = slices.Insert(page.Keys, len(page.Keys)-2, ui.Key{Name: "left/right", Does: "follow"})
	}
	switch {
	case subject != own && r.view.Phase == room.Results:
		page.Corner = subject.Name + "'s board"
	case subject != own:
		page.Title = "Following " + subject.Name + ". " + r.watcherNote()
	case r.view.Phase == room.Racing && own.Outcome == room.Finished:
		place := slices.IndexFunc(r.view.Round.Racers, func(o room.Racer) bool { return o.ID == own.ID }) + 1
		page.Title, page.Tone = fmt.Sprintf(`\o/ You finished #%d in %s`, place, text.Time(own.Time)), r.Theme.Won
	case r.view.Phase == room.Racing:
		page.Title = "You gave up. The others race on."
	case r.alone():
		words, style := r.verdict()
		page.Status = style.Wrap(words, r.TextWidth())
	}
}

// addStandings shows everyone beside or below the board if there is room, and
// otherwise the leaders and the viewer on one line.
func (r *Room) addStandings(page *ui.Page) {
	least := max(34, r.botLabelWidth()+standingsChrome)
	most := max(41, least)
	racers, spare := len(r.view.Round.Racers), r.Height-len(page.Body)-len(page.Below)
	switch side := min(most, r.Width-page.Width-1); {
	case side >= least && racers <= len(page.Body)+spare:
		page.Side, page.SideWidth = r.sidePanel(side), side
	case racers < spare:
		page.Below = slices.Concat(page.Below, []string{""}, r.standings(min(60, r.TextWidth()), racers))
	default:
		page.Status = r.standingsLine()
	}
}
