//go:build unix

package main

import (
	"context"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"sync"
	"testing"

	"github.com/go-rod/rod"

	"play.example/warren/internal/sshtest"
)

// site is a server with a page, and the device that visits it.
type site struct {
	*process
	browser *rod.Browser
	device  device
	host    string
}

func startSite(t *testing.T, browser *rod.Browser, d device) *site {
	t.Helper()
	srv, host := startWithPage(t, t.TempDir())
	return &site{process: srv, browser: browser, device: d, host: host}
}

func startWithPage(t *testing.T, dataDir string, flags ...string) (srv *process, host string) {
	t.Helper()
	admins := tempFile(t, "admins", keyLine("root"))
	srv = launch(t, dataDir, append(flags, "--web-listen", "127.0.0.1:0", "--admin-keys", admins, "--drain", "0")...)
	host = srv.awaitLog("serving the page")["address"]
	srv.awaitListening()
	return srv, host
}

// startAgain replaces a server that has exited, and returns the new one's host.
func (s *site) startAgain() (host string) {
	s.t.Helper()
	s.process, host = startWithPage(s.t, s.dataDir)
	return host
}

func (s *site) open(path string) *tab {
	s.t.Helper()
	link, err := url.Parse("http://" + s.host + path)
	must(s.t, err)
	return openTab(s.t, s.browser, s.device, link)
}

// meet has ana open a room over SSH, and ben join it by a link that has his name.
func (s *site) meet(command string) (ana *sshtest.Terminal, ben *tab) {
	s.t.Helper()
	ana = s.dial("ana").Open(command + " --room friday --seed " + browserSeed)
	ana.WaitFor("ana host")

	ben = s.open("/join/friday?name=ben")
	ben.waitFor("ana host")
	ana.WaitFor("ben")
	return ana, ben
}

// network stands between a browser and a site, and can be cut.
type network struct {
	mu      sync.Mutex
	host    string // of the site
	working context.Context
	cut     context.CancelFunc
}

// addNetwork sends the site's later visits through a network.
func (s *site) addNetwork() *network {
	n := &network{host: s.host}
	n.mend()

	relay := httptest.NewServer(n)
	s.t.Cleanup(relay.Close)

	s.host = relay.Listener.Addr().String()
	return n
}

func (n *network) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	n.mu.Lock()
	proxy := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: n.host})
	untilCut := n.working
	n.mu.Unlock()

	proxy.ErrorHandler = func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) }
	proxy.ServeHTTP(w, r.WithContext(untilCut))
}

func (n *network) leadTo(host string) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.host = host
}

func (n *network) mend() {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.working, n.cut = context.WithCancel(context.Background())
}
