package play

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"time"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/session/internal/ui"
)

// sideBySideFrom is the width of text at which two panels fit beside each other.
const sideBySideFrom = 76

func (w *waiting) Draw(window frame.Area) ui.Page {
	s := w.seating
	width := s.display.TextWidth()
	// The line to send is never wrapped or cut while the terminal could hold it.
	invite := w.invite()
	size := image.Pt(min(s.display.BodySize().X, max(width, len(invite))), s.display.TextHeight())

	page := ui.NewPage(window, size, 0)
	page.Title = "Room " + string(s.view.Code)
	page.Corner = ui.Count(len(s.view.Members), "racer")
	if s.view.Watching > 0 {
		page.Corner += fmt.Sprintf(", %d watching", s.view.Watching)
	}
	page.Status = ui.Text{Words: w.statusWords(), Style: s.display.Theme.Dim}.Clipped(width)

	top := w.drawInvite(page.Body, invite)
	rest := page.Body.Part(0, top, width, size.Y-top)
	if width >= sideBySideFrom {
		top = w.drawSideBySide(rest)
	} else {
		top = w.drawStacked(rest)
	}
	chat := rest.Below(top)
	if chat.Size().Y > 2 {
		chat = s.display.Theme.DrawHeading(chat, "chat")
	}
	s.drawChat(chat)
	return page
}

func (w *waiting) statusWords() string {
	s := w.seating
	switch {
	case w.gathering():
		starting := fmt.Sprint("Starting in ", s.clock.SecondsUntil(s.view.StartsAt))
		isRival := func(m room.Member) bool { return m.ID != s.view.Me && !m.Away }
		if slices.ContainsFunc(s.view.Members, isRival) {
			return starting + "."
		}
		return starting + ", with bots if nobody comes."
	case s.hosting():
		return ui.Sentence(w.form.Current().Help)
	}
	return "Waiting for " + s.hostName() + " to start."
}

// drawInvite returns the rows that it took. The line has no border, which would be
// selected with it. A low window has no heading or margins.
func (w *waiting) drawInvite(area frame.Area, invite string) int {
	theme := w.seating.display.Theme
	size := area.Size()
	var lines []ui.Text
	if size.Y > 14 {
		heading := ui.Text{Words: "Send a friend this line (y copies it; Shift and drag selects):", Style: theme.Dim}
		if len(heading.Words) > size.X {
			heading.Words = "Send a friend this line (y copies it):"
		}
		lines = []ui.Text{{}, heading}
	}
	lines = append(lines, ui.Text{Words: invite, Style: theme.Accent}.Wrap(size.X)...)
	area.Rows(0, len(lines)).OnClick(ui.Presses(ui.CopyKey.Name))
	if size.Y > 10 {
		lines = append(lines, ui.Text{})
	}
	ui.DrawLines(area, lines)
	return len(lines)
}

// drawSideBySide draws the form beside the racers, and returns the rows that it took.
func (w *waiting) drawSideBySide(area frame.Area) int {
	const formWidth, gap, borders = 32, 1, 2
	theme := w.seating.display.Theme
	size := area.Size()
	rows := min(size.Y, max(w.form.Len(), room.SmallRoom/2)+borders)
	w.drawForm(theme.DrawBox(area.Part(0, 0, formWidth, rows), "options"))
	racers := theme.DrawBox(area.Part(formWidth+gap, 0, size.X-formWidth-gap, rows), "racers")
	w.drawMembers(racers, racers.Size().Y)
	if len(w.seating.view.Members) == 1 {
		w.drawNobodyYet(racers.Below(2))
	}
	return rows
}

func (w *waiting) drawNobodyYet(area frame.Area) {
	ui.DrawCentred(area, ui.Rabbit(ui.Curious))
	area.Centre(4, "Waiting for friends.", w.seating.display.Theme.Dim)
}

// drawStacked draws the racers above the form, and returns the rows that it took.
func (w *waiting) drawStacked(area frame.Area) int {
	height := area.Size().Y
	memberRows := w.drawMembers(area.Rows(0, height-2), 1)
	formRows := ui.Clamp(height-memberRows-3, 1, w.form.Len())
	w.drawForm(area.Rows(memberRows+1, formRows))
	return memberRows + 1 + formRows
}

func (w *waiting) drawForm(area frame.Area) {
	w.form.Draw(area, w.seating.display.Theme, w.seating.hosting() && !w.gathering())
}

// drawMembers takes a second column once there are more racers than oneColumn.
// It returns the rows that it took.
func (w *waiting) drawMembers(area frame.Area, oneColumn int) int {
	members := w.seating.view.Members
	rows := len(members)
	width := area.Size().X
	if rows > oneColumn {
		rows = max(oneColumn, (rows+1)/2)
		width /= 2
	}
	for i := range members {
		w.drawMember(area.Part(i/rows*width, i%rows, width, 1), &members[i])
	}
	return min(rows, area.Size().Y)
}

func (w *waiting) drawMember(row frame.Area, m *room.Member) {
	s := w.seating
	var tags []string
	switch {
	case m.Away:
		tags = append(tags, "away")
	case m.ID == s.view.Host:
		tags = append(tags, "host")
	}
	if m.Wins > 0 {
		tags = append(tags, fmt.Sprint(m.Wins, "W"))
	}
	note := ""
	if len(tags) > 0 {
		note = " " + strings.Join(tags, " ")
	}

	line := w.drawDelay(row, m, len(note)).Line(0)
	s.drawChip(&line, m)
	drawName(&line, m, min(nameWidth(m), line.Left()-len(note)-1))
	line.Put(note, s.display.Theme.Dim)
}

// slowDelay is the round trip from which a player feels each key lag.
const slowDelay = 150 * time.Millisecond

// drawDelay puts a racer's network delay at the right of their row, and returns the rest of the row.
// In a narrow row the name comes first, and only a slow link is marked.
func (w *waiting) drawDelay(row frame.Area, m *room.Member, noteWidth int) frame.Area {
	const chipAndGaps, leastName = 5, 6
	if m.Delay == 0 || m.Away {
		return row
	}

	theme := w.seating.display.Theme
	figure := fmt.Sprint(m.Delay.Milliseconds(), " ms")
	wordings := []string{figure}
	style := theme.Dim
	if m.Delay >= slowDelay {
		wordings = []string{"slow " + figure, "slow", "!"}
		style = theme.Bad
	}

	width := row.Size().X
	spare := width - chipAndGaps - noteWidth - min(nameWidth(m), leastName)
	for _, words := range wordings {
		if len(words) <= spare {
			left := width - len(words) - 1
			row.Write(left, 0, words, style)
			return row.Part(0, 0, left, 1)
		}
	}
	return row
}
