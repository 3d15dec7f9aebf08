package term

import (
	"regexp"
	"strings"

	"github.com/charmbracelet/colorprofile"
)

// What the name of a terminal says about it.
var (
	namedColourless = regexp.MustCompile(`^(|dumb|unknown|vt\d.*)$|-m$|-mono`)
	namedTrueColour = regexp.MustCompile(`direct|truecolor|kitty|alacritty|ghostty|wezterm|foot|contour|rio`)
	named256        = regexp.MustCompile(`256`)
	named16         = regexp.MustCompile(`16color|^(xterm|rxvt.*|putty.*|linux|screen.*|tmux|st|konsole|vte|gnome)$`)
)

// GlyphsVariable lets a client choose "ascii" or "unicode", whatever its terminal answers.
const GlyphsVariable = "WARREN_GLYPHS"

// ReadsVariable reports whether a variable of the client's environment is of any use here.
func ReadsVariable(name string) bool {
	return name == "NO_COLOR" || name == "COLORTERM" || name == GlyphsVariable
}

// Profile picks colours from a client's TERM and environment alone. The
// library's detection would consult the server, and may run tmux to do it.
func Profile(name string, env []string) colorprofile.Profile {
	name = strings.ToLower(name)
	colourTerm := valueOf(env, "COLORTERM")
	switch {
	case valueOf(env, "NO_COLOR") != "" || namedColourless.MatchString(name):
		return colorprofile.ASCII
	case colourTerm == "truecolor" || colourTerm == "24bit" || namedTrueColour.MatchString(name):
		return colorprofile.TrueColor
	case colourTerm != "" || named256.MatchString(name):
		return colorprofile.ANSI256
	}
	return colorprofile.ANSI
}

// valueOf returns a variable's value in lower case, or "" if it is not set.
func valueOf(env []string, variable string) string {
	for _, entry := range env {
		if value, found := strings.CutPrefix(entry, variable+"="); found {
			return strings.ToLower(strings.TrimSpace(value))
		}
	}
	return ""
}

// Abilities is what is known of a terminal besides its size and its Profile. A
// Model gets it as a message before the first frame, and again when it changes.
type Abilities struct {
	// Unicode is set if box and block glyphs can be drawn, one column each.
	Unicode bool
	// GlyphsChosen is set if the client asked for that value of Unicode.
	GlyphsChosen bool
	// Light is set if the terminal has said that its background is light.
	Light bool
	// OnlyEightColours is set if the bright named colours may be missing.
	OnlyEightColours bool
	// Touch is set if the player has a touch screen, and so may have no keyboard.
	Touch bool
}

// abilitiesOf returns what is known before the terminal has answered anything.
func abilitiesOf(name string, env []string) Abilities {
	glyphs := valueOf(env, GlyphsVariable)
	return Abilities{
		Unicode:          glyphs == "unicode",
		GlyphsChosen:     glyphs == "unicode" || glyphs == "ascii",
		OnlyEightColours: !named16.MatchString(strings.ToLower(name)),
	}
}

// hasFewGlyphs is true of the Linux console. It takes UTF-8, but its fonts hold only a few hundred glyphs.
func hasFewGlyphs(name string) bool { return strings.HasPrefix(name, "linux") }
