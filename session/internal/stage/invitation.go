package stage

import (
	"play.example/warren/internal/command"
	"play.example/warren/session/internal/ui"
)

// invitation is the ways to a room from the hall.
type invitation struct {
	programme programme
	address   command.Address
}

// line returns the ssh line that brings a newcomer to the room.
func (i invitation) line() string {
	return i.address.Line(string(i.verb()) + " " + string(i.programme.view.Code))
}

// verb returns what a newcomer can do in the room.
func (i invitation) verb() command.Verb {
	if i.programme.view.Locked || i.programme.teamIsFull() {
		return command.Watch
	}
	return command.Join
}

// link returns where a newcomer's browser goes, or "" if the server has no page.
func (i invitation) link() string {
	return i.address.Link(i.verb(), string(i.programme.view.Code))
}

// resultsLine returns the ssh line that prints the room's results.
func (i invitation) resultsLine() string {
	return i.address.TextLine("results " + string(i.programme.view.Code))
}

// inStatus returns the ways for a status line, where a second line would cover the body.
// The link goes before the ssh line, since everybody has a browser.
func (i invitation) inStatus(width int) string {
	if i.link() == "" {
		return ui.FirstThatFits(width, i.line(), "")
	}
	return ui.FirstThatFits(width, i.line()+"  or  "+i.link(), i.link(), i.line(), "")
}

// resultsInStatus says where a browser can see the results, if the server has a page.
func (i invitation) resultsInStatus(width int) string {
	link := i.address.Link(command.Watch, string(i.programme.view.Code))
	if link == "" {
		return ""
	}
	return ui.FirstThatFits(width, "In a browser: "+link, link, "")
}
