package server

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"runtime/debug"
	"slices"
	"sync/atomic"
	"time"

	"charm.land/ssh"

	"play.example/warren/internal/term"
	"play.example/warren/internal/text"
	"play.example/warren/keys"
	"play.example/warren/session"
)

// visit is one command being run, the menu included.
type visit struct {
	ssh.Session
	channel *channel
	conn    *conn
	id      int
	began   time.Time
	out     io.Writer
	model   atomic.Pointer[session.Model] // while a screen is shown
	err     error                         // how the command failed
}

// end asks the command to stop, and to tell its player why.
func (v *visit) end(why error) { v.channel.end(why) }

var errInternal = errors.New("something went wrong in the server, so this session has ended. Sorry")

// track is the outermost middleware. It identifies the player, turns away those
// who may not come in, contains panics, and reports how the command ended.
func (s *Server) track(next ssh.Handler) ssh.Handler {
	return func(sess ssh.Session) {
		ch := sess.Context().(*channel)
		c := ch.conn
		ch.unread.Stop()
		defer func() {
			if ch.unread.Reset(s.wait.stall); ch.closed.Load() {
				ch.unread.Stop()
			}
		}()
		c.identify.Do(func() { c.player = keys.Identify(sess.PublicKey(), sess.User()) })
		v := &visit{Session: sess, channel: ch, conn: c, began: time.Now(), out: ch.watch(sess)}
		if !s.begin(v) {
			s.report(v, errShutdown)
			return
		}
		defer s.finish(v)
		defer func() {
			if cause := recover(); cause != nil {
				v.err = &term.PanicError{Value: fmt.Sprint(cause), Stack: debug.Stack()}
			}
			s.report(v, v.err)
		}()
		// After begin, so that a ban either finds this visit or is found by it.
		if why := s.access.Load().bars(c); why != nil {
			s.metrics.refusals.WithLabelValues(why.label).Inc()
			v.err = why
			c.closeSoon()
			return
		}
		next(v)
	}
}

func (s *Server) begin(v *visit) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closing.Load() {
		return false
	}
	s.lastID++
	v.id, s.visits[v] = s.lastID, true
	s.commands.Add(1)
	v.conn.commands.Add(1)
	return true
}

func (s *Server) finish(v *visit) {
	defer s.commands.Done()
	v.conn.used.Store(time.Now().UnixNano())
	v.conn.commands.Add(-1)
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.visits, v)
}

// report logs fields, never formatted text, so that a player's words stay theirs.
func (s *Server) report(v *visit, err error) {
	if crash, ok := errors.AsType[*term.PanicError](err); ok {
		s.metrics.panics.Inc()
		s.Log.Error("panic", "in", "session", "visit", v.id, "cause", crash.Value, "stack", string(crash.Stack))
		err = errInternal
	}
	status, ending := 0, "ok"
	switch {
	case err == nil:
	case errors.Is(err, io.EOF):
		ending = "dropped"
	default:
		if status, ending = 1, "error"; errors.Is(err, errShutdown) {
			ending = "shutdown"
		}
		out := v.out // on another stream, the message could overtake the end of the alternate screen
		if v.model.Load() == nil {
			out = v.channel.watch(v.Stderr())
		}
		_, _ = fmt.Fprintln(out, "warren: "+text.Clean(err.Error())) // it may quote the client's input
	}
	s.Log.Info("left", "visit", v.id, "after", time.Since(v.began).Round(time.Millisecond).String(), "ending", ending)
	_ = v.Exit(status) // it fails if the client has gone
}

func (s *Server) listVisits() []*visit {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.SortedFunc(maps.Keys(s.visits), func(a, b *visit) int { return cmp.Compare(a.id, b.id) })
}

func (s *Server) nameOf(v *visit) string {
	if m := v.model.Load(); m != nil && v.conn.player.Guest() {
		return m.Name()
	}
	return s.Scores.Name(v.conn.player)
}

// announce returns how many screens it reached.
func (s *Server) announce(words string) (reached int) {
	for _, v := range s.listVisits() {
		if m := v.model.Load(); m != nil {
			m.Announce(words)
			reached++
		}
	}
	return reached
}
