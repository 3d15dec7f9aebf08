package sshdoor

import (
	"net"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// writeLog is a socket that keeps each write.
type writeLog struct {
	net.Conn

	mu     sync.Mutex
	writes []string
}

func (l *writeLog) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.writes = append(l.writes, string(p))
	return len(p), nil
}

func (*writeLog) SetWriteDeadline(time.Time) error { return nil }

func (l *writeLog) want(t *testing.T, writes ...string) {
	t.Helper()
	synctest.Wait()
	l.mu.Lock()
	defer l.mu.Unlock()
	if !slices.Equal(l.writes, writes) {
		t.Errorf("the socket got %q; want %q", l.writes, writes)
	}
}

func connShowingAScreen() (*conn, *writeLog) {
	socket := new(writeLog)
	c := newConn(socket, &defaultTimeouts)
	c.openChannels.Store(1)
	c.held.screens.Store(1)
	return c, socket
}

func TestAnswersToPingsShareAWriteWithTheNextFrame(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, socket := connShowingAScreen()
		_, _ = c.Write([]byte("pong "))
		_, _ = c.Write([]byte("pong "))
		_, _ = c.screenWriter(c).Write([]byte("frame"))
		socket.want(t, "pong pong frame")
	})
}

func TestAnAnswerWithNoFrameToJoinIsSentSoon(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, socket := connShowingAScreen()
		_, _ = c.Write([]byte("pong"))
		<-time.After(maxHoldTime)
		socket.want(t, "pong")
	})
}

func TestNothingIsHeldWhileAnotherCommandSharesTheConnection(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, socket := connShowingAScreen()
		c.openChannels.Store(2)
		_, _ = c.Write([]byte("reply"))
		socket.want(t, "reply")
	})
}
