package webdoor

import (
	"errors"
	"io"
	"net"
	"net/http"
	"testing"
	"testing/synctest"
	"time"

	"play.example/warren/internal/limits"
)

// smallBuffers makes writes stall soon after a client stops reading.
type smallBuffers struct{ net.Listener }

func (l smallBuffers) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	return conn, conn.(*net.TCPConn).SetWriteBuffer(1)
}

func (s *site) connectSilently() net.Conn {
	conn, err := net.Dial("tcp", s.door.listener.Addr().String())
	must(s.t, err)
	s.t.Cleanup(func() { conn.Close() })
	return conn
}

func TestAConnectionIsReadNoFasterThanItsLimit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client, door := net.Pipe()
		go func() {
			_, _ = client.Write(make([]byte, (512+10*32)<<10))
			client.Close()
		}()

		began := time.Now()
		_, err := io.Copy(io.Discard, newBoundedConn(door, func() {}))
		must(t, err)
		if took := time.Since(began).Round(time.Second); took != 10*time.Second {
			t.Errorf("it took %v", took)
		}
	})
}

func onePendingEach(s *site) { s.door.pending.perAddress = 1 }

func TestAnAddressWithTooManyPendingConnectionsGetsNoMore(t *testing.T) {
	s := startSite(t, onePendingEach)
	s.connectSilently()
	extra := s.connectSilently()
	must(t, extra.SetReadDeadline(time.Now().Add(defaultTimeouts.request/2)))
	if _, err := extra.Read(make([]byte, 1)); !errors.Is(err, io.EOF) {
		t.Errorf("got %v", err)
	}
}

func TestABelievedProxyHasNoLimitOfItsOwn(t *testing.T) {
	s := startSite(t, onePendingEach, behindProxy)
	s.connectSilently()
	s.newBrowser().open("name=ana").expect(firstFrame)
}

func TestAnAdmittedSocketIsNoLongerPending(t *testing.T) {
	s := startSite(t, onePendingEach)
	s.newBrowser().open("name=ana").expect(firstFrame)
	s.newBrowser().open("name=ben").expect(firstFrame)
}

func TestANewcomerToAFullDoorWaitsUntilASilentConnectionTimesOut(t *testing.T) {
	s := startSite(t, func(s *site) {
		s.door.pending.overall = 1
		s.door.timeouts.request = 300 * time.Millisecond
	})
	began := time.Now()
	s.connectSilently()
	got := s.newBrowser().get("/")
	if got.status != http.StatusOK || time.Since(began) < s.door.timeouts.request {
		t.Errorf("got %d after %v", got.status, time.Since(began))
	}
}

func TestAClassBehindOneAddressCanLoadThePageAtOnce(t *testing.T) {
	s := startSite(t)
	for range 128 * 6 {
		s.connectSilently()
	}
	s.newBrowser().open("name=ana").expect(firstFrame)
}

func TestEverybodyWhomAnAddressMayHoldCanConnectAtOnce(t *testing.T) {
	const connectionsEach = 7
	for _, players := range []int{1, limits.Class, limits.Class + 1, 1000} {
		if pending := pendingLimitsFor(players); pending.perAddress < players*connectionsEach {
			t.Errorf("%d players get %+v", players, pending)
		}
	}
}
