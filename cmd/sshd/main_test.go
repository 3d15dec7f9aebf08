//go:build unix

package main

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestABadStartStopsWithAPlainMessage(t *testing.T) {
	t.Parallel()
	running := start(t, t.TempDir())
	mistakes := []mistake{
		{args: []string{"--listen", running.address}, want: "address already in use"},
		{args: []string{"--data", dirWithFile(t, "host_ed25519", "junk")}, want: "host key"},
		{args: []string{"--data", running.dataDir}, want: "is locked"},
		{args: []string{"--data", dirWithFile(t, "warren.db", "junk")}, want: "is damaged"},
		{args: []string{"--admin-keys", tempFile(t, "admins", "\r\nssh-ed25519 oops")}, want: "line 2"},
		{args: []string{"--listen", "::1:2222"}, want: "as in [::1]:2222"},
		{args: []string{"--listen", "::1"}, want: "as in [::1]:PORT"},
		{args: []string{"--web-listen", "::1:8080"}, want: "as in [::1]:8080"},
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

func TestTheServerKeepsItsDataUnlessToldNotTo(t *testing.T) {
	t.Parallel()
	for flag, keeps := range map[string]bool{"--drain=0": true, "--persist": true, "--no-persist": false} {
		srv := start(t, t.TempDir(), flag, "--admin-keys", tempFile(t, "admins", keyLine("admin")))
		srv.dial("admin").Run("admin ban 192.0.2.1")
		must(t, srv.Process.Kill())

		srv = start(t, srv.dataDir, flag, "--admin-keys", tempFile(t, "admins", keyLine("admin")))
		if bans := srv.dial("admin").Run("admin bans").Stdout; strings.Contains(bans, "192.0.2.1") != keeps {
			t.Errorf("with %s, the bans after a kill are %q", flag, bans)
		}
	}
}

func TestAStartWithNoPersistWarnsOfTheStoreThatItLeavesUnused(t *testing.T) {
	t.Parallel()
	launch(t, dirWithFile(t, "warren.db", ""), "--no-persist").awaitLog("bans are not used")
}

func TestADataDirectoryThatCannotBeWrittenHasTwoWaysOut(t *testing.T) {
	t.Parallel()
	unwritable := filepath.Join(tempFile(t, "file", ""), "data") // Even root can make nothing under a file.
	mistake{args: []string{"--data", unwritable}, want: "Either give --data"}.wantRefused(t)
	mistake{args: []string{"--data", unwritable}, want: "or pass --no-persist"}.wantRefused(t)

	if said := start(t, unwritable, "--no-persist").dial("ana").Run("whoami"); said.Status != 0 {
		t.Errorf("with --no-persist, whoami gave %+v", said)
	}
}

func TestTheVersionNamesTheProgram(t *testing.T) {
	t.Parallel()
	output, err := warren(t, "--version").Output()
	must(t, err)
	if !strings.HasPrefix(string(output), "warren ") {
		t.Errorf("the version is %q", output)
	}
}
