//go:build unix

package main

import (
	"bufio"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"play.example/warren/internal/sshtest"
)

// TestMain lets the test binary stand in for warren, so that tests can start,
// signal and kill the real program.
func TestMain(m *testing.M) {
	if os.Getenv("BE_WARREN") != "" {
		main()
		return
	}
	m.Run()
}

var must = sshtest.Must

// warren runs $TEST_BINARY instead if that is set, which is how CI tries a release.
func warren(t *testing.T, args ...string) *exec.Cmd {
	program, err := os.Executable()
	must(t, err)
	if built := os.Getenv("TEST_BINARY"); built != "" {
		program = built
	}
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Env, cmd.Dir = append(os.Environ(), "BE_WARREN=1"), t.TempDir()
	return cmd
}

type process struct {
	*exec.Cmd
	t       *testing.T
	address string
	logPipe *os.File
	lines   chan map[string]string
}

// start returns a server that is listening.
func start(t *testing.T, data string, args ...string) *process {
	t.Helper()
	p := launch(t, data, args...)
	p.awaitListening()
	return p
}

func (p *process) awaitListening() {
	p.t.Helper()
	p.address = p.logs("listening")["address"]
}

// launch returns a server none of whose log has been read.
func launch(t *testing.T, data string, args ...string) *process {
	t.Helper()
	args = append(args, "--listen", "127.0.0.1:0", "--log-format", "json")
	p := &process{Cmd: warren(t, args...), t: t, lines: make(chan map[string]string, 1<<16)}
	p.Env = append(p.Env, "WARREN_DATA="+data)
	r, w, err := os.Pipe()
	must(t, err)
	p.Stderr = w
	p.logPipe = r
	must(t, p.Start())
	w.Close()
	t.Cleanup(func() { _ = p.Wait() }) // the test's context has killed it by then
	go func() {
		defer r.Close()
		defer close(p.lines)
		for lines := bufio.NewScanner(r); lines.Scan(); {
			var fields map[string]json.RawMessage
			line := map[string]string{}
			if json.Unmarshal(lines.Bytes(), &fields) != nil {
				line["msg"] = "not JSON: " + lines.Text()
			}
			for name, value := range fields {
				line[name] = strings.Trim(string(value), `"`)
			}
			p.lines <- line
		}
	}()
	return p
}

// logs waits for a log line.
func (p *process) logs(msg string) map[string]string {
	p.t.Helper()
	for {
		select {
		case line, more := <-p.lines:
			if !more || strings.HasPrefix(line["msg"], "not JSON") {
				p.t.Fatalf("got %v before %q", line, msg)
			}
			if strings.Contains(line["msg"], msg) {
				return line
			}
		case <-time.After(sshtest.Patience):
			p.t.Fatalf("never logged %q", msg)
		}
	}
}

func (p *process) dial(name string) *sshtest.Client { return sshtest.Dial(p.t, p.address, name) }

func write(t *testing.T, name string, data []byte) string {
	path := filepath.Join(t.TempDir(), name)
	must(t, os.WriteFile(path, data, 0o600))
	return path
}

func convert(t *testing.T, program string, args ...string) {
	t.Helper()
	if out, err := exec.CommandContext(t.Context(), program, args...).CombinedOutput(); err != nil {
		t.Fatalf("%s: %v: %s", program, err, out)
	}
}
