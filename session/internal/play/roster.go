package play

import (
	"image"
	"slices"

	"play.example/warren/internal/lists"
	"play.example/warren/internal/room"
	"play.example/warren/session/internal/ui"
)

// rosterColumn is the least width of a column of names, where there are more than two.
const rosterColumn = 22

var moreKey = ui.Key{Name: "tab", Does: "more"}

// rosterEntry is someone with a seat, and their standing if a cup is under way.
type rosterEntry struct {
	member   *room.Member
	standing *room.Standing
}

// roster is the waiting room's list of racers. It is in order of arrival, or in a cup of standing.
type roster struct {
	view    *room.View
	display *ui.Display

	listedFor *room.Snapshot
	entries   []rosterEntry
	scrolled  int // how many entries are above the first that shows
}

func (r *roster) refresh() {
	view := r.view
	if r.listedFor == view.Snapshot {
		return
	}
	r.listedFor = view.Snapshot

	standings := map[room.MemberID]*room.Standing{}
	if r.view.CupUnderWay() {
		for i := range view.Tally.Standings {
			standing := &view.Tally.Standings[i]
			standings[standing.Racer.ID] = standing
		}
	}

	var unranked []rosterEntry
	r.entries = r.entries[:0]
	for i := range view.Members {
		entry := rosterEntry{member: &view.Members[i], standing: standings[view.Members[i].ID]}
		if entry.standing == nil {
			unranked = append(unranked, entry)
		} else {
			r.entries = append(r.entries, entry)
		}
	}
	slices.SortStableFunc(r.entries, func(a, b rosterEntry) int { return a.standing.Rank - b.standing.Rank })
	r.entries = append(r.entries, unranked...)
}

// drop frees the entries until the next refresh.
func (r *roster) drop() { *r = roster{view: r.view, display: r.display} }

// rosterGrid is how a roster fills an area.
type rosterGrid struct {
	ui.Grid // of the rest

	pinned  []rosterEntry // each has a whole row at the top
	rest    []rosterEntry
	first   int // the first of the rest that shows
	scrolls bool
}

// columns returns the most that a width takes. On a touch screen a few racers have a row each, as any list has.
func (r *roster) columns(width int) int {
	if r.display.Abilities.Touch && len(r.entries) <= leastRoster {
		return 1
	}
	return max(2, width/rosterColumn)
}

// rowsNeeded returns the height at which everyone shows.
func (r *roster) rowsNeeded(width int) int {
	pinned, rest := r.split(r.isHostSittingOut)
	return len(pinned) + ui.DivideUp(len(rest), r.columns(width))
}

// isHostSittingOut finds the one entry that needs a whole row, since "host, sits out" fills a column.
func (r *roster) isHostSittingOut(m *room.Member) bool {
	return m.ID == r.view.Host && m.SittingOut
}

func (r *roster) isHostOrViewer(m *room.Member) bool {
	return m.ID == r.view.Host || m.ID == r.view.Me
}

func (r *roster) split(isPinned func(*room.Member) bool) (pinned, rest []rosterEntry) {
	pinned = lists.Where(r.entries, func(entry rosterEntry) bool { return isPinned(entry.member) })
	rest = lists.Where(r.entries, func(entry rosterEntry) bool { return !isPinned(entry.member) })
	return pinned, rest
}

// grid keeps the host and the viewer in view when the others must scroll.
func (r *roster) grid(size image.Point) rosterGrid {
	var g rosterGrid
	if r.rowsNeeded(size.X) <= size.Y {
		g.pinned, g.rest = r.split(r.isHostSittingOut)
		g.Rows = max(1, size.Y-len(g.pinned))
		g.Columns = max(1, ui.DivideUp(len(g.rest), g.Rows))
		return g
	}

	const moreRow = 1
	g.scrolls = true
	g.pinned, g.rest = r.split(r.isHostOrViewer)
	g.Rows = max(1, size.Y-len(g.pinned)-moreRow)
	g.Columns = r.columns(size.X)
	g.first = ui.Clamp(r.scrolled, 0, g.lastFirst())
	return g
}

// lastFirst returns first when the list is scrolled to its end.
func (g rosterGrid) lastFirst() int { return max(0, len(g.rest)-g.Capacity()) }

// scroll handles an input that moves a list too long for its size, and reports whether it was one.
func (r *roster) scroll(in ui.Input, size image.Point) bool {
	g := r.grid(size)
	switch {
	case !g.scrolls:
		return false
	case in.Key == moreKey.Name && g.first == g.lastFirst():
		r.scrolled = 0
	case in.Key == moreKey.Name || in.Key == "pgdown":
		r.scrolled = g.first + g.Capacity()
	case in.Key == "pgup":
		r.scrolled = g.first - g.Capacity()
	case in.Wheel != 0:
		r.scrolled = g.first + in.Wheel*g.Columns
	case in.Step.Y != 0 && !r.view.IsFullHost(): // the host's arrows are for the options
		r.scrolled = g.first + in.Step.Y*g.Columns
	default:
		return false
	}
	return true
}
