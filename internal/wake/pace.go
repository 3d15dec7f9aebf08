package wake

import "time"

// MinGap is the least time between two frames that a player did not ask for.
const MinGap = 50 * time.Millisecond

// Pace says how soon a change is to be drawn.
type Pace uint8

const (
	// AtOnce is for a change that must not wait.
	AtOnce Pace = iota
	// OwnStep is for a step that follows from a player's key. It is AtOnce, unless the server is far behind.
	OwnStep
	// Gathered is for changes that have waited for each other already. It waits only for its turn.
	Gathered
	// Shared is for what someone else did. On a busy server it waits for other changes to share its frame.
	// That takes a third fewer frames than drawing it as soon as the gap allows, and makes the longest delay no longer.
	Shared
	// Watched is Shared for a watcher, who gets half as many frames.
	Watched
)

// mostStepLateness is how far behind a server must be for an OwnStep to wait its turn. By then rivals'
// moves all ride on a racer's own frames, so nothing else is left to save.
const mostStepLateness = 400 * time.Millisecond

// gap returns the least time since the last frame.
func (p Pace) gap() time.Duration {
	switch p {
	case AtOnce, OwnStep, Gathered:
		return 0
	case Watched:
		return 2 * MinGap
	default:
		return MinGap
	}
}

func (p Pace) waitsForCompany() bool { return p == Shared || p == Watched }
