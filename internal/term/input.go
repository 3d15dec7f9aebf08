package term

import (
	"errors"
	"io"
	"sync"
	"time"

	"play.example/warren/internal/limits"

	tea "charm.land/bubbletea/v2"
	"golang.org/x/time/rate"
)

const (
	// The bytes of a long paste are dropped, but they still have to be read, and
	// the player's keys wait behind them. So there is an end to that too.
	bytesPerSecond = 8 << 10
	byteBurst      = 1<<20 + 64<<10

	// motionGap is the least time between two motions that no key or click follows.
	// It keeps the frames of a waving mouse within a connection's own allowance.
	motionGap = 33 * time.Millisecond

	readSize = 256
)

// ErrFlood ends a session that sends more than any player could.
var ErrFlood = errors.New("too much input at once: a session takes 300 keys a second, and pastes of up to 1 MiB")

// inputReader turns a client's bytes into batches of messages.
type inputReader struct {
	// send gets the keys, clicks and pastes that arrived together.
	send   func([]tea.Msg)
	keys   *rate.Limiter
	volume *rate.Limiter

	mu       sync.Mutex // the timer calls giveUp on another goroutine
	decoder  decoder
	timer    *time.Timer
	deadline time.Time // for the rest of a sequence or a paste

	motionTimer *time.Timer
	motionDue   time.Time // when the next motion may be sent
}

// readInput reads until the input ends or floods.
func readInput(in io.Reader, send func([]tea.Msg)) error {
	r := &inputReader{
		send:   send,
		keys:   limits.Presses.NewBucket(),
		volume: rate.NewLimiter(bytesPerSecond, byteBurst),
	}
	r.timer = time.AfterFunc(time.Hour, r.giveUp)
	defer r.timer.Stop()
	r.motionTimer = time.AfterFunc(time.Hour, r.sendHeldMotion)
	defer r.motionTimer.Stop()

	buf := make([]byte, readSize)
	for {
		n, readErr := in.Read(buf)
		if err := r.feed(buf[:n]); err != nil {
			return err
		}
		if readErr != nil {
			return readErr
		}
	}
}

func (r *inputReader) feed(data []byte) error {
	r.mu.Lock()
	defer r.mu.Unlock()

	wait := r.decoder.feed(data)
	now := time.Now()
	if !r.admit(now, len(data)) {
		return ErrFlood
	}
	r.paceMotion(now)
	r.decoder.drain(r.send)

	r.deadline = time.Now().Add(wait)
	if wait > 0 {
		r.timer.Reset(wait)
	}
	return nil
}

// admit charges the limits for what has just been fed, and reports whether they cover it.
// A mouse may move for as long as it likes, since its door reads no faster than limits.Bytes.
func (r *inputReader) admit(now time.Time, bytes int) bool {
	motionBytes := min(bytes, r.decoder.motionBytes) // a report may have begun in an earlier read
	return r.keys.AllowN(now, r.decoder.countPresses()) &&
		r.volume.AllowN(now, bytes-motionBytes)
}

// paceMotion passes on the mouse's position if that is due, and otherwise holds it until it is.
func (r *inputReader) paceMotion(now time.Time) {
	if !r.decoder.hasMotion {
		return
	}
	if now.Before(r.motionDue) {
		r.motionTimer.Reset(r.motionDue.Sub(now))
		return
	}
	r.motionDue = now.Add(motionGap)
	r.decoder.emitMotion()
}

func (r *inputReader) sendHeldMotion() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.paceMotion(time.Now())
	r.decoder.drain(r.send)
}

func (r *inputReader) giveUp() {
	r.mu.Lock()
	defer r.mu.Unlock()
	if time.Now().Before(r.deadline) {
		return // more came while this waited for the lock
	}
	r.decoder.giveUp()
	r.decoder.drain(r.send)
}
