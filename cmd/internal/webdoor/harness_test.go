package webdoor

import (
	"context"
	"encoding/hex"
	"fmt"
	"image"
	"io"
	"net"
	"net/http"
	"net/http/cookiejar"
	"net/netip"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"play.example/warren/cmd/internal/server/admission"
	"play.example/warren/cmd/internal/server/servertest"
	"play.example/warren/internal/command"
	"play.example/warren/internal/limits"
	"play.example/warren/internal/sshtest"
)

const longestWait = 10 * time.Second

var (
	must     = sshtest.Must
	loopback = admission.Networks{netip.MustParsePrefix("127.0.0.0/8")}
)

// site is a server behind a web door on loopback.
type site struct {
	*servertest.Server
	t    *testing.T
	door *Door
	url  string
}

func startSite(t *testing.T, changes ...func(*site)) *site {
	t.Helper()
	s := newSite(t)
	s.serve(servertest.New(t, func(srv *servertest.Server) {
		s.Server = srv
		for _, change := range changes {
			change(s)
		}
	}))
	return s
}

func newSite(t *testing.T) *site {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	noAddress := func(net.Addr) command.Address { return command.Address{} }
	door := New(nil, listener, Config{SSH: noAddress, MaxSessionsPerIP: limits.Class})
	return &site{t: t, door: door, url: "http://" + listener.Addr().String()}
}

func (s *site) serve(srv *servertest.Server) {
	s.Server = srv
	s.door.core = srv.Core
	s.door.config.Log = srv.Config.Log
	srv.Serve(s.door)
}

func (s *site) waitForClients(want int) {
	s.t.Helper()
	servertest.Eventually(s.t, fmt.Sprint(want, " are connected"), func() bool { return s.ClientCount() == want })
}

// browser keeps cookies and sends an origin.
type browser struct {
	site   *site
	client *http.Client
	header http.Header
	onPing func(context.Context, []byte) (answer bool) // nil answers all
}

func (s *site) newBrowser() *browser {
	jar, _ := cookiejar.New(nil)
	client := &http.Client{Jar: jar, Transport: &http.Transport{DisableKeepAlives: true}}
	return &browser{site: s, client: client, header: http.Header{"Origin": {s.url}}}
}

// answer is a plain HTTP response.
type answer struct {
	status  int
	header  http.Header
	cookies []*http.Cookie
	body    string
}

func (b *browser) get(path string) answer {
	t := b.site.t
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, b.site.url+path, nil)
	must(t, err)
	response, err := b.client.Do(request)
	must(t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	must(t, err)
	return answer{status: response.StatusCode, header: response.Header, cookies: response.Cookies(), body: string(body)}
}

func (b *browser) token() string { return b.get("/").cookies[0].Value }

func (b *browser) dial(query string) (*tab, error) {
	t := b.site.t
	options := &websocket.DialOptions{HTTPClient: b.client, HTTPHeader: b.header, OnPingReceived: b.onPing}
	query, code, hasCode := strings.Cut(query, "code=")
	if hasCode { // The page keeps it out of the URL.
		options.Subprotocols = []string{subprotocol, codePrefix + hex.EncodeToString([]byte(code))}
	}
	conn, _, err := websocket.Dial(t.Context(), b.site.url+"/socket?"+query, options) //nolint:bodyclose // Dial does.
	if err != nil {
		return nil, err
	}
	conn.SetReadLimit(-1)
	t.Cleanup(func() { _ = conn.CloseNow() })
	return &tab{t: t, conn: conn}, nil
}

func (b *browser) open(query string) *tab {
	b.site.t.Helper()
	page, err := b.dial(query)
	must(b.site.t, err)
	return page
}

// tab is one open socket.
type tab struct {
	t     *testing.T
	conn  *websocket.Conn
	board image.Rectangle // as findPlayer last saw it
}

// firstFrame is in the first message of a visit that has been let in.
const firstFrame = `"size":`

func (p *tab) send(message string) {
	_ = p.conn.Write(p.t.Context(), websocket.MessageText, []byte(message)) // The next read shows a failure.
}

// expect reads until a message contains the words, and returns it.
func (p *tab) expect(words string) string {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.t.Context(), longestWait)
	defer cancel()

	var last []byte
	for !strings.Contains(string(last), words) {
		_, message, err := p.conn.Read(ctx)
		if err != nil {
			p.t.Fatalf("no %q came: %v. The last message was %.400s", words, err, last)
		}
		last = message
	}
	return string(last)
}
