package visit

import (
	"time"

	"play.example/warren/internal/room"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/wake"
)

// Clock tells screens the time, and refreshes them when they ask. Each refresh forgets
// the earlier requests, so a screen at rest costs nothing.
type Clock struct {
	// Now is when the message that is being handled arrived.
	Now   time.Time
	Box   *wake.Box
	Lobby *room.Lobby // whose crowd decides how soon a topic's change is shown
}

// Today returns the UTC day.
func (c *Clock) Today() scores.Day { return scores.DayOf(c.Now) }

// WakeAt refreshes the screen at a time.
func (c *Clock) WakeAt(t time.Time) { c.Box.At(t) }

// WakeAtMidnight refreshes the screen when the UTC day ends.
func (c *Clock) WakeAtMidnight() { c.WakeAt((c.Today() + 1).Start()) }

// WakeEachSecond refreshes the screen when a count of the seconds until t, or since t, next changes.
func (c *Clock) WakeEachSecond(t time.Time) {
	wait := t.Sub(c.Now) % time.Second
	if wait <= 0 {
		wait += time.Second
	}
	c.Box.SoonAfter(c.Now.Add(max(wait, wake.MinGap)))
}

// WakeForMotion asks for the next frame of an animation.
func (c *Clock) WakeForMotion(after time.Duration) { c.WakeAt(c.Now.Add(max(after, wake.MinGap))) }

// WakeOnChange refreshes the screen when a topic changes. The more players are
// online, the longer each waits, so that all of them cost about a hundred frames a second.
func (c *Clock) WakeOnChange(topic *wake.Topic) {
	const least, most, perPlayer = 100 * time.Millisecond, time.Minute, 10 * time.Millisecond
	delay := time.Duration(c.Lobby.Crowd.Online()) * perPlayer
	c.Box.Follow(topic, min(max(delay, least), most))
}

// SecondsUntil rounds up, so that a countdown ends on 1.
func (c *Clock) SecondsUntil(t time.Time) int {
	return int((t.Sub(c.Now) + time.Second - 1) / time.Second)
}
