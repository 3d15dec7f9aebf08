package term

import (
	"fmt"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
)

// Signal is something that a terminal does besides showing frames. As a string it
// is its escape sequence, which is how Bubble Tea's own renderer sends it.
type Signal interface {
	fmt.Stringer
	isSignal()
}

// Bell is the Signal that rings the terminal's bell.
type Bell struct{}

// Copy is the Signal that puts a text on the player's clipboard, if their terminal allows it.
type Copy struct{ Text string }

func (Bell) String() string { return "\a" }

func (c Copy) String() string { return ansi.SetSystemClipboard(c.Text) }

func (Bell) isSignal() {}

func (Copy) isSignal() {}

// Send returns the command that gives a Signal.
func Send(s Signal) tea.Cmd { return tea.Raw(s) }
