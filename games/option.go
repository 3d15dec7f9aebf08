package games

import "strings"

// Option is one setting: a flag of the game's commands and a row in its forms.
type Option struct {
	Name    string
	Help    string
	Default string
	Values  []string // the named values; Off and On for a switch
	Custom  string   // the form of any other value, such as "WxH"
	Solo    bool     // It applies only to solo play, not to a race or to print.
}

// The values of an option that is a switch.
const (
	Off = "off"
	On  = "on"
)

// Switch returns the value of a switch.
func Switch(isOn bool) string {
	if isOn {
		return On
	}
	return Off
}

// NewSwitch returns an option that is off unless it is chosen.
func NewSwitch(name, help string) Option {
	return Option{Name: name, Help: help, Default: Off, Values: []string{Off, On}}
}

// IsSwitch reports whether the option is a flag without a value.
func (o Option) IsSwitch() bool { return o.Default == Off }

// Choices maps option names to values as a player typed them.
type Choices map[string]string

// Value returns the choice for o without regard to case or spaces, or o's default.
func (c Choices) Value(o Option) string {
	withoutSpaces := strings.Join(strings.Fields(c[o.Name]), "")
	if withoutSpaces == "" {
		return o.Default
	}
	return strings.ToLower(withoutSpaces)
}
