package webdoor

import (
	"context"
	"fmt"
	"net/url"
	"strings"
	"testing"
	"time"
	"unicode"

	"play.example/warren/internal/limits"

	tea "charm.land/bubbletea/v2"
)

func TestOnlyThePagesOwnOriginOpensTheSocket(t *testing.T) {
	plain := startSite(t)
	public := startSite(t, func(s *site) { s.door.config.PublicURL = &url.URL{Scheme: "https", Host: "a.example:443"} })
	for s, opensFor := range map[*site]map[string]bool{
		plain:  {plain.url: true, "": false, "null": false, "http://b.example": false, public.url: false},
		public: {"https://a.example": true, "": false, "http://a.example": false, public.url: false},
	} {
		for origin, want := range opensFor {
			b := s.newBrowser()
			b.header.Set("Origin", origin)
			if _, err := b.dial("name=ana"); (err == nil) != want {
				t.Errorf("origin %q: got %v, want it to open: %v", origin, err, want)
			}
		}
	}
}

func TestAnOversizedMessageEndsTheVisitAndSaysWhy(t *testing.T) {
	page := startSite(t).newBrowser().open("name=ana")
	page.send(strings.Repeat(" ", 2*limits.MessageBytes))
	page.expect("a message of over 4096 bytes")
}

func TestNonsenseEndsTheVisitAndSaysWhy(t *testing.T) {
	page := startSite(t).newBrowser().open("name=ana")
	page.send("{{")
	page.expect("makes no sense")
}

func TestAFloodEndsTheVisit(t *testing.T) {
	page := startSite(t).newBrowser().open("name=ana")
	for range 2 * limits.Presses.Burst {
		page.send(`{"kind":"key"}`)
	}
	page.expect("Too much input")
}

func TestAFloodOfPingsClosesTheSocket(t *testing.T) {
	page := startSite(t).newBrowser().open("name=ana")
	page.expect(firstFrame)
	go page.answerPings()

	for range 2000 {
		if err := page.conn.Ping(t.Context()); err != nil {
			return
		}
	}
	t.Error("every ping was answered")
}

func TestFastMotionIsNoFlood(t *testing.T) {
	page := startSite(t).newBrowser().open("name=ana")
	for i := range 2 * limits.Presses.Burst {
		page.send(fmt.Sprintf(`{"kind":"move","x":%d,"y":3}`, i%80))
	}
	page.send(`{"kind":"size","x":91,"y":31}`)
	page.expect(`"size":[91,31]`)
}

func TestASocketThatAnswersNoPingIsDropped(t *testing.T) {
	s := startSite(t, func(s *site) { s.door.timeouts.keepalive = 200 * time.Millisecond })
	s.newBrowser().open("name=ana").expect(firstFrame)
	s.waitForClients(0)
}

func TestTheFirstDelayIsSoonMeasuredAgain(t *testing.T) {
	s := startSite(t, func(s *site) {
		s.door.timeouts.keepalive = time.Hour
		s.door.timeouts.recheck = time.Millisecond
	})
	pinged := make(chan struct{})
	b := s.newBrowser()
	b.onPing = func(ctx context.Context, _ []byte) bool {
		select {
		case pinged <- struct{}{}:
		case <-ctx.Done():
		}
		return true
	}
	page := b.open("name=ana")
	go func() { // Pings are noticed only during a read.
		for err := error(nil); err == nil; {
			_, _, err = page.conn.Read(t.Context())
		}
	}()

	for count := range 2 {
		select {
		case <-pinged:
		case <-time.After(longestWait):
			t.Fatalf("there were %d pings", count)
		}
	}
}

func TestAStalledSocketIsDropped(t *testing.T) {
	t.Parallel()
	s := startSite(t, func(s *site) {
		s.door.timeouts.stall = 200 * time.Millisecond
		s.door.listener = smallBuffers{Listener: s.door.listener}
	})
	page := s.newBrowser().open("name=ana&path=/daily/maze")
	page.expect(firstFrame)

	// On a busy machine many resizes share one frame, so no fixed number of them is sure to fill the buffers.
	deadline := time.After(longestWait)
	tooSlowForAFlood := time.Tick(2 * time.Second / time.Duration(limits.Presses.PerSecond))
	for i := 0; ; i++ {
		select {
		case <-tooSlowForAFlood:
			page.send(fmt.Sprintf(`{"kind":"size","x":%d,"y":60}`, 200+i%100))
		case <-deadline:
			t.Fatal("the socket is still open")
		}
		if clients, _ := s.door.core.Size(); clients == 0 {
			return
		}
	}
}

func TestAnIdleBrowserIsToldWhyAndGivenNoCommand(t *testing.T) {
	s := startSite(t, func(s *site) { s.Config.IdleTimeout = 100 * time.Millisecond })
	s.Dial("root").Open("race maze --room friday").WaitFor("Room friday") // An admin is never idle.
	for _, path := range []string{"", "/join/friday"} {
		if got := s.newBrowser().open("name=ana&path=" + path).expect("disconnected"); strings.Contains(got, "ssh") {
			t.Errorf("got %s", got)
		}
	}
}

func FuzzAPagesMessageGivesBoundedInput(f *testing.F) {
	f.Add([]byte(`{"kind":"text","text":"你好\u001b"}`))
	f.Add([]byte(`{"kind":"key","text":"tab","shift":true}`))
	f.Add([]byte(`{"kind":"down","x":-1,"y":32767,"button":"left"}`))
	f.Add([]byte(`{"kind":"swipe","x":9}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		_, messages, err := decodeInput(data)
		if len(messages) > len(data) || err != nil && messages != nil {
			t.Fatalf("got %v and %v", messages, err)
		}
		for _, message := range messages {
			if key, isKey := message.(tea.KeyPressMsg); isKey && strings.ContainsFunc(key.Text, unicode.IsControl) {
				t.Errorf("a key types %q", key.Text)
			}
		}
	})
}
