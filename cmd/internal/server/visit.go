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

	"play.example/warren/internal/budget"
	"play.example/warren/internal/term"
	"play.example/warren/internal/text"
	"play.example/warren/keys"
	"play.example/warren/session"
)

// visit is one command being run, the menu included.
type visit struct {
	ssh.Session
	channel  *channel
	conn     *conn
	id       int
	began    time.Time
	account  *budget.Account               // pays for the command and its text; nil for an admin
	out      io.Writer                     // for text
	model    atomic.Pointer[session.Model] // while a screen is shown
	finished chan struct{}                 // closed once the command has ended
	err      error                         // how the command failed
}

func (s *Server) newVisit(sess ssh.Session, ch *channel) *visit {
	v := &visit{Session: sess, channel: ch, conn: ch.conn, began: time.Now(), finished: make(chan struct{})}
	if !s.isAdmin(v.conn) {
		v.account = v.conn.account
	}
	v.out = paced{out: packets{out: sess}, account: v.account, life: ch.life}
	return v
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
		ch.unused.Stop()

		c.identify.Do(func() { c.player = keys.Identify(sess.PublicKey(), sess.User()) })
		v := s.newVisit(sess, ch)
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
	v.id = s.lastID
	s.visits[v] = true
	s.byPlayer[v.conn.player.ID] = append(s.byPlayer[v.conn.player.ID], v)
	s.commands.Add(1)
	return true
}

func (s *Server) finish(v *visit) {
	defer s.commands.Done()
	defer close(v.finished)
	s.mu.Lock()
	defer s.mu.Unlock()

	delete(s.visits, v)
	player := v.conn.player.ID
	s.byPlayer[player] = slices.DeleteFunc(s.byPlayer[player], func(other *visit) bool { return other == v })
	if len(s.byPlayer[player]) == 0 {
		delete(s.byPlayer, player)
	}
}

// report logs fields, never formatted text, so that a player's words stay theirs.
func (s *Server) report(v *visit, err error) {
	v.channel.input.discard()
	if crash, ok := errors.AsType[*term.PanicError](err); ok {
		s.metrics.panics.Inc()
		s.Log.Error("panic", "in", "session", "visit", v.id, "cause", crash.Value, "stack", string(crash.Stack))
		err = errInternal
	}

	status := 1
	ending := "error"
	switch {
	case err == nil:
		status = 0
		ending = "ok"
	case errors.Is(err, errCutShort):
		ending = "dropped"
	case errors.Is(err, io.EOF):
		status = 0
		ending = "dropped"
	case errors.Is(err, errShutdown):
		ending = "shutdown"
		v.explain(err)
	default:
		v.explain(err)
	}

	s.Log.Info("left", "visit", v.id, "after", time.Since(v.began).Round(time.Millisecond).String(), "ending", ending)
	if status == 0 {
		v.conn.deliver(v.channel)
	}
	_ = v.Exit(status) // it fails if the client has gone
	if v.model.Load() != nil {
		v.channel.expectClose()
	}
}

// explain tells the player why the command failed.
func (v *visit) explain(err error) {
	_ = v.sayLast("warren: " + text.Clean(err.Error()) + "\n") // the error may quote the client's input
}

// sayLast writes a visit's last words, which never wait for the budget.
func (v *visit) sayLast(words string) error {
	var out io.Writer = packets{out: v.Stderr()}
	if v.model.Load() != nil {
		out = v.channel.watch(v.Session) // on another stream, they could overtake the end of the alternate screen
	}
	v.account.Sent(len(words))
	_, err := io.WriteString(out, words)
	return err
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
	return s.Scores.Players.Name(v.conn.player).String()
}

// screens lists the visits that show one.
func (s *Server) screens() []*session.Model {
	var screens []*session.Model
	for _, v := range s.listVisits() {
		if m := v.model.Load(); m != nil {
			screens = append(screens, m)
		}
	}
	return screens
}
