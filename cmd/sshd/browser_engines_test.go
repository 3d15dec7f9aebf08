//go:build unix

package main

import (
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"play.example/warren/internal/sshtest"
)

// engine is a browser that rod cannot drive.
type engine interface {
	open(link string)
	// evaluate returns the value of an expression, which must be a string.
	evaluate(expression string) string
	press(key string)
}

func TestInOtherBrowsers(t *testing.T) {
	if !*allBrowserTests {
		t.Skip("this needs -browsers")
	}
	t.Run("Firefox", func(t *testing.T) { visitWith(t, startFirefox(t)) })
	t.Run("WebKit", func(t *testing.T) { visitWith(t, startWebKit(t)) })
}

// visitWith joins, copies with no clipboard API, loses the network, reloads, races and goes back.
func visitWith(t *testing.T, ben engine) {
	s := startSite(t, nil, desktop)
	network := s.addNetwork()
	ana := s.dial("ana").Open("race maze --room friday")
	ana.WaitFor("ana host")
	waitUntil := func(words string, shown bool) {
		t.Helper()
		eventually(t, fmt.Sprintf("%q shown: %t", words, shown), func() bool {
			return strings.Contains(ben.evaluate(`document.title + document.body?.innerText`), words) == shown
		})
	}

	ben.open("http://" + s.host + "/join/friday?name=ben")
	waitUntil("ana host", true)
	ben.evaluate(`String(delete Navigator.prototype.clipboard)`)
	ben.press("y")
	waitUntil("Copied.", true)

	network.cut()
	waitUntil("Reconnecting", true)
	network.mend()
	waitUntil("Reconnecting", false)

	ben.open(ben.evaluate(`location.href`))
	waitUntil("ana host", true)
	ana.Press("enter")
	waitUntil("Round on", true)
	ben.evaluate(`String(history.back())`)
	waitUntil("Leave the race?", true)
	ben.press("y")
	waitUntil("Quick match", true)
	eventually(t, "the menu's address", func() bool { return ben.evaluate(`location.pathname`) == "/" })
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	deadline := time.After(sshtest.Patience)
	for !holds() {
		select {
		case <-time.After(50 * time.Millisecond):
		case <-deadline:
			t.Fatal("never had ", what)
		}
	}
}

// serveOnPort runs a program that listens at the port which it is given, and returns its address once it does.
func serveOnPort(t *testing.T, command func(port string) []string) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	address := listener.Addr().String()
	must(t, listener.Close())

	words := command(strings.TrimPrefix(address, "127.0.0.1:"))
	cmd := exec.CommandContext(t.Context(), words[0], words[1:]...)
	cmd.Env = append(os.Environ(), "HOME="+t.TempDir())
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} // so that its children end with it
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	must(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() }) // It reports the kill.

	eventually(t, words[0]+" listening", func() bool {
		conn, err := net.Dial("tcp", address)
		return err == nil && conn.Close() == nil
	})
	return address
}

// keyActions spells a key's press for either kind of WebDriver.
func keyActions(key string) string {
	return fmt.Sprintf(`"actions": [{"type": "key", "id": "keys", "actions": [
		{"type": "keyDown", "value": "%s"}, {"type": "keyUp", "value": "%[1]s"}]}]`, key)
}

// firefox is driven by WebDriver BiDi, which is built into it.
type firefox struct {
	t    *testing.T
	conn *websocket.Conn
	tab  string
}

func startFirefox(t *testing.T) *firefox {
	requireProgram(t, "firefox-esr")
	profile := t.TempDir()
	const offTheNetwork = `user_pref("network.dns.disabled", true);`
	must(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(offTheNetwork), 0o600))
	address := serveOnPort(t, func(port string) []string {
		return []string{"firefox-esr", "--headless", "--profile", profile, "--remote-debugging-port", port}
	})

	f := &firefox{t: t}
	eventually(t, "a connection to Firefox", func() bool {
		f.conn, _, _ = websocket.Dial(t.Context(), "ws://"+address+"/session", nil) //nolint:bodyclose // Dial does.
		return f.conn != nil
	})
	t.Cleanup(func() { _ = f.conn.CloseNow() })
	f.call("session.new", `{"capabilities": {}}`)
	f.tab = f.call("browsingContext.create", `{"type": "tab"}`).Context
	return f
}

type firefoxResult struct {
	Context string
	Result  struct{ Value string }
}

func (f *firefox) call(method, params string) firefoxResult {
	f.t.Helper()
	message := fmt.Appendf(nil, `{"id": 1, "method": %q, "params": %s}`, method, params)
	must(f.t, f.conn.Write(f.t.Context(), websocket.MessageText, message))
	var reply struct {
		Message string
		Result  firefoxResult
	}
	must(f.t, wsjson.Read(f.t.Context(), f.conn, &reply))
	if reply.Message != "" {
		f.t.Fatalf("%s: %s", method, reply.Message)
	}
	return reply.Result
}

func (f *firefox) open(link string) {
	f.call("browsingContext.navigate", fmt.Sprintf(`{"context": %q, "url": %q, "wait": "interactive"}`, f.tab, link))
}

func (f *firefox) evaluate(expression string) string {
	params := fmt.Sprintf(`{"target": {"context": %q}, "expression": %q, "awaitPromise": false}`, f.tab, expression)
	return f.call("script.evaluate", params).Result.Value
}

func (f *firefox) press(key string) {
	f.call("input.performActions", fmt.Sprintf(`{"context": %q, %s}`, f.tab, keyActions(key)))
}

// webKit is driven by classic WebDriver.
type webKit struct {
	t   *testing.T
	url string
}

func startWebKit(t *testing.T) *webKit {
	requireProgram(t, "WebKitWebDriver")
	requireProgram(t, "xvfb-run")
	address := serveOnPort(t, func(port string) []string {
		return []string{"xvfb-run", "--auto-servernum", "WebKitWebDriver", "--port=" + port}
	})

	w := &webKit{t: t, url: "http://" + address + "/session"}
	var session struct{ SessionID string }
	must(t, json.Unmarshal(w.call("", `{"capabilities": {}}`), &session))
	w.url += "/" + session.SessionID
	return w
}

func (w *webKit) call(path, params string) json.RawMessage {
	w.t.Helper()
	request, err := http.NewRequestWithContext(w.t.Context(), http.MethodPost, w.url+path, strings.NewReader(params))
	must(w.t, err)
	response, err := http.DefaultClient.Do(request)
	must(w.t, err)
	defer response.Body.Close()

	var reply struct{ Value json.RawMessage }
	must(w.t, json.NewDecoder(response.Body).Decode(&reply))
	if response.StatusCode != http.StatusOK {
		w.t.Fatalf("%s: %s", path, reply.Value)
	}
	return reply.Value
}

func (w *webKit) open(link string) { w.call("/url", fmt.Sprintf(`{"url": %q}`, link)) }

func (w *webKit) evaluate(expression string) (value string) {
	params := fmt.Sprintf(`{"script": %q, "args": []}`, "return "+expression)
	must(w.t, json.Unmarshal(w.call("/execute/sync", params), &value))
	return value
}

func (w *webKit) press(key string) { w.call("/actions", "{"+keyActions(key)+"}") }
