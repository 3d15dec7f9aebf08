package session

import (
	"fmt"
	"time"

	"play.example/warren/session/internal/visit"
)

// announcementTime is how long an announcement holds the status line.
const announcementTime = 10 * time.Second

type announcement struct {
	words string
	until time.Time
	// shutdown counts down to until, in place of any words.
	shutdown bool
}

// Announce shows cleaned words for a while. It may be called from any goroutine, and never blocks.
func (m *Model) Announce(words string) {
	m.announcement.Store(&announcement{words: words, until: time.Now().Add(announcementTime)})
	m.Wake()
}

// AnnounceShutdown counts down the time that running rounds have left. It may be
// called from any goroutine, and never blocks.
func (m *Model) AnnounceShutdown(deadline time.Time) {
	m.announcement.Store(&announcement{until: deadline, shutdown: true})
	m.Wake()
}

// refresh returns the words to show, if any. The announcement may be nil.
func (a *announcement) refresh(clock *visit.Clock) string {
	if a == nil || !clock.Now.Before(a.until) {
		return ""
	}

	clock.WakeAt(a.until)
	if !a.shutdown {
		return a.words
	}
	clock.WakeEachSecond(a.until)
	return fmt.Sprintf("The server is shutting down. Running rounds have %d s.", clock.SecondsUntil(a.until))
}
