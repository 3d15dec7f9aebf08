package webdoor

import (
	"io/fs"
	"net/http"
	"net/http/httptest"
	"testing"
	"testing/synctest"
	"time"

	"play.example/warren/internal/limits"
)

// pacedDoor answers requests without a network, so that a test can use a fake clock.
type pacedDoor struct{ http.Handler }

func newPacedDoor(sessionsPerIP int) pacedDoor {
	door := New(nil, nil, Config{Proxies: loopback, MaxSessionsPerIP: sessionsPerIP})
	return pacedDoor{Handler: door.paceRequests(http.HandlerFunc(serveFile))}
}

// get sends a request that a proxy has forwarded for an address, and returns the answer's status.
func (d pacedDoor) get(from string) int {
	request := httptest.NewRequest(http.MethodHead, "/page/icon.svg", nil)
	request.RemoteAddr = "127.0.0.1:1234"
	request.Header.Set("X-Forwarded-For", from)
	recorded := httptest.NewRecorder()
	d.ServeHTTP(recorded, request)
	return recorded.Code
}

func (d pacedDoor) timeRequests(from string, count int) time.Duration {
	began := time.Now()
	for range count {
		d.get(from)
	}
	return time.Since(began).Round(time.Millisecond)
}

func TestEverybodyWhomAnAddressMayHoldCanLoadThePageTwiceWithoutWaiting(t *testing.T) {
	files, err := fs.ReadDir(pageFiles, "page")
	must(t, err)
	requestsPerLoad := len(files) + 1 // and the socket

	for _, players := range []int{limits.Class, 500} {
		synctest.Test(t, func(t *testing.T) {
			if took := newPacedDoor(players).timeRequests("192.0.2.1", 2*players*requestsPerLoad); took != 0 {
				t.Errorf("%d players took %v", players, took)
			}
		})
	}
}

func TestNoRequestWaitsIfLimitsByAddressAreLifted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		if took := newPacedDoor(0).timeRequests("192.0.2.1", 2*limits.Requests.Burst); took != 0 {
			t.Errorf("they took %v", took)
		}
	})
}

func TestRequestsBeyondTheBurstWaitTheirTurn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		door := newPacedDoor(limits.Class)
		count := limits.Requests.Burst + int(limits.Requests.PerSecond)
		if took := door.timeRequests("192.0.2.1", count); took != time.Second {
			t.Errorf("they took %v", took)
		}
	})
}

func TestOneAddressesRequestsDoNotHoldUpAnothers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		door := newPacedDoor(limits.Class)
		door.timeRequests("192.0.2.1", limits.Requests.Burst)
		if took := door.timeRequests("192.0.2.2", 100); took != 0 {
			t.Errorf("they took %v", took)
		}
	})
}

func TestARequestThatWouldWaitTooLongIsRefused(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		door := newPacedDoor(limits.Class)
		door.timeRequests("192.0.2.1", limits.Requests.Burst)
		for range int(limits.Requests.PerSecond * maxRequestWait.Seconds()) {
			go door.get("192.0.2.1")
		}
		synctest.Wait()

		if status := door.get("192.0.2.1"); status != http.StatusTooManyRequests {
			t.Errorf("got %d", status)
		}
		<-time.After(maxRequestWait) // The waiting requests must end before the test does.
	})
}

func TestARequestForRangesGetsTheWholeFile(t *testing.T) {
	door := newPacedDoor(limits.Class)
	request := httptest.NewRequest(http.MethodGet, "/page/main.js", nil)
	request.Header.Set("Range", "bytes=0-0,1-1")
	recorded := httptest.NewRecorder()
	door.ServeHTTP(recorded, request)

	if recorded.Code != http.StatusOK {
		t.Errorf("got %d", recorded.Code)
	}
}
