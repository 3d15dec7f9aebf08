//go:build unix

package main

import (
	"encoding/pem"
	"io"
	"net"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/creack/pty"
	"golang.org/x/crypto/ssh"

	"play.example/warren/internal/sshtest"
	"play.example/warren/keys"
)

func need(t *testing.T, programs ...string) {
	t.Helper()
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") != "" {
			t.Fatal(err)
		} else if err != nil {
			t.Skip(err)
		}
	}
}

// client runs a real SSH client on a pseudo-terminal. "~name" has no key.
func (p *process) client(program, data, name, command string) *sshtest.Terminal {
	t := p.t
	login, guest := strings.CutPrefix(name, "~")
	block, err := ssh.MarshalPrivateKey(sshtest.PrivateKey(name), "")
	must(t, err)
	key := write(t, "key", pem.EncodeToMemory(block))
	host, port, _ := net.SplitHostPort(p.address)
	var args []string
	switch program {
	case "ssh":
		args = []string{"-F", "/dev/null", "-p", port, "-o", "StrictHostKeyChecking=no", "-o", "UserKnownHostsFile=/dev/null", "-o", "IdentitiesOnly=yes"}
		if guest {
			args = append(args, "-o", "PubkeyAuthentication=no")
		}
	case "plink":
		hostKey, err := keys.HostKey(data)
		must(t, err)
		convert(t, "puttygen", key, "-o", key+".ppk")
		key, args = key+".ppk", []string{"-ssh", "-P", port, "-no-antispoof", "-noagent", "-hostkey", ssh.FingerprintSHA256(hostKey.PublicKey())}
	case "dbclient":
		convert(t, "dropbearconvert", "openssh", "dropbear", key, key+".db")
		key, args = key+".db", []string{"-p", port, "-y", "-y"}
	}
	if !guest {
		args = append(args, "-i", key)
	}
	cmd := exec.CommandContext(t.Context(), program, slices.Concat(args, []string{"-t", login + "@" + host}, strings.Fields(command))...)
	cmd.Env = []string{"TERM=xterm-256color", "HOME=" + t.TempDir()}
	tty, err := pty.StartWithSize(cmd, &pty.Winsize{Cols: 80, Rows: 24})
	must(t, err)
	term := sshtest.NewTerminal(t, tty, 80, 24)
	go func() {
		defer tty.Close()
		_, _ = io.Copy(term, tty) // it ends in an error when the client does
		_ = cmd.Wait()
		term.Ended(cmd.ProcessState.ExitCode())
	}()
	return term
}

func TestRealClientsRaceWithAKeyAndWithout(t *testing.T) {
	t.Parallel()
	for _, programs := range [][]string{{"ssh"}, {"plink", "puttygen"}, {"dbclient", "dropbearconvert"}} {
		t.Run(programs[0], func(t *testing.T) {
			t.Parallel()
			need(t, programs...)
			data := t.TempDir()
			srv := start(t, data)
			ana := srv.client(programs[0], data, "ana", "race maze --size small --seed lunch --room friday")
			ana.WaitFor("@ ana host")
			ben := srv.client(programs[0], data, "~ben", "join FRIDAY")
			ana.WaitFor("~ben")
			ana.Press("enter")
			ana.Solve()
			ben.Solve()
			ben.WaitFor("ana wins", "#2 of 2")
			times := regexp.MustCompile(`(?m)^ +[12] .* (\d+\.\d\ds) `).FindAllStringSubmatch(ben.Screen(), -1)
			if len(times) != 2 {
				t.Fatal(ben.Screen())
			}
			for _, player := range []*sshtest.Terminal{ana, ben} {
				player.Press("t")
				player.WaitFor("Leaderboard", "~ben", times[0][1], times[1][1])
				if player.Press("ctrl+c"); player.Exit() != 0 {
					t.Error(player.Screen())
				}
			}
		})
	}
}
