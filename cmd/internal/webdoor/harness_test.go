package webdoor

import (
	"context"
	"encoding/json"
	"image"
	"io"
	"net"
	"net/http"
	"net/http/cookiejar"
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"charm.land/log/v2"
	"github.com/coder/websocket"
	gossh "golang.org/x/crypto/ssh"

	"play.example/warren/cmd/internal/server"
	"play.example/warren/cmd/internal/server/admission"
	"play.example/warren/cmd/internal/server/visit"
	"play.example/warren/internal/command"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/sshtest"
	"play.example/warren/keys"
	"play.example/warren/session"
)

const longestWait = 10 * time.Second

var (
	must     = sshtest.Must
	loopback = admission.Networks{netip.MustParsePrefix("127.0.0.0/8")}
)

// site is a server behind a web door on loopback. Its admin is "root".
type site struct {
	t       *testing.T
	config  server.Config
	door    *Door
	url     string
	logPath string
	stop    func()
}

func startSite(t *testing.T, changes ...func(*site)) *site {
	t.Helper()
	logFile, err := os.Create(filepath.Join(t.TempDir(), "log"))
	must(t, err)
	logger := log.NewWithOptions(logFile, log.Options{Level: log.DebugLevel})
	boards, err := scores.Open(scores.Config{
		Games:  session.Games(),
		Bounds: scores.DefaultBounds,
		Dir:    t.TempDir(),
		Log:    logger,
	})
	must(t, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)

	noAddress := func(net.Addr) command.Address { return command.Address{} }
	s := &site{
		t:       t,
		config:  server.Config{Scores: boards, Log: logger, AdminKeys: filepath.Join(t.TempDir(), "admins")},
		door:    New(nil, listener, Config{Log: logger, SSH: noAddress, MaxSessionsPerIP: classSize}),
		url:     "http://" + listener.Addr().String(),
		logPath: logFile.Name(),
	}
	writeKeyFile(t, s.config.AdminKeys, "root")
	for _, change := range changes {
		change(s)
	}
	s.door.core, err = server.New(s.config)
	must(t, err)

	ctx, stop := context.WithCancel(context.Background())
	s.stop = stop
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		s.door.core.Serve(ctx, s.door)
	}()
	t.Cleanup(func() {
		stop()
		<-stopped
		logFile.Close()
	})
	return s
}

func writeKeyFile(t *testing.T, path, name string) {
	t.Helper()
	must(t, os.WriteFile(path, gossh.MarshalAuthorizedKey(sshtest.Key(name).PublicKey()), 0o600))
}

func keyOf(name string) keys.Player { return keys.Identify(sshtest.Key(name).PublicKey(), name) }

type liveConn struct{ visit.Conn }

func (*liveConn) CloseSoon() {}

// admit lets in a player who comes by another door.
func (s *site) admit(who keys.Player) *server.Client {
	s.t.Helper()
	client, err := s.door.core.Connect(new(liveConn))
	must(s.t, err)
	must(s.t, client.Admit(netip.IPv6Loopback()))
	client.Identify(who)
	return client
}

// run returns what a text command prints for such a player.
func (s *site) run(who keys.Player, line string) string {
	s.t.Helper()
	client := s.admit(who)
	defer client.Disconnect()

	out := new(console)
	client.Run(s.t.Context(), visit.Request{Line: line, Console: out})
	return out.lastWords.String()
}

func (s *site) codeFrom(who keys.Player) string {
	s.t.Helper()
	var answer struct{ Code string }
	must(s.t, json.Unmarshal([]byte(s.run(who, "link --json")), &answer))
	return answer.Code
}

func (s *site) waitForClients(want int) {
	s.t.Helper()
	deadline := time.Now().Add(longestWait)
	for range time.Tick(time.Millisecond) {
		clients, _ := s.door.core.Size()
		if clients == want {
			return
		}
		if time.Now().After(deadline) {
			s.t.Fatalf("the server has %d clients, want %d", clients, want)
		}
	}
}

// browser keeps cookies and sends an origin.
type browser struct {
	site   *site
	client *http.Client
	header http.Header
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
	options := &websocket.DialOptions{HTTPClient: b.client, HTTPHeader: b.header}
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

// leave closes the only open socket, and waits until the server has noticed.
func (s *site) leave(page *tab) {
	s.t.Helper()
	_ = page.conn.CloseNow() // It fails only if it is closed already.
	s.waitForClients(0)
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
