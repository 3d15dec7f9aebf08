package webdoor

import (
	"context"
	"io"
	"slices"
	"sync/atomic"
	"time"

	"play.example/warren/internal/limits"

	tea "charm.land/bubbletea/v2"
	"golang.org/x/time/rate"

	"play.example/warren/internal/term"
)

const (
	// motionGap is the least time between two deliveries of the mouse's position. A key or a click delivers it at once.
	motionGap = 33 * time.Millisecond
	// bytesPerKey makes a long message count as several keys.
	bytesPerKey = 64
)

// reader turns a page's messages into those that a terminal would cause.
type reader struct {
	socket  *socket
	window  *term.Window
	keys    *rate.Limiter
	decoder decoder
	// lastHeard is when the input that was last delivered arrived.
	lastHeard atomic.Pointer[time.Time]

	heldMotion []tea.Msg // the mouse's newest position, if that has not been delivered
	motionDue  time.Time
}

func newReader(s *socket, window *term.Window) *reader {
	r := &reader{socket: s, window: window, keys: limits.Presses.NewBucket()}
	r.lastHeard.Store(new(time.Now()))
	return r
}

// read delivers input until the socket closes, ctx is done or the page breaks a rule.
func (r *reader) read(ctx context.Context, deliver func([]tea.Msg)) error {
	for {
		var motionIsDue <-chan time.Time
		if r.heldMotion != nil {
			motionIsDue = time.After(time.Until(r.motionDue))
		}

		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-r.socket.ctx.Done():
			return io.EOF
		case <-motionIsDue:
			now := time.Now()
			r.motionDue = now.Add(motionGap)
			r.deliverAfterMotion(deliver, nil, now)
		case message := <-r.socket.inbox:
			if err := r.take(message, deliver); err != nil {
				return err
			}
		}
	}
}

func (r *reader) take(message received, deliver func([]tea.Msg)) error {
	if len(message.data) > limits.MessageBytes {
		return errTooLong
	}
	in, messages, err := r.decoder.decode(message.data)
	if err != nil {
		return err
	}

	// A mouse moves more often than anyone types, so only the limit on a connection's bytes applies to it.
	if in.Kind == moveInput {
		r.heldMotion = messages
		return nil
	}
	withinRate := r.keys.AllowN(message.at, max(1, len(messages), len(message.data)/bytesPerKey))
	if !withinRate {
		return term.ErrFlood
	}

	switch {
	case in.Kind == sizeInput:
		r.window.Resize(uint32(max(in.X, 0)), uint32(max(in.Y, 0)))
	case in.Kind == checkInput:
		_, _ = r.socket.Write([]byte("{}")) // If this fails, the socket closes.
	case len(messages) > 0:
		r.deliverAfterMotion(deliver, messages, message.at)
	}
	return nil
}

// deliverAfterMotion sends any held motion first, so that a key or a click acts where the mouse is.
func (r *reader) deliverAfterMotion(deliver func([]tea.Msg), messages []tea.Msg, heard time.Time) {
	if r.heldMotion != nil {
		messages = slices.Concat(r.heldMotion, messages)
		r.heldMotion = nil
	}

	r.lastHeard.Store(&heard)
	deliver(messages)
}
