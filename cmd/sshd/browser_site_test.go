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
	srv := launch(t, t.TempDir(), "--web-listen", "127.0.0.1:0", "--admin-keys", tempFile(t, "admins", keyLine("root")))
	host := srv.awaitLog("serving the page")["address"]
	srv.awaitListening()
	return &site{process: srv, browser: browser, device: d, host: host}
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
	working context.Context
	cut     context.CancelFunc
}

// addNetwork sends the site's later visits through a network.
func (s *site) addNetwork() *network {
	n := &network{}
	n.mend()

	proxy := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: s.host})
	proxy.ErrorHandler = func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) }
	relay := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		proxy.ServeHTTP(w, r.WithContext(n.untilCut()))
	}))
	s.t.Cleanup(relay.Close)

	s.host = relay.Listener.Addr().String()
	return n
}

func (n *network) untilCut() context.Context {
	n.mu.Lock()
	defer n.mu.Unlock()
	return n.working
}

func (n *network) mend() {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.working, n.cut = context.WithCancel(context.Background())
}
