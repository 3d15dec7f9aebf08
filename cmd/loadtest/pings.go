package main

import (
	"context"
	"crypto/ed25519"
	"encoding/pem"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"golang.org/x/crypto/ssh"
)

// runPings is runRace with a real OpenSSH process for each player. From 9.5 on, that
// holds keys to a beat of 20 ms and fills the gaps with pings.
func runPings(ctx context.Context, r *runner) error {
	version, err := exec.CommandContext(ctx, r.SSH, "-V").CombinedOutput()
	if err != nil {
		return fmt.Errorf("cannot run %s: give OpenSSH 9.5 or later with --ssh: %w", r.SSH, err)
	}
	fmt.Fprintln(r.out, strings.TrimSpace(string(version)))

	return r.compareWithRelay(ctx, func(server *target) ([]player, error) {
		server.dial = openSSH{program: r.SSH, dir: r.scratchDir, address: server.address}.dial
		return r.racesOfFour(server)
	})
}

// openSSH starts clients that are processes.
type openSSH struct{ program, dir, address string }

// dial gives the client no terminal of its own, so the server takes it for 80x24.
func (o openSSH) dial(c *client, name, command string) error {
	keyFile, err := o.writeKey(name)
	if err != nil {
		return err
	}
	host, port, err := net.SplitHostPort(o.address)
	if err != nil {
		return err
	}

	process := exec.Command(o.program, "-tt", "-F", os.DevNull, "-i", keyFile, "-p", port, "-l", name,
		"-o", "IdentitiesOnly=yes", "-o", "BatchMode=yes",
		"-o", "StrictHostKeyChecking=no", "-o", "UserKnownHostsFile="+os.DevNull,
		host, command)
	process.Env = append(os.Environ(), "TERM="+terminalName)
	keyboard, err := process.StdinPipe()
	if err != nil {
		return err
	}
	output, err := process.StdoutPipe()
	if err != nil {
		return err
	}
	if err := process.Start(); err != nil {
		return err
	}

	c.hangUp = func() {
		_ = process.Process.Kill() // it may have exited already
		_ = process.Wait()         // its error only says that it was killed
	}
	c.attachTerminal(keyboard, output)
	return nil
}

func (o openSSH) writeKey(name string) (path string, err error) {
	_, key, err := ed25519.GenerateKey(nil)
	if err != nil {
		return "", err
	}
	block, err := ssh.MarshalPrivateKey(key, "")
	if err != nil {
		return "", err
	}
	path = filepath.Join(o.dir, name+".key")
	return path, os.WriteFile(path, pem.EncodeToMemory(block), 0o600)
}
