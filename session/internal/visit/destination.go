package visit

import (
	"net/url"
	"strings"

	"play.example/warren/internal/command"
)

// Destination is a command that has a link. The zero one is the menu, which leads to any seat that is held.
type Destination struct {
	Verb     command.Verb
	Argument string
	Query    url.Values // what only a link says
}

// Linked is a screen that a link may lead to. If none does, its Destination is zero.
type Linked interface{ Destination() Destination }

// Path returns the destination's address on the page.
func (d Destination) Path() string {
	address := url.URL{Path: "/" + strings.TrimSuffix(string(d.Verb)+"/"+d.Argument, "/")}
	address.RawQuery = d.Query.Encode()
	return address.RequestURI()
}

// Command returns what follows the host on the destination's ssh line.
func (d Destination) Command() string { return strings.TrimSpace(string(d.Verb) + " " + d.Argument) }
