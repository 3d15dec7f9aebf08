package webdoor

import (
	"bytes"
	"context"
	"encoding/hex"
	"encoding/json"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"play.example/warren/cmd/internal/server"
	"play.example/warren/cmd/internal/server/visit"
	"play.example/warren/internal/limits"
	"play.example/warren/session"
)

// socket is one page's WebSocket. It is a visit.Conn, and carries one visit.
type socket struct {
	conn     *websocket.Conn
	timeouts *timeouts
	delay    session.DelayGauge
	inbox    chan received

	// ctx ends, with the cause io.EOF, when the socket has closed.
	ctx   context.Context
	close func()
	// stalled runs during a write, and closes the socket. A context would do that too, with garbage for each frame.
	stalled *time.Timer
}

// received is a message from the page. One that is too long is cut to a byte over the limit.
type received struct {
	data []byte
	at   time.Time
}

const (
	// inboxSize is how many messages can wait for a busy screen before the answer to a ping waits behind them.
	inboxSize = 16

	// A page cannot send pings, though a browser or a proxy may send a few. Each costs a write.
	pingBurst      = 100
	pingsPerSecond = 10
)

func (d *Door) serveSocket(w http.ResponseWriter, r *http.Request) {
	if !d.isFromOwnPage(r) {
		http.Error(w, "only Warren's own page may open this socket: check --public-url", http.StatusForbidden)
		return
	}
	credential := d.credentialOf(w, r)

	s, err := acceptSocket(w, r, &d.timeouts)
	if err != nil {
		return // The request has been answered.
	}
	defer s.finish()

	client, err := d.core.Connect(s)
	if err == nil {
		defer client.Disconnect()
		err = client.Admit(d.addressOf(r))
	}
	if err != nil {
		say(s, farewell{Words: err.Error(), Ending: server.EndingOf(err)})
		return
	}
	releasePending(r.Context())

	client.Identify(credential)
	line := commandAt(d.core.Games(), r.URL.Query().Get("path"))
	if question := client.Knock(line, answersIn(r)); question != nil {
		say(s, question)
		return
	}

	go s.receive()
	go s.keepAlive()
	page := newConsole(d.core, s, r.URL.Query())
	request := visit.Request{Line: line, Invite: d.inviteFor(r), Console: page}
	ending := client.Run(s.ctx, request)
	say(s, farewell{Words: page.lastWords.String(), Ending: ending})
}

// A link code must not be in a URL, which proxies log. The only header that a page can set on a socket is its list
// of subprotocols. So the page offers subprotocol, and with it codePrefix and the code in hex.
const (
	subprotocol = "warren"
	codePrefix  = "code."
)

func answersIn(r *http.Request) server.Answers {
	query := r.URL.Query()
	answers := server.Answers{}
	for _, ask := range []server.Ask{server.AskName, server.AskAgreement} {
		if query.Has(string(ask)) {
			answers[ask] = query.Get(string(ask))
		}
	}
	if _, inHex, ok := strings.Cut(r.Header.Get("Sec-WebSocket-Protocol"), codePrefix); ok {
		code, _ := hex.DecodeString(inHex) // What cannot be read is a wrong code.
		answers[server.AskCode] = string(code)
	}
	return answers
}

// acceptSocket upgrades a request whose origin has been checked.
func acceptSocket(w http.ResponseWriter, r *http.Request, t *timeouts) (*socket, error) {
	ctx, cancel := context.WithCancelCause(context.Background())
	pings := rate.NewLimiter(pingsPerSecond, pingBurst)
	conn, err := websocket.Accept(w, r, &websocket.AcceptOptions{
		Subprotocols:       []string{subprotocol},
		InsecureSkipVerify: true, // The library's own check of the origin knows nothing of the public URL.
		OnPingReceived: func(context.Context, []byte) (answer bool) {
			withinRate := pings.Allow()
			if !withinRate {
				cancel(io.EOF)
			}
			return withinRate
		},
	})
	if err != nil {
		cancel(err)
		return nil, err
	}

	conn.SetReadLimit(-1) // The limit is in receive, since the library would close before the page is told why.
	closeNow := func() {
		cancel(io.EOF)
		_ = conn.CloseNow() // It fails only if it is closed already.
	}
	context.AfterFunc(ctx, closeNow)

	s := &socket{conn: conn, timeouts: t, inbox: make(chan received, inboxSize), ctx: ctx, close: closeNow}
	s.stalled = time.AfterFunc(t.stall, closeNow)
	s.stalled.Stop()

	return s, nil
}

// receive fills the inbox. The answers to pings are noticed only while the socket is
// being read, so this starts before the first screen and does not wait for its work.
func (s *socket) receive() {
	var buffer bytes.Buffer
	for {
		data, err := s.readMessage(&buffer)
		if err != nil {
			s.close()
			return
		}

		select {
		case s.inbox <- received{data: data, at: time.Now()}:
		case <-s.ctx.Done():
			return
		}
		if len(data) > limits.MessageBytes {
			return
		}
	}
}

func (s *socket) readMessage(buffer *bytes.Buffer) ([]byte, error) {
	_, message, err := s.conn.Reader(context.Background()) // Closing the socket ends the wait.
	if err != nil {
		return nil, err
	}
	buffer.Reset()
	_, err = buffer.ReadFrom(io.LimitReader(message, limits.MessageBytes+1))
	return bytes.Clone(buffer.Bytes()), err
}

// finish gives the browser a moment to take its last message, which closing at once could discard.
func (s *socket) finish() {
	giveUp := time.AfterFunc(s.timeouts.goodbye, s.close)
	defer giveUp.Stop()
	_ = s.conn.Close(websocket.StatusNormalClosure, "")
	s.close()
}

// Write sends one message. A browser that does not take it in time is dropped.
func (s *socket) Write(message []byte) (int, error) {
	s.stalled.Reset(s.timeouts.stall)
	defer s.stalled.Stop()
	if err := s.conn.Write(context.Background(), websocket.MessageText, message); err != nil {
		s.close()
		return 0, io.EOF
	}
	return len(message), nil
}

// farewell tells the page that the visit is over, so that it reconnects by itself only if the cause is Passing.
type farewell struct {
	Words string `json:"end"`
	server.Ending
}

func say[T farewell | *server.Question](s *socket, message T) {
	encoded, _ := json.Marshal(message) // Strings always marshal.
	_, _ = s.Write(encoded)             // It fails only if the browser has gone.
}

// keepAlive checks the browser now and then, which also measures its delay.
// The first checks come sooner, since a page that is still loading is slow to answer.
func (s *socket) keepAlive() {
	for wait := s.timeouts.recheck; !s.dropUnlessAnswered(s.timeouts.keepalive); wait *= 2 {
		wait = min(wait, s.timeouts.keepalive)
		select {
		case <-time.After(wait):
		case <-s.ctx.Done():
			return
		}
	}
}

func (s *socket) dropUnlessAnswered(within time.Duration) (dropped bool) {
	ctx, cancel := context.WithTimeout(s.ctx, within)
	defer cancel()
	asked := time.Now()
	if err := s.conn.Ping(ctx); err != nil {
		s.close()
		return true
	}
	s.delay.Record(time.Since(asked))
	return false
}

// DropIfDead implements visit.Conn.
func (s *socket) DropIfDead() bool { return s.dropUnlessAnswered(s.timeouts.answer) }

// CloseSoon implements visit.Conn.
func (s *socket) CloseSoon() { time.AfterFunc(s.timeouts.goodbye, s.close) }
