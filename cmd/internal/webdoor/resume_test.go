package webdoor

import (
	"encoding/json"
	"image"
	"strings"
	"testing"
)

// findPlayer reads updates until one draws the player's own mark on a board, and returns where.
func (p *tab) findPlayer() image.Point {
	p.t.Helper()
	for {
		var u update
		must(p.t, json.Unmarshal([]byte(p.expect("{")), &u))
		if u.Notes != nil {
			p.board = image.Rect(u.Notes.Board[0], u.Notes.Board[1], u.Notes.Board[2], u.Notes.Board[3])
		}

		for _, r := range u.Runs {
			before, _, found := strings.Cut(string(r.Text), "@")
			if at := image.Pt(r.X+len([]rune(before)), r.Y); found && at.In(p.board) {
				return at
			}
		}
	}
}

func TestAReloadInMidRaceComesBackToTheSamePlace(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	host := s.openRoom("friday --size small --seed lunch")
	b := s.newBrowser()
	page := b.open("name=ana&path=/join/friday")
	page.expect(firstFrame)
	host.Press("enter")

	start := page.findPlayer()
	page.send(`{"kind":"key","text":"right"}`)
	moved := start
	for moved == start {
		moved = page.findPlayer()
	}
	must(t, page.conn.CloseNow())
	s.waitForClients(1)

	if got := b.open("path=/join/friday").findPlayer(); got != moved {
		t.Errorf("came back at %v; want %v, having started at %v", got, moved, start)
	}
}
