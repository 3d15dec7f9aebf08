package sshdoor

import (
	"regexp"
	"strconv"
	"testing"
	"testing/synctest"
	"time"

	"github.com/charmbracelet/x/vt"

	"play.example/warren/internal/sshtest"
)

var bensDelay = regexp.MustCompile(`ben .*?(\d+) ms`)

// showsBensDelay is true of a screen on which it is at least that many milliseconds.
func showsBensDelay(least int) func(*vt.Emulator) bool {
	return func(screen *vt.Emulator) bool {
		match := bensDelay.FindStringSubmatch(screen.String())
		if match == nil {
			return false
		}
		shown, err := strconv.Atoi(match[1])
		return err == nil && shown >= least
	}
}

func TestARoomShowsTheDelayOfASlowLink(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		srv := startServer(t, inMemory)
		ana := srv.Connect("ana", "race maze --room den")
		ana.WaitFor("Room den")

		ben, _ := srv.dialSlowly(200 * time.Millisecond)
		ben.Open("join den")
		ana.Until("a delay of 200 ms", showsBensDelay(200))
		ana.WaitFor("slow")
	})
}

func TestTheDelayIsMeasuredAgainWhenThePlayerTypes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		srv := startServer(t, inMemory, func(s *setup) { s.timeouts.remeasure = 0 })
		client, link := srv.dialSlowly(0)
		ben := client.Open("race maze --room den")
		ben.Until("a delay", showsBensDelay(1))

		link.delay.Store(int64(time.Second))
		ben.Press("down")
		ben.Until("a longer delay", showsBensDelay(250))
	})
}

// dialSlowly connects ben by a link that holds back what he sends.
func (s *testServer) dialSlowly(delay time.Duration) (*sshtest.Client, *memoryConn) {
	link := s.memory.dial()
	client, err := sshtest.Over(s.t, link, sshtest.Config("ben"))
	must(s.t, err)
	link.delay.Store(int64(delay))
	return client, link
}
