package term

import (
	"regexp"
	"slices"
	"strings"

	"github.com/charmbracelet/colorprofile"
)

// What the name of a terminal says about its colours.
var (
	namedColourless = regexp.MustCompile(`^(|dumb|unknown|vt\d.*)$|-m$|-mono`)
	namedColourful  = regexp.MustCompile(`256|direct|truecolor|kitty|alacritty|ghostty|wezterm|foot|contour|rio`)
)

// Profile picks colours from a client's TERM and environment alone. The
// library's detection would consult the server, and may run tmux to do it.
func Profile(name string, env []string) colorprofile.Profile {
	name = strings.ToLower(name)
	switch {
	case isSet(env, "NO_COLOR") || namedColourless.MatchString(name):
		return colorprofile.ASCII
	case isSet(env, "COLORTERM") || namedColourful.MatchString(name):
		return colorprofile.ANSI256
	}
	return colorprofile.ANSI
}

// isSet reports whether a variable has a value that is not empty.
func isSet(env []string, variable string) bool {
	return slices.ContainsFunc(env, func(entry string) bool {
		name, value, _ := strings.Cut(entry, "=")
		return name == variable && value != ""
	})
}
