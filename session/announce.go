package session

import (
	"fmt"
	"time"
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
	m.announce(&announcement{words: words, until: time.Now().Add(announcementTime)})
}

// AnnounceShutdown counts down the time that running rounds have left. It may be
// called from any goroutine, and never blocks.
func (m *Model) AnnounceShutdown(deadline time.Time) {
	m.announce(&announcement{until: deadline, shutdown: true})
}

func (m *Model) announce(a *announcement) {
	m.announcement.Store(a)
	m.visit.Clock.Box.Post(0)
}

// refreshAnnouncement returns the words to show, if any.
func (m *Model) refreshAnnouncement() string {
	clock := m.visit.Clock
	a := m.announcement.Load()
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
