package sshdoor

import (
	"bytes"
	"errors"
	"io"
	"net"
	"os/exec"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"play.example/warren/internal/sshtest"
)

// shortTimeouts makes every wait that could cut a slow reader short end within seconds.
func shortTimeouts(s *setup) {
	s.timeouts.stall = 500 * time.Millisecond
	s.timeouts.keepalive = time.Second
	s.timeouts.idle = time.Second
	s.timeouts.handshake = 5 * time.Second // A real one must fit in it, on a busy machine.
	s.timeouts.goodbye = 100 * time.Millisecond
}

// waitOutTimeouts returns once the server has had time to close a connection that runs nothing.
func (s *testServer) waitOutTimeouts() {
	_ = s.Dial("unused").Wait()
}

// longGame and longGameMoves together make more output than an SSH window holds.
const longGame = "mines plain --classic --level 100x100/10 --seed x"

var longGameMoves = strings.Repeat("f 0 0\n", 100)

// startUnread starts a command whose output is left unread, and waits until the server has it.
func startUnread(t *testing.T, srv *testServer, client *sshtest.Client) (*gossh.Session, io.Reader) {
	session, err := client.NewSession()
	must(t, err)
	session.Stdin = strings.NewReader(longGameMoves)
	out, err := session.StdoutPipe()
	must(t, err)
	must(t, session.Start(longGame))
	eventually(t, "the command starts", func() bool { return srv.VisitCount() == 1 })
	return session, out
}

func TestACommandWaitsForItsSlowReader(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		want := startServer(t, inMemory).Dial("ana").Run(longGame, longGameMoves).Stdout
		srv := startServer(t, inMemory)
		session, out := startUnread(t, srv, srv.Dial("ana"))
		srv.waitOutTimeouts()

		got, err := io.ReadAll(out)
		must(t, err)
		must(t, session.Wait())
		if string(got) != want || len(got) < 2<<20 {
			t.Errorf("got %d bytes of %d", len(got), len(want))
		}
	})
}

func TestACommandThatIsCutShortDoesNotSucceed(t *testing.T) {
	t.Parallel()
	srv := startServer(t, shortTimeouts)
	session, _ := startUnread(t, srv, srv.Dial("ana"))
	srv.Stop()
	if err := session.Wait(); err == nil {
		t.Error("the status was 0")
	}
}

func TestASlowReaderThatDiesIsDropped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		srv := startServer(t, inMemory)
		client, link := srv.dialBreakable("ana")
		startUnread(t, srv, client)
		link.broken.Store(true)
		<-time.After(time.Minute)
		eventually(t, "the client has gone", func() bool { return srv.ClientCount() == 0 && srv.VisitCount() == 0 })
	})
}

func TestInputThatNothingReadsIsThrownAway(t *testing.T) {
	t.Parallel()
	reader, writer := io.Pipe()
	defer writer.Close()
	unread := newInput(reader)
	unread.discard()

	_, err := writer.Write(make([]byte, 4<<20)) // a pipe keeps nothing, so this returns only once it is read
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
	eventually(t, "the command ends", func() bool { return strings.Contains(srv.Log.String(), "ending=ok") })
	return client, out
}

func TestOpenSSHMayReadLongAfterTheCommandHasEnded(t *testing.T) {
	t.Parallel()
	srv := startServer(t, shortTimeouts)
	client, out := startOpenSSH(t, srv)
	srv.waitOutTimeouts()

	got, err := io.ReadAll(out)
	must(t, err)
	must(t, client.Wait())
	if want := srv.Run("ana", bigMaze); !bytes.Equal(got, []byte(want)) {
		t.Errorf("got %d bytes of %d", len(got), len(want))
	}
}

func TestOpenSSHFailsIfTheServerStopsBeforeItHasReadAll(t *testing.T) {
	t.Parallel()
	srv := startServer(t, shortTimeouts)
	client, _ := startOpenSSH(t, srv)
	srv.Stop()

	err := client.Wait()
	if _, failed := errors.AsType[*exec.ExitError](err); !failed {
		t.Error("the status was 0")
	}
}

// lastWordLink sends nothing after the write that follows the setting of isEnding.
type lastWordLink struct {
	net.Conn

	isEnding, hasEnded atomic.Bool
}

func (l *lastWordLink) Write(p []byte) (int, error) {
	if l.hasEnded.Swap(l.isEnding.Load()) {
		return len(p), nil
	}
	return l.Conn.Write(p)
}

// Node's ssh2 hangs up as it closes its channel, and takes a reset for an error.
func TestAClientThatHangsUpAfterItsCommandIsNotReset(t *testing.T) {
	t.Parallel()
	socket := startServer(t).openSocket()
	link := &lastWordLink{Conn: socket}
	client, err := sshtest.Over(t, link, sshtest.Config("ana"))
	must(t, err)
	session, err := client.NewSession()
	must(t, err)
	input, err := session.StdinPipe()
	must(t, err)
	must(t, session.Start("maze plain"))

	link.isEnding.Store(true) // so the server never hears that the channel has closed
	must(t, input.Close())
	must(t, session.Wait())
	must(t, socket.(*net.TCPConn).CloseWrite())
	if err := client.Wait(); !errors.Is(err, io.EOF) {
		t.Errorf("the connection ended with %v", err)
	}
}
