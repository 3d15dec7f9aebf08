package webdoor

import (
	"io/fs"
	"net/http"
	"net/http/httputil"
	"strings"
	"testing"
	"time"
)

// The slow link on which the page must be playable in time, with a cold cache.
const (
	timeForAByte  = 8 * time.Second / 1_000_000
	roundTrip     = 50 * time.Millisecond
	timeToPlay    = 2 * time.Second
	timeToCompute = 300 * time.Millisecond // for a phone to run the scripts and paint

	handshakes     = 2 // round trips, for TCP and TLS
	requestsAtOnce = 6 // as browsers make over HTTP/1.1
)

func TestThePagesBytesAndRoundTripsFitInTwoSecondsAtOneMegabit(t *testing.T) {
	s := startSite(t)
	files, err := fs.Glob(pageFiles, "page/*")
	must(t, err)

	size := s.bytesOnTheWire("/") + len(s.newBrowser().open("name=ana").expect(firstFrame))
	for _, file := range files {
		size += s.bytesOnTheWire("/" + file)
	}
	forThePage := handshakes + 1
	forItsFiles := handshakes + (len(files)+requestsAtOnce-1)/requestsAtOnce
	forTheSocket := handshakes + 1
	trips := forThePage + forItsFiles + forTheSocket

	needed := time.Duration(size)*timeForAByte + time.Duration(trips)*roundTrip + timeToCompute
	t.Logf("%d bytes and %d round trips need %v", size, trips, needed)
	if needed > timeToPlay {
		t.Errorf("that is over %v", timeToPlay)
	}
}

func TestThePageAnnouncesEveryScriptSoThatImportsCostNoRoundTrips(t *testing.T) {
	announced := strings.Join(startSite(t).newBrowser().get("/").header.Values("Link"), ", ")
	scripts, err := fs.Glob(pageFiles, "page/*.js")
	must(t, err)
	for _, script := range scripts {
		if !strings.Contains(announced, "</"+script+">; rel=modulepreload") {
			t.Errorf("%s is not in %s", script, announced)
		}
	}
}

// bytesOnTheWire measures an answer as a browser gets it, with its headers and still compressed.
func (s *site) bytesOnTheWire(path string) int {
	request, err := http.NewRequestWithContext(s.t.Context(), http.MethodGet, s.url+path, nil)
	must(s.t, err)
	request.Header.Set("Accept-Encoding", "gzip")
	response, err := s.newBrowser().client.Do(request)
	must(s.t, err)
	defer response.Body.Close()

	whole, err := httputil.DumpResponse(response, true)
	must(s.t, err)
	return len(whole)
}
