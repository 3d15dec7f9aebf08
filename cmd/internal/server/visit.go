package server

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"slices"
	"sync/atomic"
	"time"

	"play.example/warren/internal/budget"
	"play.example/warren/keys"
	"play.example/warren/session"
)

// visit is one command being run, the menu included.
type visit struct {
	id      int // its number in "admin who"
	client  *Client
	request Request
	began   time.Time
	account *budget.Account // pays for the command and its text; nil, which charges nothing, for an admin
	out     io.Writer       // for text, which is paced by the account

	resolved  atomic.Pointer[keys.Player] // who the client is, through any link; nil until addVisit
	wasLinked atomic.Bool                 // the player had several logins when they were last resolved

	ctx      context.Context
	end      context.CancelCauseFunc       // asks the command to stop, and to tell its player why
	finished chan struct{}                 // closed once the command has ended
	screen   atomic.Pointer[session.Model] // nil unless the command shows one
}

func newVisit(ctx context.Context, client *Client, request Request) *visit {
	v := &visit{client: client, request: request, began: time.Now(), finished: make(chan struct{})}
	v.ctx, v.end = context.WithCancelCause(ctx)
	v.out = pacedWriter{visit: v}
	if !client.isAdmin() {
		v.account = client.account
	}
	return v
}

func (v *visit) player() keys.Player {
	return *v.resolved.Load()
}

func (v *visit) hasTerminal() bool {
	_, ok := v.request.Console.Terminal()
	return ok
}

func (v *visit) print(text string) error {
	_, err := io.WriteString(v.out, text)
	return err
}

// sayLast writes the visit's last words, which never wait for the budget.
func (v *visit) sayLast(words string) error {
	v.account.Sent(len(words))
	return v.request.Console.SayLast(words)
}

// expel ends the visit, and gives up any seat that it holds.
func (v *visit) expel(why error) {
	if screen := v.screen.Load(); screen != nil {
		screen.Expel()
	}
	v.end(why)
}

// sendAway is expel, and also closes the connection.
func (v *visit) sendAway(why error) {
	v.expel(why)
	v.client.conn.CloseSoon()
}

// addVisit numbers and lists a visit. The caller must later call removeVisit. It fails only during a shutdown.
func (s *Server) addVisit(v *visit) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closing {
		return errShutdown
	}

	s.lastID++
	v.id = s.lastID
	s.visits[v] = true
	s.listByPlayer(v)
	s.openVisits.Add(1)
	return nil
}

func (s *Server) removeVisit(v *visit) {
	s.mu.Lock()
	defer s.mu.Unlock()

	delete(s.visits, v)
	s.unlistByPlayer(v)
	close(v.finished)
	s.openVisits.Done()
}

// listVisits returns the visits, oldest first.
func (s *Server) listVisits() []*visit {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.SortedFunc(maps.Keys(s.visits), func(a, b *visit) int { return cmp.Compare(a.id, b.id) })
}

func (s *Server) listVisitsOf(player keys.PlayerID) []*visit {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.byPlayer[player])
}

func (s *Server) listScreens() []*session.Model {
	var screens []*session.Model
	for _, v := range s.listVisits() {
		if screen := v.screen.Load(); screen != nil {
			screens = append(screens, screen)
		}
	}
	return screens
}

// nameOf returns the name that others see. Only its screen knows what a guest has renamed themselves to.
func (s *Server) nameOf(v *visit) string {
	if screen := v.screen.Load(); screen != nil && v.player().Guest() {
		return screen.Name()
	}
	return s.config.Scores.Players.Name(v.player()).String()
}

// describe names a visit for an admin.
func (s *Server) describe(v *visit) string {
	return fmt.Sprintf("%s (number %d)", s.nameOf(v), v.id)
}
