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

	"golang.org/x/crypto/ssh"

	"play.example/warren/internal/limits"
	"play.example/warren/internal/sshtest"
	"play.example/warren/internal/testmain"
)

// TestMain lets the test binary stand in for warren, so that tests can start,
// signal and kill the real program.
func TestMain(m *testing.M) {
	if os.Getenv("BE_WARREN") != "" {
		if saved, err := time.ParseDuration(os.Getenv("SAVED_CPU")); err == nil { // No flag sets this.
			limits.DefaultShares.Address.Saved = saved
		}
		main()
		return
	}
	testmain.Run(m)
}

var must = sshtest.Must

// warren returns a command that runs the server in an empty directory. It runs
// $TEST_BINARY instead if that is set, which is how CI tries a release.
func warren(t *testing.T, args ...string) *exec.Cmd {
	program, err := os.Executable()
	must(t, err)
	if built := os.Getenv("TEST_BINARY"); built != "" {
		program = built
	}

	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Env = append(os.Environ(), "BE_WARREN=1")
	cmd.Dir = t.TempDir()
	sshtest.EndWithParent(cmd)
	return cmd
}

// process is a running server.
type process struct {
	*exec.Cmd
	t        *testing.T
	dataDir  string
	address  string // empty until awaitListening
	logPipe  *os.File
	logLines chan logLine
}

// logLine is the fields of one line of the server's JSON log.
type logLine map[string]string

// notJSON is the field that holds the whole of a line that could not be parsed.
const notJSON = "not JSON"

// start returns a server that is listening.
func start(t *testing.T, dataDir string, args ...string) *process {
	t.Helper()
	p := launch(t, dataDir, args...)
	p.awaitListening()
	return p
}

// launch returns a server at once, so that a test can read its log from the first line.
func launch(t *testing.T, dataDir string, args ...string) *process {
	t.Helper()
	return launchCommand(t, dataDir, warren(t, args...))
}

func launchCommand(t *testing.T, dataDir string, cmd *exec.Cmd) *process {
	t.Helper()
	logReader, logWriter, err := os.Pipe()
	must(t, err)
	defer logWriter.Close()

	cmd.Args = append(cmd.Args, "--listen", "127.0.0.1:0", "--log-format", "json")
	cmd.Env = append(cmd.Env, "WARREN_DATA="+dataDir)
	cmd.Stderr = logWriter
	must(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() }) // the test's context has killed it by then

	p := &process{
		Cmd:      cmd,
		t:        t,
		dataDir:  dataDir,
		logPipe:  logReader,
		logLines: make(chan logLine, 1<<16), // so large that an unread log never blocks the server
	}
	go p.readLog()
	return p
}

func (p *process) readLog() {
	defer p.logPipe.Close()
	defer close(p.logLines)
	lines := bufio.NewScanner(p.logPipe)
	for lines.Scan() {
		p.logLines <- parseLogLine(lines.Bytes())
	}
}

func parseLogLine(text []byte) logLine {
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(text, &fields); err != nil {
		return logLine{notJSON: string(text)}
	}

	line := logLine{}
	for name, value := range fields {
		line[name] = strings.Trim(string(value), `"`)
	}
	return line
}

// awaitLog returns the next line of the log whose message holds the text.
func (p *process) awaitLog(text string) logLine {
	p.t.Helper()
	for {
		select {
		case line, open := <-p.logLines:
			if !open {
				p.t.Fatalf("the log ended before %q", text)
			}
			if raw, bad := line[notJSON]; bad {
				p.t.Fatalf("before %q, the log has a line that is not JSON: %s", text, raw)
			}
			if strings.Contains(line["msg"], text) {
				return line
			}
		case <-time.After(sshtest.Patience):
			p.t.Fatalf("never logged %q", text)
		}
	}
}

func (p *process) awaitListening() {
	p.t.Helper()
	p.address = p.awaitLog("listening")["address"]
}

func (p *process) signal(signal os.Signal) {
	p.t.Helper()
	must(p.t, p.Process.Signal(signal))
}

func (p *process) dial(name string) *sshtest.Client {
	p.t.Helper()
	return sshtest.Dial(p.t, p.address, name)
}

// tempFile writes a file into a new directory, and returns the file's path.
func tempFile(t *testing.T, name, content string) string {
	path := filepath.Join(t.TempDir(), name)
	must(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

// dirWithFile returns a new directory that holds one file.
func dirWithFile(t *testing.T, name, content string) string {
	return filepath.Dir(tempFile(t, name, content))
}

// keyLine returns a player's key as a line for --admin-keys or --allow-keys.
func keyLine(name string) string {
	return string(ssh.MarshalAuthorizedKey(sshtest.Key(name).PublicKey()))
}

// mistake is arguments that the server must refuse, and a part of what it must say.
type mistake struct {
	args []string
	want string
}

func (m mistake) wantRefused(t *testing.T) {
	t.Helper()
	// This comes first so that a mistake can override it.
	loopback := []string{"--listen", "127.0.0.1:0"}
	output, err := warren(t, append(loopback, m.args...)...).CombinedOutput()
	said := string(output)

	if err == nil {
		t.Errorf("%q succeeded: %s", m.args, said)
	}
	if !strings.Contains(said, m.want) {
		t.Errorf("%q did not say %q: %s", m.args, m.want, said)
	}
	if strings.Contains(said, "goroutine") {
		t.Errorf("%q gave a stack trace: %s", m.args, said)
	}
}
