package server

import (
	"bytes"
	"errors"
	"io"
	"net"
	"os/exec"
	"strings"
	"testing"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"play.example/warren/internal/sshtest"
)

// hasty makes every wait that could cut a slow reader short end within a second or so.
func hasty(s *Server) {
	s.wait.stall = 500 * time.Millisecond
	s.wait.keepalive = time.Second
	s.wait.handshake = 2 * time.Second
	s.wait.goodbye = 100 * time.Millisecond
}

// outwait returns once the server has had time to close a connection that runs nothing.
func (s *testServer) outwait() {
	_ = s.Dial("unused").Wait()
}

// longGame is input that makes more output than an SSH window holds.
const longGame = "mines plain --classic --level 100x100/10 --seed x"

var longGameMoves = strings.Repeat("f 0 0\n", 100)

// startUnread starts a command whose output is left unread, and waits until the server has it.
func startUnread(t *testing.T, srv *testServer, c *sshtest.Client) (*gossh.Session, io.Reader) {
	s, err := c.NewSession()
	must(t, err)
	s.Stdin = strings.NewReader(longGameMoves)
	out, err := s.StdoutPipe()
	must(t, err)
	must(t, s.Start(longGame))
	eventually(t, "the command start", func() bool { _, visits := srv.open(); return visits == 1 })
	return s, out
}

func TestACommandWaitsForItsSlowReader(t *testing.T) {
	t.Parallel()
	want := startServer(t).Dial("ana").Run(longGame, longGameMoves).Stdout
	srv := startServer(t, hasty)
	s, out := startUnread(t, srv, srv.Dial("ana"))
	srv.outwait()

	got, err := io.ReadAll(out)
	must(t, err)
	must(t, s.Wait())
	if string(got) != want || len(got) < 2<<20 {
		t.Errorf("got %d bytes of %d", len(got), len(want))
	}
}

func TestACommandThatIsCutShortDoesNotSucceed(t *testing.T) {
	t.Parallel()
	srv := startServer(t, hasty)
	s, _ := startUnread(t, srv, srv.Dial("ana"))
	srv.stop()
	if s.Wait() == nil {
		t.Error("the status was 0")
	}
}

func TestASlowReaderThatDiesIsDropped(t *testing.T) {
	t.Parallel()
	srv := startServer(t, hasty)
	c, link := srv.dialOverLink("ana")
	startUnread(t, srv, c)
	link.dead.Store(true)
	eventually(t, "it go", func() bool { conns, visits := srv.open(); return conns+visits == 0 })
}

func TestInputThatNothingReadsIsThrownAway(t *testing.T) {
	t.Parallel()
	r, w := io.Pipe()
	defer w.Close()
	(&input{in: r}).discard()
	_, err := w.Write(make([]byte, 4<<20)) // a pipe keeps nothing, so this returns only once it is read
	must(t, err)
}

const bigMaze = "maze print --size 200x100 --seed x"

// startOpenSSH prints more than a pipe holds, and waits until the command has ended at the server.
func startOpenSSH(t *testing.T, srv *testServer) (*exec.Cmd, io.Reader) {
	if _, err := exec.LookPath("ssh"); err != nil {
		t.Skip("OpenSSH is not installed")
	}
	host, port, err := net.SplitHostPort(srv.address)
	must(t, err)
	client := exec.CommandContext(t.Context(), "ssh", "-F", "none", "-p", port, "-o", "StrictHostKeyChecking=no",
		"-o", "UserKnownHostsFile=/dev/null", "-o", "PubkeyAuthentication=no", host, bigMaze)
	out, err := client.StdoutPipe()
	must(t, err)
	must(t, client.Start())
	eventually(t, "the command end", func() bool { return strings.Contains(srv.logged.text(), "ending=ok") })
	return client, out
}

func TestOpenSSHMayReadLongAfterTheCommandHasEnded(t *testing.T) {
	t.Parallel()
	srv := startServer(t, hasty)
	client, out := startOpenSSH(t, srv)
	srv.outwait()

	got, err := io.ReadAll(out)
	must(t, err)
	must(t, client.Wait())
	if want := srv.Dial("ana").Run(bigMaze).Stdout; !bytes.Equal(got, []byte(want)) {
		t.Errorf("got %d bytes of %d", len(got), len(want))
	}
}

func TestOpenSSHFailsIfTheServerStopsBeforeItHasReadAll(t *testing.T) {
	t.Parallel()
	srv := startServer(t, hasty)
	client, _ := startOpenSSH(t, srv)
	srv.stop()
	if _, failed := errors.AsType[*exec.ExitError](client.Wait()); !failed {
		t.Error("the status was 0")
	}
}
