package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/coder/websocket"
)

// runBrowsers is runRace, and then the same again with every racer in a desktop browser.
func runBrowsers(ctx context.Context, r *runner) error {
	if r.Address != "" {
		return errors.New("this scenario starts its own server: leave out --address")
	}
	inBrowsers := func(server *target) ([]player, error) {
		server.racersBrowse = true
		return r.racesOfFour(server)
	}
	return r.compare(ctx, []trial{
		{name: "relay", start: startRelay, setup: r.racesOfFour},
		{name: "warren ssh", start: r.startWarren, setup: r.racesOfFour},
		{name: "warren browsers", start: r.startWarren, setup: inBrowsers},
	})
}

// dialBrowser is the dialFunc of a page's WebSocket. It opens the link that stands for the command.
func (server *target) dialBrowser(c *client, name, command string) error {
	query := url.Values{
		"name":    {name},
		"path":    {"/" + strings.ReplaceAll(command, " ", "/")},
		"columns": {fmt.Sprint(screenWidth)},
		"rows":    {fmt.Sprint(screenHeight)},
	}
	ctx, cancel := context.WithTimeout(context.Background(), screenTimeout)
	defer cancel()
	options := &websocket.DialOptions{HTTPHeader: http.Header{"Origin": {server.site}}}
	conn, _, err := websocket.Dial(ctx, server.site+"/socket?"+query.Encode(), options) //nolint:bodyclose // Dial does.
	if err != nil {
		return err
	}
	conn.SetReadLimit(-1)

	c.hangUp = func() { _ = conn.CloseNow() }
	c.press = func(key string) {
		if key == enter {
			key = "enter"
		}
		_ = conn.Write(context.Background(), websocket.MessageText, fmt.Appendf(nil, `{"kind":"key","text":%q}`, key))
	}
	go c.readPage(conn)
	return nil
}

func (c *client) readPage(conn *websocket.Conn) {
	defer close(c.sighted)
	var page pageReader
	var message bytes.Buffer
	for {
		_, next, err := conn.Reader(context.Background())
		if err != nil {
			return
		}
		message.Reset()
		if _, err := message.ReadFrom(next); err != nil {
			return
		}
		now := time.Now()
		c.bytesReceived.Add(int64(message.Len()))
		read := page.readCursor
		if c.needsCells() {
			read = page.read
		}
		if err := read(message.Bytes()); err != nil {
			return
		}
		c.see(page.sight, now)
	}
}

// pageReader reads the cells and the cursor of the updates in cmd/internal/webdoor/protocol.js.
type pageReader struct{ sight }

// readCursor leaves the cells out. That costs far less, which matters since the clients share the server's cores.
func (p *pageReader) readCursor(message []byte) error {
	p.sight = sight{cursor: p.cursor, text: p.text[:0], letters: p.letters[:0]}
	_, rest, found := bytes.Cut(message, []byte(`"cursor":`)) // Inside a string, its quotes would be escaped.
	if !found {
		return nil
	}
	var cursor [2]int
	err := json.Unmarshal(rest[:bytes.IndexByte(rest, ']')+1], &cursor)
	p.cursor = image.Pt(cursor[0], cursor[1])
	return err
}

func (p *pageReader) read(message []byte) error {
	var update struct {
		Runs []struct {
			X    int    `json:"x"`
			Y    int    `json:"y"`
			Text string `json:"t"`
		} `json:"runs"`
		Cursor *[2]int `json:"cursor"`
	}
	if err := json.Unmarshal(message, &update); err != nil {
		return err
	}

	p.text = p.text[:0]
	p.letters = p.letters[:0]
	for _, run := range update.Runs {
		p.text = append(p.text, run.Text...)
		place := image.Pt(run.X, run.Y)
		for _, glyph := range run.Text {
			p.noteGlyph(glyph, place)
			place.X++
		}
	}
	p.ended = len(p.text)
	if update.Cursor != nil {
		p.cursor = image.Pt(update.Cursor[0], update.Cursor[1])
	}
	return nil
}
