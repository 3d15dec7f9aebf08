package menu

import (
	"fmt"
	"image"
	"strconv"
	"strings"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
)

const (
	fullListWidth = 60 // where there is room
	labelWidth    = 13
	valueWidth    = 17

	// lobbyLines part the items from the rooms: an empty one, and the count of those online.
	lobbyLines = 2
	// roomLines are kept free for open rooms, unless a welcome needs them.
	roomLines = 1
	// leastWelcomeLines show even if the list then has to scroll.
	leastWelcomeLines = 2
)

func (m *menu) Draw(window frame.Area) ui.Page {
	note := m.identityNote()
	covered := max(0, len(note.Wrap(m.Display.TextWidth()))-1) // rows of the body that the note takes

	listRows := len(m.items) + lobbyLines
	const titleAndGap = 2
	welcome := m.wrapWelcome(max(leastWelcomeLines, m.Display.BodySize().Y-listRows-titleAndGap))
	welcomeRows := 0
	if len(welcome) > 0 {
		welcomeRows = len(welcome) + 1
	} else {
		listRows += max(0, roomLines-covered)
	}

	height := min(m.Display.BodySize().Y-covered, m.Display.TextHeight()+welcomeRows)
	title := m.fitTitle(height - listRows - welcomeRows)
	listWidth := m.listWidth()
	width := max(listWidth, title.size.X)

	page := ui.NewPage(window, image.Pt(width, height), covered)
	page.Title = m.Server.Venue.Name()
	page.Corner = m.Player.Name().String()
	page.Status = note

	title.draw(page.Body)
	top := title.size.Y
	if len(welcome) > 0 && top+welcomeRows+listRows < height {
		top++ // there is room for a gap above the welcome
	}
	column := page.Body.Part((width-listWidth)/2, top, listWidth, height-top)
	ui.DrawCentred(column, welcome)
	m.drawList(column.Below(welcomeRows))
	return page
}

func (m *menu) listWidth() int { return min(fullListWidth, m.Display.TextWidth()) }

// wrapWelcome returns at most that many rows of the welcome. If some are left out, the last ends in dots.
func (m *menu) wrapWelcome(most int) []ui.Text {
	var rows []ui.Text
	for _, line := range m.welcome {
		if line == "" {
			rows = append(rows, ui.Text{})
		}
		rows = append(rows, ui.Text{Words: line}.Wrap(m.listWidth())...)
	}
	if len(rows) <= most {
		return rows
	}

	last := &rows[most-1]
	last.Words += " .."
	*last = last.Clipped(m.listWidth())
	return rows[:most]
}

// identityNote explains a name that is marked as a guest's, or has a number after it.
func (m *menu) identityNote() ui.Text {
	if m.numbered {
		why := words.WhyNumbered(m.Player.Name(), m.Player.Identity.Account().Wanted)
		return ui.Text{Words: why + " If that is you, link this device in Settings, under Devices."}
	}
	if !m.Player.Identity.Guest() {
		return ui.Text{}
	}
	note := "You are a guest. With an SSH key you also get a rating and a daily rank."
	if len(note) > m.Display.TextWidth() {
		note = "Guest: an SSH key earns you a rating."
	}
	return ui.Text{Words: note, Style: m.Display.Theme.Dim}
}

// drawList draws only the lines that show, however many rooms there are.
func (m *menu) drawList(list frame.Area) {
	firstRoom := len(m.items) + lobbyLines
	lines := firstRoom + len(m.rooms)
	focus := m.at
	if m.onRoom() {
		focus += lobbyLines
	}
	height := list.Size().Y
	first := ui.FirstShown(lines, focus-2, height) // a little low, so that the first items stay in view

	for line := first; line < min(lines, first+height); line++ {
		row := list.Rows(line-first, 1)
		switch {
		case line < len(m.items) && row.IsTypeset():
			m.typesetItem(row, line)
		case line < len(m.items):
			m.drawItem(row, line)
		case line == firstRoom-1:
			row.Write(2, 0, m.lobbyNote(row.Size().X), m.Display.Theme.Dim)
		case line >= firstRoom:
			m.drawRoom(row, m.rooms[line-firstRoom], line == focus)
			row.OnClick(ui.Chooses(line-lobbyLines, "enter"))
		}
	}
	list.PlaceCursor(0, focus-first)
	list.NoteList()
}

