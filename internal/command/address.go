package command

import (
	"net/url"
	"strconv"
	"strings"

	"play.example/warren/internal/room"
)

const defaultSSHPort = 22

// Address is where players reach a server.
type Address struct {
	Host string
	Port int
	// Site is the URL of the browser's page, such as https://play.example, or empty if there is none.
	Site string
}

// Line returns the ssh line that runs a command with a terminal. With no command,
// ssh asks for a terminal by itself, so the line has no -t.
func (a Address) Line(command string) string {
	if command == "" {
		return a.TextLine("")
	}
	return a.line("ssh -t", command)
}

// Link returns the URL at which a browser runs a verb with its argument, or "" if there is no page.
func (a Address) Link(verb Verb, argument string) string {
	return a.URL(Path(verb, argument))
}

// Path returns the path at which a browser runs a verb with its argument.
func Path(verb Verb, argument string) string {
	return "/" + string(verb) + "/" + url.PathEscape(argument)
}

// URL returns where a browser finds a path, or "" if there is no page.
func (a Address) URL(path string) string {
	if a.Site == "" {
		return ""
	}
	return strings.TrimSuffix(a.Site, "/") + path
}

// DocumentPath returns where a browser reads a room's Results or Season. Event 0 is the latest.
func DocumentPath(verb Verb, code room.Code, event int) string {
	path := Path(verb, string(code))
	if event > 0 {
		path += "/" + strconv.Itoa(event)
	}
	return path
}

// TextLine returns the ssh line of a command that only prints, and so needs no terminal.
func (a Address) TextLine(command string) string { return a.line("ssh", command) }

func (a Address) line(ssh, command string) string {
	words := []string{ssh, a.Host}
	if a.Port != defaultSSHPort {
		words = append(words, "-p", strconv.Itoa(a.Port))
	}
	words = append(words, command)
	return strings.TrimSpace(strings.Join(words, " "))
}
