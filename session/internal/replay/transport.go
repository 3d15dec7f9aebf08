package replay

import (
	"fmt"
	"time"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/text"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

const (
	seekStep = 5 * time.Second
	// leadIn is how much of the thinking before the timer started is shown.
	leadIn = time.Second / 2
	// leastTick is the shortest time between two frames.
	leastTick = 50 * time.Millisecond
	// progressBar is the item that a click on the bar chooses. No racer has that ID.
	progressBar = -1
)

var speeds = []float64{0.25, 0.5, 1, 2, 4, 8}

const normalSpeed = 2 // among speeds

// transport is the controls of a replay: where it has got to, and how fast it goes.
type transport struct {
	clock *visit.Clock

	from, to time.Duration // on the round's clock
	zero     time.Duration // when the timer started
	at       time.Duration
	asOf     time.Time // when at was right
	speed    int
	paused   bool
	barWidth int
	total    string // the time on the timer at the end
	caption  string // after the bar
}

// newTransport plays from just before a timer started, up to an end.
func newTransport(clock *visit.Clock, zero, to time.Duration) transport {
	from := max(0, zero-leadIn)
	total := text.Time(to - zero)
	return transport{clock: clock, from: from, zero: zero, to: to, at: from, speed: normalSpeed, total: total}
}

func (t *transport) ended() bool { return t.at == t.to }

// catchUp moves the replay on by the time that has passed.
func (t *transport) catchUp() {
	if !t.paused && !t.asOf.IsZero() {
		passed := float64(t.clock.Now.Sub(t.asOf)) * speeds[t.speed]
		t.at = min(t.to, t.at+time.Duration(passed))
	}
	t.asOf = t.clock.Now
}

// wakeFor asks for a frame when the replay reaches its next change, or its clock the next second.
func (t *transport) wakeFor(nextChange time.Duration) {
	if !t.paused && !t.ended() {
		wait := float64(min(nextChange-t.at, time.Second)) / speeds[t.speed]
		t.clock.WakeAt(t.clock.Now.Add(max(leastTick, time.Duration(wait))))
	}
}

// update reports whether the input was one of the transport's own.
func (t *transport) update(in ui.Input) bool {
	t.catchUp()
	pause := in.Key == "space" || in.Key == "enter"
	item, clicked := in.Chosen()
	switch {
	case clicked && item == progressBar:
		t.seek(t.from + (t.to-t.from)*time.Duration(in.Click.At.X)/time.Duration(max(1, t.barWidth-1)))
	case in.IsDirection():
		t.seek(t.at + time.Duration(in.Step.X)*seekStep)
		t.speed = ui.Clamp(t.speed-in.Step.Y, 0, len(speeds)-1)
	case in.Key == "r" || pause && t.ended():
		t.at = t.from
		t.paused = false
	case pause:
		t.paused = !t.paused
	default:
		return false
	}
	return true
}

func (t *transport) seek(to time.Duration) { t.at = min(max(to, t.from), t.to) }

func (t *transport) pauseAt(at time.Duration) {
	t.seek(at)
	t.paused = true
}

// layOut words the caption, and gives the bar the rest of a width. The clock has hundredths
// once the picture stands still. It is as wide either way, so the bar stays put.
func (t *transport) layOut(width int) {
	elapsed := max(0, t.at-t.zero)
	clock := text.Time(elapsed)
	var state string
	switch {
	case t.ended():
		state = "end"
	case t.paused:
		state = "paused"
	default:
		state = fmt.Sprintf("%gx", speeds[t.speed])
		clock = text.Clock(elapsed)
	}
	t.caption = fmt.Sprintf(" %*s / %s %6s", len(t.total), clock, t.total, state)
	t.barWidth = width - len(t.caption)
}

func (t *transport) draw(line *frame.Line, theme *ui.Theme) {
	done := int64(t.barWidth) * int64(t.at-t.from) / max(1, int64(t.to-t.from))
	start := line.X
	theme.DrawMeter(line, int(done), t.barWidth, ui.Marker{})
	line.Since(start).OnClick(ui.Chooses(progressBar, ""))
	line.Put(t.caption, frame.Normal)
}

func (t *transport) spaceKey() ui.Key {
	switch {
	case t.ended():
		return ui.Key{Name: "space", Does: "again"}
	case t.paused:
		return ui.Key{Name: "space", Does: "play"}
	}
	return ui.Key{Name: "space", Does: "pause"}
}

var transportGestures = []ui.Key{
	{Name: "tap", Does: "on the bar, go to that moment"},
	{Name: "seek", Does: "go back or on five seconds"},
}
