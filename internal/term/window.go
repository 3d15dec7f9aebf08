package term

import (
	"slices"
	"strings"
	"sync"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
)

// The largest window that is drawn. A larger one is used in part.
const (
	maxWidth  = 320
	maxHeight = 120
)

// settleTime gathers the many sizes of a dragged window into few repaints.
const settleTime = 30 * time.Millisecond

// Window holds a terminal's latest size. Its zero value is 80x24.
type Window struct {
	mu            sync.Mutex
	width, height uint32
	taken         bool
	changed       func()
}

// Resize records a size that the client claims. It never blocks.
func (w *Window) Resize(width, height uint32) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.taken && w.changed != nil {
		time.AfterFunc(settleTime, w.changed)
	}
	w.width, w.height, w.taken = width, height, false
}

func (w *Window) notify(changed func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.changed = changed
}

func (w *Window) take() (size tea.WindowSizeMsg, changed bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	changed, w.taken = !w.taken, true
	if w.width == 0 || w.height == 0 {
		return tea.WindowSizeMsg{Width: 80, Height: 24}, changed
	}
	return tea.WindowSizeMsg{Width: int(min(w.width, maxWidth)), Height: int(min(w.height, maxHeight))}, changed
}

// Profile picks colours from a client's TERM and environment alone. The
// library's detection would consult the server, and may run tmux to do it.
func Profile(name string, env []string) colorprofile.Profile {
	set := func(variable string) bool {
		return slices.ContainsFunc(env, func(e string) bool { return len(e) > len(variable) && strings.HasPrefix(e, variable) })
	}
	has := func(parts ...string) bool {
		return slices.ContainsFunc(parts, func(p string) bool { return strings.Contains(name, p) })
	}
	name = strings.ToLower(name)
	switch {
	case set("NO_COLOR="), name == "", name == "dumb", name == "unknown", strings.HasSuffix(name, "-m"), has("-mono"),
		len(name) > 2 && name[:2] == "vt" && name[2] >= '0' && name[2] <= '9':
		return colorprofile.ASCII
	case set("COLORTERM="), has("256", "direct", "truecolor", "kitty", "alacritty", "ghostty", "wezterm", "foot", "contour", "rio"):
		return colorprofile.ANSI256
	}
	return colorprofile.ANSI
}
