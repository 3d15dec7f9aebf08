//go:build unix

package main

import (
	"encoding/pem"
	"io"
	"net"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/creack/pty"
	"golang.org/x/crypto/ssh"

	"play.example/warren/internal/sshtest"
	"play.example/warren/keys"
)

// realClient is an SSH program that players use.
type realClient struct {
	program      string
	keyConverter string // the program that turns an OpenSSH key into this client's format, if any

	// options returns the arguments that reach a server. The key file is in OpenSSH's
	// format, and is "" for a guest.
	options func(srv *process, port, keyFile string) []string
}

var realClients = []realClient{
	{program: "ssh", options: openSSHOptions},
	{program: "plink", keyConverter: "puttygen", options: puttyOptions},
	{program: "dbclient", keyConverter: "dropbearconvert", options: dropbearOptions},
}

var winningTime = regexp.MustCompile(`ana wins in (\S+s)`)

func TestRealClientsRaceWithAKeyAndWithout(t *testing.T) {
	t.Parallel()
	for _, client := range realClients {
		t.Run(client.program, func(t *testing.T) {
			t.Parallel()
			requireProgram(t, client.program)
			if client.keyConverter != "" {
				requireProgram(t, client.keyConverter)
			}
			raceWith(t, client)
		})
	}
}

func raceWith(t *testing.T, client realClient) {
	srv := start(t, t.TempDir())
	ana := client.open(srv, "ana", "race maze --size 5x4 --seed lunch --room friday")
	ana.WaitFor("@ ana host")
	ben := client.open(srv, "~ben", "join FRIDAY")
	ana.WaitFor("~ben")

	ana.Press("enter")
	ana.Solve()
	ben.Solve()
	ben.WaitFor("ana wins in", "ana wins by", "#2 of 2")
	won := winningTime.FindStringSubmatch(ben.Screen())[1]

	for _, player := range []*sshtest.Terminal{ana, ben} {
		player.Press("t")
		player.WaitFor("Leaderboard", "~ben", won)
		player.Press("ctrl+c")
		if status := player.Exit(); status != 0 {
			t.Errorf("the exit status is %d, on:\n%s", status, player.Screen())
		}
	}
}

// requireProgram skips the test if a program is not installed, except in CI, where that fails it.
func requireProgram(t *testing.T, program string) {
	t.Helper()
	_, err := exec.LookPath(program)
	if err == nil {
		return
	}
	if os.Getenv("CI") != "" {
		t.Fatal(err)
	}
	t.Skip(err)
}

// open runs a command through the client, on a pseudo-terminal. "~name" has no key.
func (c realClient) open(srv *process, name, command string) *sshtest.Terminal {
	t := srv.t
	host, port, err := net.SplitHostPort(srv.address)
	must(t, err)
	login, guest := strings.CutPrefix(name, "~")
	var keyFile string
	if !guest {
		block, err := ssh.MarshalPrivateKey(sshtest.PrivateKey(name), "")
		must(t, err)
		keyFile = tempFile(t, "key", string(pem.EncodeToMemory(block)))
	}

	args := c.options(srv, port, keyFile)
	args = append(args, "-t", login+"@"+host)
	args = append(args, strings.Fields(command)...)
	cmd := exec.CommandContext(t.Context(), c.program, args...)
	cmd.Env = []string{"TERM=xterm-256color", "HOME=" + t.TempDir()}
	return startOnTerminal(t, cmd)
}

func startOnTerminal(t *testing.T, cmd *exec.Cmd) *sshtest.Terminal {
	const width, height = 80, 24
	tty, err := pty.StartWithSize(cmd, &pty.Winsize{Cols: width, Rows: height})
	must(t, err)

	term := sshtest.NewTerminal(t, tty, width, height)
	go func() {
		defer tty.Close()
		_, _ = io.Copy(term, tty) // it always ends in an error, when the client exits
		_ = cmd.Wait()            // the exit code says more
		term.Ended(cmd.ProcessState.ExitCode())
	}()
	return term
}

func openSSHOptions(_ *process, port, keyFile string) []string {
	options := []string{
		"-F", "/dev/null",
		"-p", port,
		"-o", "StrictHostKeyChecking=no",
		"-o", "UserKnownHostsFile=/dev/null",
		"-o", "IdentitiesOnly=yes",
	}
	if keyFile == "" {
		return append(options, "-o", "PubkeyAuthentication=no")
	}
	return append(options, "-i", keyFile)
}

func puttyOptions(srv *process, port, keyFile string) []string {
	hostKey, err := keys.HostKey(srv.dataDir)
	must(srv.t, err)
	fingerprint := ssh.FingerprintSHA256(hostKey.PublicKey())
	options := []string{"-ssh", "-P", port, "-no-antispoof", "-noagent", "-hostkey", fingerprint}
	if keyFile == "" {
		return options
	}

	converted := keyFile + ".ppk"
	runProgram(srv.t, "puttygen", keyFile, "-o", converted)
	return append(options, "-i", converted)
}

func dropbearOptions(srv *process, port, keyFile string) []string {
	options := []string{"-p", port, "-y", "-y"} // twice, -y accepts any host key
	if keyFile == "" {
		return options
	}

	converted := keyFile + ".db"
	runProgram(srv.t, "dropbearconvert", "openssh", "dropbear", keyFile, converted)
	return append(options, "-i", converted)
}

func runProgram(t *testing.T, program string, args ...string) {
	t.Helper()
	output, err := exec.CommandContext(t.Context(), program, args...).CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v: %s", program, err, output)
	}
}
