package ui

import (
	"sync"

	"github.com/charmbracelet/colorprofile"

	"play.example/warren/internal/players"
	"play.example/warren/internal/term"
)

// The settings that choose a theme. The default of each follows the terminal.
const (
	ColoursSetting    players.Setting = "colours"
	BackgroundSetting players.Setting = "background"
	GlyphsSetting     players.Setting = "glyphs"
)

// The values of those settings.
const (
	RedGreenSafe = "colour-blind"
	HighContrast = "high contrast"
	NoColours    = "none"

	DarkBackground  = "dark"
	LightBackground = "light"

	UnicodeGlyphs = "unicode"
	ASCIIGlyphs   = "ascii"
)

// look is everything that decides a theme.
type look struct {
	profile                    colorprofile.Profile
	onlyEight, light, unicode  bool
	redGreenSafe, highContrast bool
	touch                      bool
}

var themes = struct {
	sync.Mutex
	byLook map[look]*Theme
}{byLook: map[look]*Theme{}}

// ThemeFor returns the theme that a player's settings ask for, as far as their terminal allows.
func ThemeFor(profile colorprofile.Profile, terminal term.Abilities, settings players.Settings) *Theme {
	wanted := lookFor(profile, terminal, settings)

	themes.Lock()
	defer themes.Unlock()
	if themes.byLook[wanted] == nil {
		themes.byLook[wanted] = newTheme(wanted.palette(), wanted.glyphs())
		themes.byLook[wanted].LightTerminal = wanted.light
	}
	return themes.byLook[wanted]
}

func lookFor(profile colorprofile.Profile, terminal term.Abilities, settings players.Settings) look {
	colours := settings.Get(ColoursSetting)
	l := look{
		profile:      profile,
		onlyEight:    terminal.OnlyEightColours,
		light:        terminal.Light,
		unicode:      terminal.Unicode,
		touch:        terminal.Touch,
		redGreenSafe: colours == RedGreenSafe,
		highContrast: colours == HighContrast,
	}
	if colours == NoColours {
		l.profile = colorprofile.ASCII
	}
	if background := settings.Get(BackgroundSetting); background != "" {
		l.light = background == LightBackground
	}
	// A setting follows the player to every terminal, so what one client asks for comes first.
	if glyphs := settings.Get(GlyphsSetting); glyphs != "" && !terminal.GlyphsChosen {
		l.unicode = glyphs == UnicodeGlyphs
	}
	return l
}

func (l look) glyphs() Glyphs {
	if l.touch {
		glyphs := unicodeGlyphs
		glyphs.Pointer = '•'
		glyphs.You, glyphs.Badge = '★', '★'
		glyphs.Left, glyphs.Right = '❮', '❯'
		return glyphs
	}
	if l.unicode {
		return unicodeGlyphs
	}
	return asciiGlyphs
}

func (l look) palette() Palette {
	switch l.profile {
	case colorprofile.TrueColor:
		return l.richPalette(inTrueColour)
	case colorprofile.ANSI256:
		return l.richPalette(in256)
	case colorprofile.ANSI:
		return l.namedPalette()
	default:
		return Palette{}
	}
}

func (l look) richPalette(shade shader) Palette {
	p := night(shade)
	if l.light {
		p = day(shade)
	}
	switch {
	case l.redGreenSafe:
		return redGreenSafe(p, shade, l.light)
	case l.highContrast:
		return highContrast(p, l.light)
	}
	return p
}

// namedPalette is always dark, since few of the named colours can be read on white.
func (l look) namedPalette() Palette {
	p := sixteen()
	if l.onlyEight {
		p = eight()
	}
	if l.redGreenSafe {
		return namedRedGreenSafe(p)
	}
	return p
}
