package sshdoor

import (
	"encoding/json"
	"io"
	"strings"
	"testing"
	"time"

	"charm.land/log/v2"

	"play.example/warren/games"
	"play.example/warren/internal/players"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/sshtest"
	"play.example/warren/keys"
	"play.example/warren/session"
)

// restartable is a server that can be stopped and started on the same store.
type restartable struct {
	*testServer
	dir       string
	persist   bool
	allowKeys string // the path of its allow list, if it has one
}

// withAndWithoutPersist runs a test on a server that keeps its store in memory, and on one that has a file.
func withAndWithoutPersist(t *testing.T, test func(*testing.T, *restartable)) {
	t.Parallel()
	for name, persist := range map[string]bool{"memory": false, "persist": true} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			srv := &restartable{dir: t.TempDir(), persist: persist}
			srv.start(t)
			test(t, srv)
		})
	}
}

func (r *restartable) start(t testing.TB) {
	opened, err := scores.Open(scores.Config{
		Games:   session.Games(),
		Bounds:  scores.DefaultBounds,
		Dir:     r.dir,
		Persist: r.persist,
		Log:     log.New(io.Discard),
	})
	must(t, err)
	t.Cleanup(func() { opened.Close() })
	r.serve(t, opened)
}

func (r *restartable) serve(t testing.TB, opened *scores.Scores) {
	r.testServer = startServer(t, func(s *setup) {
		s.core.Scores = opened
		s.core.AllowKeys = r.allowKeys
	})
}

// nowAndAfterRestart runs a check, and runs it again after a restart if the server persists.
func (r *restartable) nowAndAfterRestart(check func()) {
	check()
	if r.persist {
		r.restartIfPersistent()
		check()
	}
}

func (r *restartable) restartIfPersistent() {
	if !r.persist {
		return
	}
	r.stop()
	<-r.stopped
	must(r.t, r.scores.Close())
	r.start(r.t)
}

// device dials as Dial does, except that "login@key" logs in with the key of another name.
func (s *testServer) device(name string) *sshtest.Client {
	s.t.Helper()
	login, key, hasOtherKey := strings.Cut(name, "@")
	if !hasOtherKey {
		return s.Dial(name)
	}

	config := sshtest.Config(key)
	config.User = login
	client, err := s.tryDial(config)
	must(s.t, err)
	return client
}

// try runs a text command on a connection of its own.
func (s *testServer) try(device, command string) sshtest.Output {
	s.t.Helper()
	client := s.device(device)
	defer client.Close()
	return client.Run(command)
}

// run is try for a command that must succeed.
func (s *testServer) run(device, command string) string {
	s.t.Helper()
	out := s.try(device, command)
	if out.Status != 0 {
		s.t.Fatalf("%s ran %q and got %+v", device, command, out)
	}
	return out.Stdout
}

func (s *testServer) linkCode(device string) string {
	s.t.Helper()
	var made struct{ Code string }
	must(s.t, json.Unmarshal([]byte(s.run(device, "link --json")), &made))
	return made.Code
}

// link enters a player's code on another device.
func (s *testServer) link(player, joiner string) {
	s.t.Helper()
	s.run(joiner, "link --yes "+s.linkCode(player))
}

func (s *testServer) wantName(device, want string) {
	s.t.Helper()
	wantText(s.t, s.run(device, "whoami --json"), `"name":"`+want+`"`)
}

// wantOnlyRow requires that maze/small has one row, with this name and time.
func (s *testServer) wantOnlyRow(name string, took time.Duration) {
	s.t.Helper()
	rows := s.leaderboard("reader", "maze/small")
	if len(rows) != 1 || rows[0].Name != name || rows[0].MS != took.Milliseconds() {
		s.t.Errorf("the rows are %+v; want only %s with %v", rows, name, took)
	}
}

// finishSmallMaze records a ranked win with a chosen time, which real play could not give.
func (s *testServer) finishSmallMaze(who keys.Player, took time.Duration) {
	s.t.Helper()
	maze, err := s.scores.Games.Find("maze")
	must(s.t, err)
	rules, err := maze.Rules(games.Choices{"size": "small"})
	must(s.t, err)

	s.scores.Record(scores.Result{
		Player: who,
		Name:   players.Name{Text: who.Login, Guest: who.Guest()},
		Run:    games.Run{Rules: rules, Seed: games.Seed("unseen " + took.String())},
		Began:  time.Now(),
		State:  games.Won,
		Time:   took,
		Counts: scores.MainLeaderboard,
	})
}

// playerOn returns who a device is before any link.
func playerOn(device string) keys.Player {
	login, key, hasOtherKey := strings.Cut(device, "@")
	if !hasOtherKey {
		key = login
	}
	return keys.Identify(sshtest.Key(key).PublicKey(), login)
}

func keyOf(device string) string { return string(playerOn(device).Key) }