func (m *menu) lobbyNote(width int) string {
	online := strconv.Itoa(m.online)
	if !m.onlineExact {
		online += "+"
	}
	note := online + " online, " + ui.Count(len(m.rooms), "open room")
	if len(m.rooms) == 0 && width == fullListWidth {
		note += ": start a quick match to open one"
	}
	return note
}

// value returns what left and right have chosen.
func (it item) value() string {
	switch {
	case it.choosesSize():
		_, settings, _ := strings.Cut(it.rules.Category().String(), "/")
		return settings
	case it.rules != nil:
		return string(it.rules.Game().Info().Name)
	}
	return ""
}

func (m *menu) drawItem(row frame.Area, i int) {
	theme := m.Display.Theme
	it := m.items[i]
	value := "  " + it.value()
	numberStyle := theme.Accent
	style := frame.Normal
	pitchStyle := theme.Dim
	if i == m.at {
		numberStyle = theme.Selected
		style = theme.Selected
		pitchStyle = theme.SelectedDim
		theme.DrawChosen(row)
	}
	if i == m.at && it.rules != nil {
		value = "< " + ui.Text{Words: it.value()}.Clipped(valueWidth-4).Words + " >"
	}

	line := row.Line(0)
	line.X = 2
	if i < len(shortcuts) {
		line.Put(shortcuts[i], numberStyle)
	}
	line.X = 4
	line.Fit(it.label, labelWidth, style)
	valueX := line.X
	line.Fit(value, valueWidth, style)

	row.OnClick(ui.Chooses(i, "enter"))
	if it.rules != nil {
		row.Part(valueX, 0, len(it.value())+len("<  >"), 1).OnClick(ui.Chooses(i, "right"))
		row.Part(valueX, 0, len("< "), 1).OnClick(ui.Chooses(i, "left"))
	}
	line.X++
	if row.Size().X == fullListWidth {
		line.Put(it.pitch, pitchStyle)
	} else if len(it.brief) <= line.Left() {
		line.Put(it.brief, pitchStyle)
	}
}

// typesetItem draws an item for a finger, which has no use for its number.
func (m *menu) typesetItem(row frame.Area, i int) {
	theme := m.Display.Theme
	it := m.items[i]
	style := frame.Normal
	minor := theme.Dim
	if i == m.at {
		style = theme.Selected
		minor = theme.SelectedDim
		theme.DrawChosen(row)
	}

	line := row.Line(0)
	line.X = 2
	line.Put(it.label, style)
	line.Pad(1, style)
	if len(it.brief) <= line.Left()-ui.StepperWidth {
		line.Put(it.brief, minor)
	}
	row.OnClick(ui.Chooses(i, "enter"))
	if it.rules == nil {
		row.Mark(frame.Onward)
		return
	}
	ui.DrawStepper(row, i, it.value(), minor)
}

func (m *menu) drawRoom(row frame.Area, listing room.Listing, selected bool) {
	style := frame.Normal
	if selected {
		style = m.Display.Theme.Selected
		m.Display.Theme.DrawChosen(row)
	}
	state := "waiting"
	switch {
	case listing.Together:
		state = "together" // It can be joined at any time.
	case listing.Running:
		state = "racing"
	}

	width := row.Size().X
	line := row.Line(0)
	line.X = 2
	line.Fit(listing.Host.String(), min(17, width/4), style)
	line.X++
	line.Fit(listing.Category.String(), min(22, width-30), style)
	line.Put(fmt.Sprintf(" %2d/%d %s", listing.Racers, listing.Seats, state), style)
}
