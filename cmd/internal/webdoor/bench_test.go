package webdoor

import (
	"image"
	"io"
	"testing"

	tea "charm.land/bubbletea/v2"
	"charm.land/log/v2"
	"github.com/charmbracelet/colorprofile"

	"play.example/warren/internal/archive"
	"play.example/warren/internal/command"
	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/store"
	"play.example/warren/keys"
	"play.example/warren/session"
)

// BenchmarkInput measures the way from a page's messages to the updates that answer them, in a phone's window.
func BenchmarkInput(b *testing.B) {
	const (
		down = `{"kind":"down","x":14,"y":19,"button":"right"}`
		up   = `{"kind":"up","x":14,"y":19,"button":"right"}`
		tap  = `{"kind":"tap","x":1,"y":1,"button":"right"}`
		key  = `{"kind":"key","text":"right"}`
		back = `{"kind":"key","text":"left"}`
	)
	b.Run("flag/characters", func(b *testing.B) { benchmarkInput(b, false, down, up) })
	b.Run("flag/layer", func(b *testing.B) { benchmarkInput(b, true, tap) })
	b.Run("two keys/characters", func(b *testing.B) { benchmarkInput(b, false, key, back) })
	b.Run("two keys/layer", func(b *testing.B) { benchmarkInput(b, true, key, back) })
}

func benchmarkInput(b *testing.B, touch bool, messages ...string) {
	window := image.Pt(55, 52)
	model := openModel(b, "mines --level expert --seed lunch")
	model.Update(abilitiesOfPage(false, touch))
	model.Update(tea.WindowSizeMsg{Width: window.X, Height: window.Y})

	var d display
	d.Resize(window)
	var out []byte
	draw := func() int {
		f := frame.Get(window)
		defer f.Release()
		model.Draw(f)
		out = d.AppendFrame(out[:0], f)
		return len(out)
	}
	first := draw()

	sent := 0
	for b.Loop() {
		for _, message := range messages {
			_, inputs, _ := decodeInput([]byte(message))
			model.Update(inputs[0])
			sent += draw()
		}
	}
	b.ReportMetric(float64(first), "first-B")
	b.ReportMetric(float64(sent)/float64(b.N), "sent-B/op")
}

func openModel(b *testing.B, line string) *session.Model {
	quiet := log.New(io.Discard)
	kept, err := archive.Open(archive.Config{
		Scores: scores.Config{Games: session.Games(), Bounds: scores.DefaultBounds},
		Store:  store.Config{Log: quiet},
	})
	must(b, err)
	b.Cleanup(func() { must(b, kept.Close()) })
	lobby := room.NewLobby(kept, quiet)
	b.Cleanup(lobby.Control.Close)

	opening, err := command.Parse(session.Games(), line)
	must(b, err)
	credential := keys.IdentifyBrowser("token")
	model, err := session.New(session.Config{
		Lobby:      lobby,
		Archive:    kept,
		Profile:    colorprofile.TrueColor,
		Muted:      func() error { return nil },
		Credential: credential,
		Player:     kept.Players.Meet(credential, "ana"),
	}, opening)
	must(b, err)
	model.WakeBy(func(tea.Msg) {})
	b.Cleanup(func() { model.Close() })
	return model
}
