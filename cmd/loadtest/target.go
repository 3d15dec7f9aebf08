package main

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"play.example/warren/internal/sshtest"
)

// target is a server under test.
type target struct {
	name         string
	address      string
	site         string // the URL of its page for browsers
	metricsURL   string // without a path; empty if the server gives no metrics
	isRelay      bool
	dial         dialFunc
	racersBrowse bool // racers come by the page, and not by dial
	stop         func()
}

func newTarget(name string) *target {
	server := &target{name: name, stop: func() {}}
	server.dial = server.dialSSH
	return server
}

// startFunc returns a server that is listening. The caller must stop it.
type startFunc func(context.Context) (*target, error)

// logLine is the part of a server's JSON log that says where it listens.
type logLine struct {
	Message    string `json:"msg"`
	Address    string `json:"address"`
	MetricsURL string `json:"url"`
}

// startWarren starts a fresh server, unless --address names one that is running.
func (r *runner) startWarren(ctx context.Context) (*target, error) {
	if r.Address != "" {
		server := newTarget("warren")
		server.address = r.Address
		if r.Metrics != "" {
			server.metricsURL = "http://" + r.Metrics
		}
		return server, nil
	}

	if r.Binary == "" {
		r.Binary = filepath.Join(r.scratchDir, "warren.exe")
		if err := buildWarren(ctx, r.Binary); err != nil {
			return nil, err
		}
	}
	dataDir, err := os.MkdirTemp(r.scratchDir, "data")
	if err != nil {
		return nil, err
	}
	return startProcess("warren", exec.CommandContext(ctx, r.Binary,
		"--listen=127.0.0.1:0",
		"--web-listen=127.0.0.1:0",
		"--metrics-listen=127.0.0.1:0",
		"--log-format=json",
		"--data="+dataDir,
		"--max-sessions=0",
		"--max-sessions-per-ip=0",
	))
}

func buildWarren(ctx context.Context, binary string) error {
	build := exec.CommandContext(ctx, "go", "build", "-o", binary, "play.example/warren/cmd/sshd")
	if output, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("cannot build the server; run this in its checkout, or give --binary: %s", output)
	}
	return nil
}

// startProcess starts a server, and reads its log until that says where it listens.
func startProcess(name string, cmd *exec.Cmd) (*target, error) {
	sshtest.EndWithParent(cmd)
	log, err := cmd.StderrPipe()
	if err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	server := newTarget(name)
	server.stop = func() {
		_ = cmd.Process.Kill() // it may have exited already
		_ = cmd.Wait()         // its error only says that it was killed
	}

	var lastLine string
	lines := bufio.NewScanner(log)
	for lines.Scan() {
		lastLine = lines.Text()
		var line logLine
		if err := json.Unmarshal(lines.Bytes(), &line); err != nil {
			continue
		}
		if line.MetricsURL != "" {
			server.metricsURL = strings.TrimSuffix(line.MetricsURL, "/metrics")
		}
		if line.Message == "serving the page" {
			server.site = "http://" + line.Address
		} else if line.Address != "" {
			server.address = line.Address
			// The server would block if the rest of its log went unread.
			go func() { _, _ = io.Copy(io.Discard, log) }()
			return server, nil
		}
	}
	server.stop()
	return nil, fmt.Errorf("%s did not start: %s", name, lastLine)
}
