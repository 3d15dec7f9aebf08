//go:build unix

package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"play.example/warren/internal/archive/archivetest"
	"play.example/warren/internal/sshtest"
	"play.example/warren/internal/store"
)

// releasedStore names a store in internal/upgrade/testdata, and what its release printed of it.
type releasedStore string

func (r releasedStore) path() string { return "../../internal/upgrade/testdata/" + string(r) }

func (r releasedStore) dataDir(t *testing.T) string {
	return dirWithFile(t, store.FileName, string(archivetest.Unpack(t, r.path()+".db.gz")))
}

// wantAnswers starts a server, and asks it all that the store's own release was asked.
func (r releasedStore) wantAnswers(t *testing.T, dataDir string) {
	t.Helper()
	srv := start(t, dataDir, "--max-sessions-per-ip=0", "--admin-keys", tempFile(t, "admins", keyLine("admin")))
	recorded, err := os.ReadFile(r.path() + ".jsonl")
	must(t, err)

	clients := map[asker]*sshtest.Client{}
	for line := range bytes.Lines(recorded) {
		var asked struct {
			asker
			Command string
			Printed any
		}
		must(t, json.Unmarshal(line, &asked))
		if clients[asked.asker] == nil {
			clients[asked.asker] = asked.dial(srv)
		}
		printed := clients[asked.asker].Run(asked.Command).Stdout
		if !stillSays(printed, asked.Printed) {
			t.Errorf("%s printed\n%s\nand its release had\n%s", r, printed, line)
		}
	}
	must(t, srv.Process.Kill())
}

type asker struct{ Key, Login string }

func (a asker) dial(srv *process) *sshtest.Client {
	config := sshtest.Config(a.Key)
	config.User = a.Login
	socket, err := net.Dial("tcp", srv.address)
	must(srv.t, err)
	client, err := sshtest.Over(srv.t, socket, config)
	must(srv.t, err)
	return client
}

// stillSays reports whether an output has all that an earlier one had. A line of text, like JSON, may have gained more.
func stillSays(printed string, earlier any) bool {
	text, isText := earlier.(string)
	if !isText {
		var now any
		return json.Unmarshal([]byte(printed), &now) == nil && hasFieldsOf(now, earlier)
	}

	words := func(s string) string { return strings.Join(strings.Fields(s), " ") }
	for line := range strings.Lines(text) {
		if !strings.Contains(words(printed), words(line)) {
			return false
		}
	}
	return true
}

func hasFieldsOf(now, earlier any) bool {
	switch earlier := earlier.(type) {
	case map[string]any:
		if _, isProfile := earlier["recent"]; isProfile {
			delete(earlier, "streak") // It depends on today's date.
		}
		fields, _ := now.(map[string]any)
		for name, value := range earlier {
			if !hasFieldsOf(fields[name], value) {
				return false
			}
		}
		return true
	case []any:
		items, _ := now.([]any)
		same := len(items) == len(earlier)
		for i := 0; same && i < len(items); i++ {
			same = hasFieldsOf(items[i], earlier[i])
		}
		return same
	}
	return now == earlier
}

func TestAnUpgradedStorePrintsWhatItsOwnReleaseDid(t *testing.T) {
	t.Parallel()
	for _, released := range []releasedStore{"format-1", "format-2"} {
		released.wantAnswers(t, released.dataDir(t))
	}
}

// launchUpgrade returns once the server has made its first file for the upgrade.
func launchUpgrade(t *testing.T, dataDir string) *process {
	t.Helper()
	srv := launch(t, dataDir)
	poll := time.Tick(200 * time.Microsecond)
	for deadline := time.Now().Add(sshtest.Patience); time.Now().Before(deadline); <-poll {
		begun, err := filepath.Glob(filepath.Join(dataDir, "*[0-9]")) // the host key, and then a draft or the copy
		must(t, err)
		if len(begun) > 1 {
			return srv
		}
	}
	t.Fatal("the upgrade never began")
	return nil
}

func TestAKillDuringAnUpgradeLosesNothing(t *testing.T) {
	t.Parallel()
	const released releasedStore = "format-2"
	// Secrets are made through drafts too, so these come from an earlier start.
	earlier := start(t, t.TempDir(), "--no-persist")
	newDataDir := func() string {
		dataDir := released.dataDir(t)
		must(t, os.CopyFS(dataDir, os.DirFS(earlier.dataDir)))
		return dataDir
	}

	// One upgrade is left to finish, so that the kills can be spread over the time that it takes.
	whole := launchUpgrade(t, newDataDir())
	began := time.Now()
	whole.awaitListening()
	took := time.Since(began)

	const kills = 16
	for kill := range time.Duration(kills) {
		srv := launchUpgrade(t, newDataDir())
		<-time.After(took * kill / kills)
		must(t, srv.Process.Kill())
		_, err := srv.Process.Wait()
		must(t, err)

		left, err := filepath.Glob(filepath.Join(srv.dataDir, "*"))
		must(t, err)
		t.Log("left behind:", strings.ReplaceAll(fmt.Sprint(left), srv.dataDir+"/", ""))
		for _, path := range left { // A start would wait to see whether a new draft is in use.
			must(t, os.Chtimes(path, time.Time{}, time.Now().Add(-time.Minute)))
		}
		released.wantAnswers(t, srv.dataDir)
	}
}
