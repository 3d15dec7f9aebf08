package play

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/session/internal/ui"
)

// draw fills one column after another, so that the list reads downwards.
func (r *roster) draw(area frame.Area) {
	g := r.grid(area.Size())
	for y, entry := range g.pinned {
		r.drawEntry(area.Rows(y, 1), entry)
	}

	list := area.Below(len(g.pinned))
	g.Width = list.Size().X / g.Columns
	shown := g.rest[g.first:min(len(g.rest), g.first+g.Capacity())]
	for i, entry := range shown {
		r.drawEntry(g.Slot(list, i), entry)
	}
	if g.scrolls {
		r.drawMore(list.Rows(g.Rows, 1), g.first, len(g.rest)-g.first-len(shown))
	}
}

// drawMore says how many are out of view at each end. A click on a count goes that way.
func (r *roster) drawMore(row frame.Area, before, after int) {
	theme := r.display.Theme
	line := row.Line(0)
	drawCount := func(arrow frame.Glyph, count int, key string) {
		if count == 0 {
			return
		}
		from := line.X
		line.Repeat(arrow, 1, theme.Accent)
		line.Put(fmt.Sprintf(" %d more", count), frame.Normal)
		line.Since(from).OnClick(ui.Presses(key))
		line.X += 2
	}
	drawCount(theme.Glyphs.Up, before, "pgup")
	drawCount(theme.Glyphs.Down, after, "pgdown")

	if r.display.Abilities.Touch {
		return
	}

	from := line.X
	line.Put(moreKey.Name, theme.Accent)
	line.Put(" scrolls", theme.Dim)
	line.Since(from).OnClick(ui.Presses(moreKey.Name))
}

func (r *roster) drawEntry(row frame.Area, entry rosterEntry) {
	m := entry.member
	if entry.standing != nil {
		const gap = 2 // before the next column
		points := strconv.Itoa(entry.standing.Points)
		left := row.Size().X - len(points) - gap
		row.Write(left, 0, points, r.display.Theme.Accent)
		row = row.Part(0, 0, left, 1)
	}

	note := r.note(entry)
	// A delay that is not slow would be mistaken for points in a cup, and would crowd a touch screen.
	if m.Delay >= slowDelay || !r.view.CupUnderWay() && !r.display.Abilities.Touch {
		row = r.drawDelay(row, m, len(note))
	}
	line := row.Line(0)
	r.display.Theme.DrawChip(&line, ui.MarkerOf(m, r.view.Me))
	ui.DrawName(&line, m, min(ui.NameWidth(m), line.Left()-len(note)-1), frame.Normal)
	line.Put(note, r.display.Theme.Dim)
}

// note returns what follows a name, with a space before it.
func (r *roster) note(entry rosterEntry) string {
	m := entry.member
	var tags []string
	if m.ID == r.view.Host && !m.Away {
		tags = append(tags, hostNoun(r.view))
	}
	switch {
	case m.Away:
		tags = append(tags, "away")
	case m.SittingOut, m.Role == room.Bot && r.view.Setup.Together():
		tags = append(tags, "sits out")
	case entry.standing != nil && entry.standing.Out:
		tags = append(tags, "out")
	}

	note := strings.Join(tags, ", ")
	tally := r.view.Tally
	countsWins := tally == nil || !tally.Plan.IsCup()
	if m.Wins > 0 && countsWins {
		note = strings.TrimSpace(fmt.Sprintf("%s %dW", note, m.Wins))
	}
	if note == "" {
		return ""
	}
	return " " + note
}

// slowDelay is the round trip from which a player feels each key lag.
const slowDelay = 150 * time.Millisecond

// drawDelay puts a racer's network delay at the right of their row, and returns the rest of the row.
// In a narrow row the name comes first, and only a slow link is marked.
func (r *roster) drawDelay(row frame.Area, m *room.Member, noteWidth int) frame.Area {
	const chipAndGaps, leastName = 5, 6
	if m.Delay == 0 || m.Away {
		return row
	}

	theme := r.display.Theme
	figure := fmt.Sprint(m.Delay.Milliseconds(), " ms")
	wordings := []string{figure}
	style := theme.Dim
	if m.Delay >= slowDelay {
		wordings = []string{"slow " + figure, "slow", "!"}
		style = theme.Bad
	}

	width := row.Size().X
	spare := width - chipAndGaps - noteWidth - min(ui.NameWidth(m), leastName)
	for _, words := range wordings {
		if len(words) <= spare {
			left := width - len(words) - 1
			row.Write(left, 0, words, style)
			row.Part(left, 0, len(words), 1).Mark(frame.FromRight)
			return row.Part(0, 0, left, 1)
		}
	}
	return row
}

func (r *roster) drawInBox(area frame.Area) {
	view := r.view
	title := memberNoun(view) + "s"
	if view.CupUnderWay() {
		title = "racers and points"
	}
	racers := r.display.Theme.DrawBox(area, title)
	r.draw(racers)
	if len(view.Members) == 1 && !view.HasSeason() {
		spare := racers.Below(2)
		ui.DrawCentred(spare, ui.Rabbit(ui.Curious))
		spare.Centre(4, "Waiting for friends.", r.display.Theme.Dim)
	}
}
