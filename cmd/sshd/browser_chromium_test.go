//go:build unix

package main

import (
	"bufio"
	"bytes"
	"os"
	"os/exec"
	"testing"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/cdp"

	"play.example/warren/internal/sshtest"
)

// ordinaryHost leads to loopback, but Chromium does not trust it over plain HTTP as it does 127.0.0.1.
const ordinaryHost = "play.test"

// startChromium runs the Chromium that is on PATH until the test ends.
//
// It does without rod's launcher, which may download a browser and controls it through a port.
// A Chromium that is controlled through pipes quits when they close, even if the test was killed.
func startChromium(t *testing.T) *rod.Browser {
	t.Helper()
	requireProgram(t, "chromium")

	commandReader, commandWriter, err := os.Pipe()
	must(t, err)
	replyReader, replyWriter, err := os.Pipe()
	must(t, err)

	var output bytes.Buffer
	cmd := chromiumCommand(t)
	cmd.ExtraFiles = []*os.File{commandReader, replyWriter}
	cmd.Stderr = &output
	cmd.Cancel = commandWriter.Close
	cmd.WaitDelay = sshtest.Patience
	must(t, cmd.Start())

	// Only Chromium may hold its ends of the pipes, or they would stay open if it crashed.
	must(t, commandReader.Close())
	must(t, replyWriter.Close())
	t.Cleanup(func() {
		defer replyReader.Close()
		_ = cmd.Wait() // It always reports that the test's context has ended.
		if !cmd.ProcessState.Success() {
			t.Logf("Chromium ended with %v:\n%s", cmd.ProcessState, &output)
		}
	})

	pipes := devToolsPipes{commands: commandWriter, replies: bufio.NewReader(replyReader)}
	browser := rod.New().Client(cdp.New().Start(pipes)).NoDefaultDevice()
	must(t, browser.Connect())
	return browser
}

// chromiumCommand keeps Chromium off the network and out of the user's own profile.
func chromiumCommand(t *testing.T) *exec.Cmd {
	profile := t.TempDir()
	args := []string{
		"--headless", "--remote-debugging-pipe", "--user-data-dir=" + profile,
		"--no-first-run", "--no-startup-window", "--disable-gpu", "--disable-dev-shm-usage",
		"--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic",
		"--host-resolver-rules=MAP " + ordinaryHost + " 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
		"--disable-audio-output",
		"--ignore-certificate-errors", // for a test's own TLS proxy
		// These would cost each tab more processes, for parts of a window that nobody sees.
		"--disable-extensions", "--disable-features=SpareRendererForSitePerProcess,PreloadTopChromeWebUI," +
			"InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup",
	}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox") // Chromium refuses to run as root with its sandbox.
	}

	cmd := exec.CommandContext(t.Context(), "chromium", args...)
	cmd.Env = append(os.Environ(), "XDG_CONFIG_HOME="+profile)
	return cmd
}

// devToolsPipes carries the DevTools protocol, in which a NUL ends each message.
type devToolsPipes struct {
	commands *os.File
	replies  *bufio.Reader
}

func (p devToolsPipes) Send(message []byte) error {
	_, err := p.commands.Write(append(message, 0))
	return err
}

func (p devToolsPipes) Read() ([]byte, error) {
	message, err := p.replies.ReadBytes(0)
	return bytes.TrimSuffix(message, []byte{0}), err
}
