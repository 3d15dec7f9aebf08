package term

import (
	"sync"
	"time"

	tea "charm.land/bubbletea/v2"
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
	taken         bool   // the program knows this size
	changed       func() // tells it of a new one
}

// Resize records a size that the client claims. It never blocks.
func (w *Window) Resize(width, height uint32) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.taken && w.changed != nil {
		time.AfterFunc(settleTime, w.changed)
	}
	w.width = width
	w.height = height
	w.taken = false
}

func (w *Window) notify(changed func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.changed = changed
}

// take returns the size, and whether it is news. Sizes are announced from several
// goroutines, so only the Window knows the newest.
func (w *Window) take() (size tea.WindowSizeMsg, changed bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	changed = !w.taken
	w.taken = true
	if w.width == 0 || w.height == 0 {
		return tea.WindowSizeMsg{Width: 80, Height: 24}, changed
	}
	return tea.WindowSizeMsg{Width: int(min(w.width, maxWidth)), Height: int(min(w.height, maxHeight))}, changed
}
