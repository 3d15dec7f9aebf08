//go:build unix

package main

import (
	"strings"
	"testing"
)

func TestABadStartStopsWithAPlainMessage(t *testing.T) {
	t.Parallel()
	running := start(t, t.TempDir(), "--persist")
	mistakes := []mistake{
		{args: []string{"--listen", running.address}, want: "address already in use"},
		{args: []string{"--data", dirWithFile(t, "host_ed25519", "junk")}, want: "host key"},
		{args: []string{"--data", running.dataDir, "--persist"}, want: "is locked"},
		{args: []string{"--data", dirWithFile(t, "warren.db", "junk"), "--persist"}, want: "is damaged"},
		{args: []string{"--admin-keys", tempFile(t, "admins", "\r\nssh-ed25519 oops")}, want: "line 2"},
		{args: []string{"--public-address", "ssh://a b"}, want: "HOST:PORT"},
		{args: []string{"--proxy-protocol", "proxy.example"}, want: "not an IP address or a network"},
		{args: []string{"--metrics-listen", running.address}, want: "such as --metrics-listen 127.0.0.1:"},
	}
	for _, m := range mistakes {
		m.wantRefused(t)
	}

	if err := warren(t, "--health-check", "--listen", running.address).Run(); err != nil {
		t.Errorf("afterwards, the running server fails its health check: %v", err)
	}
}

func TestAStartWithoutPersistWarnsOfTheStoreThatItLeavesUnused(t *testing.T) {
	t.Parallel()
	launch(t, dirWithFile(t, "warren.db", "")).awaitLog("bans are not used")
}

func TestTheVersionNamesTheProgram(t *testing.T) {
	t.Parallel()
	output, err := warren(t, "--version").Output()
	must(t, err)
	if !strings.HasPrefix(string(output), "warren ") {
		t.Errorf("the version is %q", output)
	}
}
