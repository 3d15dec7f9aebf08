package visit

import (
	"strings"

	"play.example/warren/internal/command"
	"play.example/warren/internal/frame"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/room"
	"play.example/warren/session/internal/ui"
)

// Invite is the ways to reach one screen, a line for each. Someone in a browser is shown only the link.
type Invite []string

// InviteTo returns the ssh line of a verb and its argument, and their link if the server has a page.
func (s *Server) InviteTo(viewer *Player, verb command.Verb, argument string) Invite {
	return inviteOf(viewer, s.Address.Line(string(verb)+" "+argument), s.Address.Link(verb, argument))
}

// WaysToResults returns how to read one of a room's events. The link outlives the room.
func WaysToResults(server command.Address, viewer *Player, code room.Code, event int) Invite {
	line := server.TextLine(string(command.Results) + " " + string(code))
	return inviteOf(viewer, line, server.URL(command.DocumentPath(command.Results, code, event)))
}

func inviteOf(viewer *Player, line, link string) Invite {
	switch {
	case link == "":
		return Invite{line}
	case viewer.InBrowser():
		return Invite{link}
	}
	return Invite{line, link}
}

// String puts each way on a line of its own, for the clipboard.
func (i Invite) String() string { return strings.Join(i, "\n") }

// InSentence returns the ways as the end of a sentence.
func (i Invite) InSentence() string { return strings.Join(i, " or ") }

// Width returns the columns that the longest way needs.
func (i Invite) Width() int {
	widest := 0
	for _, way := range i {
		widest = max(widest, frame.Width(way))
	}
	return widest
}

// Lines starts each way on a new line, and wraps only one that is longer than the width.
func (i Invite) Lines(width int, style frame.Style) []ui.Text {
	return ui.WrapAll(lists.Map(i, func(way string) ui.Text { return ui.Text{Words: way, Style: style} }), width)
}

// After is Lines, below the words that introduce them.
func (i Invite) After(words string, width int, style frame.Style) []ui.Text {
	return append(Invite{words}, i...).Lines(width, style)
}
