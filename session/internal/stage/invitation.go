package stage

import (
	"strings"

	"play.example/warren/internal/command"
	"play.example/warren/session/internal/ui"
)

// invitation is the ways to a room from the hall.
type invitation struct {
	programme programme
	address   command.Address
	// linkFirst is set for a stage in a browser, whose audience will have browsers too.
	linkFirst bool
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

// resultsLine returns the ssh line that prints the room's results, or else their link if that comes first.
func (i invitation) resultsLine() string {
	if i.linkFirst {
		return withoutScheme(i.resultsLink())
	}
	return i.address.TextLine("results " + string(i.programme.view.Code))
}

// resultsLink is "" if the server has no page.
func (i invitation) resultsLink() string {
	return i.address.URL(command.DocumentPath(command.Results, i.programme.view.Code, 0))
}

// withoutScheme returns as much of a link as someone has to type.
func withoutScheme(link string) string {
	_, rest, _ := strings.Cut(link, "://")
	return rest
}

// inStatus returns the ways for a status line, where a second line would cover the body.
// The link goes before the ssh line, since everybody has a browser.
func (i invitation) inStatus(width int) string {
	if i.link() == "" {
		return ui.FirstThatFits(width, i.line(), "")
	}
	if i.linkFirst {
		return ui.FirstThatFits(width, i.link()+"  or  "+i.line(), i.link(), "")
	}
	return ui.FirstThatFits(width, i.line()+"  or  "+i.link(), i.link(), i.line(), "")
}

// resultsInStatus says where a browser can see the results, if the server has a page.
func (i invitation) resultsInStatus(width int) string {
	link := i.resultsLink()
	if link == "" {
		return ""
	}
	return ui.FirstThatFits(width, "In a browser: "+link, link, "")
}
