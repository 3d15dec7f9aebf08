// Package venue holds what a host calls their server, and the welcome that its menu shows.
//
// Invariant: the name and each line of the welcome are safe to draw, and within the limits here.
package venue

import (
	"errors"
	"fmt"
	"sync/atomic"

	"github.com/charmbracelet/x/ansi"

	"play.example/warren/internal/text"
)

// DefaultName is the name of a server whose host has chosen none.
const DefaultName = "Warren"

// maxNameWidth is in columns. Such a name fits the narrowest window.
const maxNameWidth = 32

// Venue is a server's name and welcome. A nil Venue has the default name and no welcome.
// Its methods may be called from any goroutine.
type Venue struct {
	name        Name
	welcomeFile string
	welcome     atomic.Pointer[[]string]
}

// Name is a server's name.
type Name string

// UnmarshalText cleans a name as a host typed it, and refuses one that cannot be shown whole.
func (n *Name) UnmarshalText(typed []byte) error {
	name := text.Clean(string(typed))
	if name == "" {
		return errors.New("the name has nothing to show: give one such as \"Lunch Club\", or leave it unset")
	}
	if width := ansi.StringWidth(name); width > maxNameWidth {
		return fmt.Errorf("the name is %d columns wide: shorten it to %d", width, maxNameWidth)
	}

	*n = Name(name)
	return nil
}

// New reads the welcome file. An empty path means no welcome.
func New(name Name, welcomeFile string) (*Venue, error) {
	v := &Venue{name: name, welcomeFile: welcomeFile}
	if err := v.Reload(); err != nil {
		return nil, err
	}
	return v, nil
}

// Reload reads the welcome file again. After an error the old welcome stays.
func (v *Venue) Reload() error { return v.ReloadWith(func() error { return nil }) }

// ReloadWith is Reload together with another change, which is tried only if the file is good.
// If that change fails, the old welcome stays too.
func (v *Venue) ReloadWith(other func() error) error {
	if v.WelcomeFile() == "" {
		return other()
	}

	lines, err := readWelcome(v.welcomeFile)
	if err != nil {
		return err
	}
	if err := other(); err != nil {
		return err
	}
	v.welcome.Store(&lines)
	return nil
}

// WelcomeFile returns the path of the welcome, or "" if there is none.
func (v *Venue) WelcomeFile() string {
	if v == nil {
		return ""
	}
	return v.welcomeFile
}

// Name returns the server's name.
func (v *Venue) Name() string {
	if v == nil {
		return DefaultName
	}
	return string(v.name)
}

// IsNamed reports whether the host has chosen a name.
func (v *Venue) IsNamed() bool { return v.Name() != DefaultName }

// Welcome returns the lines of the welcome. The caller must not change them.
func (v *Venue) Welcome() []string {
	if v == nil || v.welcomeFile == "" {
		return nil
	}
	return *v.welcome.Load()
}
