package players

import (
	"errors"
	"fmt"
	"math"
	"time"
)

// Term is the Unix second at which a sanction lapses. So the longer of two is their max, and 0 is no sanction.
type Term int64

// Forever is the term of a sanction that lasts until it is lifted.
const Forever Term = math.MaxInt64

// TermOf returns the term that begins now.
func TermOf(length time.Duration) Term { return Term(time.Now().Add(length).Unix()) }

// Holds reports whether the term has yet to lapse.
func (t Term) Holds() bool { return time.Now().Unix() < int64(t) }

// End returns when the term lapses, or the zero time for Forever.
func (t Term) End() time.Time {
	if t == Forever {
		return time.Time{}
	}
	return time.Unix(int64(t), 0).UTC()
}

// Left says how long a term that ends has to run, rounded up. That needs no time zone, which a client does not tell.
func (t Term) Left() string {
	minutes := int(math.Ceil(time.Until(t.End()).Minutes()))
	hours := (minutes + 59) / 60
	switch {
	case minutes <= 1:
		return "minute"
	case minutes < 120:
		return fmt.Sprintf("%d minutes", minutes)
	case hours < 48:
		return fmt.Sprintf("%d hours", hours)
	}
	return fmt.Sprintf("%d days", (hours+23)/24)
}

// AsMute returns what to tell someone who is muted for the term, or nil if it has lapsed.
func (t Term) AsMute() error {
	switch {
	case !t.Holds():
		return nil
	case t == Forever:
		return errors.New("an admin has muted you")
	}
	return fmt.Errorf("an admin has muted you for another %s", t.Left())
}
