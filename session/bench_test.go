package session

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"runtime"
	"runtime/metrics"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"play.example/warren/internal/term"
)

// counter is a screen that only counts, and says when it has seen a word.
type counter struct {
	bytes *atomic.Int64
	ready func()
}

func (c counter) Write(p []byte) (int, error) {
	c.bytes.Add(int64(len(p)))
	if bytes.Contains(p, []byte("help")) {
		c.ready()
	}
	return len(p), nil
}

var renderers = map[string]func(context.Context, io.Reader, io.Writer, *Model){
	"term": func(ctx context.Context, in io.Reader, out io.Writer, m *Model) {
		var window term.Window
		window.Resize(120, 40)
		_ = term.Run(ctx, term.Terminal{In: in, Out: out, Window: &window, Profile: colorprofile.ANSI256}, m)
	},
	"stock": func(ctx context.Context, in io.Reader, out io.Writer, m *Model) {
		program := tea.NewProgram(m,
			tea.WithContext(ctx),
			tea.WithInput(in),
			tea.WithOutput(out),
			tea.WithWindowSize(120, 40),
			tea.WithoutSignalHandler(),
			tea.WithColorProfile(colorprofile.ANSI256),
			tea.WithEnvironment([]string{"TERM=xterm-256color", "SSH_TTY=x"}),
		)
		m.WakeBy(program.Send)
		_, _ = program.Run()
	},
}

// usage is the process's CPU seconds and bytes allocated so far, and its bytes in use.
type usage struct{ cpu, allocated, inUse float64 }

// measure collects garbage, which brings the figures up to date. That time is included.
func measure() usage {
	runtime.GC()
	samples := []metrics.Sample{
		{Name: "/cpu/classes/total:cpu-seconds"},
		{Name: "/cpu/classes/idle:cpu-seconds"},
		{Name: "/gc/heap/allocs:bytes"},
		{Name: "/gc/heap/live:bytes"},
		{Name: "/memory/classes/heap/stacks:bytes"},
	}
	metrics.Read(samples)
	return usage{
		cpu:       samples[0].Value.Float64() - samples[1].Value.Float64(),
		allocated: float64(samples[2].Value.Uint64()),
		inUse:     float64(samples[3].Value.Uint64() + samples[4].Value.Uint64()),
	}
}

// Forty programs take ten keys a second, on Warren's own screens and without
// SSH. When "stock" comes close to "term", internal/term can go. Use -benchtime=100x.
func BenchmarkRenderer(b *testing.B) {
	forth := route("medium", "lunch")[:1]
	back := map[string]string{"d": "a", "s": "w"}[forth]
	for _, screen := range []struct{ name, command, keys string }{
		{name: "menu", keys: "sw"},
		{name: "maze", command: "maze --seed lunch", keys: forth + back},
		{name: "mines", command: "mines --level expert", keys: "da"},
	} {
		for _, renderer := range []string{"term", "stock"} {
			b.Run(screen.name+"/"+renderer, func(b *testing.B) {
				benchmarkRenderer(b, renderer, screen.command, screen.keys)
			})
		}
	}
}

// benchmarkRenderer has each player press two keys in turn.
func benchmarkRenderer(b *testing.B, renderer, command, keys string) {
	const players = 40
	w := newWorld(b, "")
	defer w.close()
	w.config.Profile = colorprofile.ANSI256

	ctx, stop := context.WithCancel(b.Context())
	var running, shown sync.WaitGroup
	defer running.Wait()
	defer stop()

	var sent atomic.Int64
	empty := measure()
	keyboards := make([]*io.PipeWriter, players)
	for i := range keyboards {
		in, keyboard := io.Pipe()
		defer keyboard.Close()
		keyboards[i] = keyboard
		m := w.model(fmt.Sprint("p", i), command)
		shown.Add(1)
		running.Go(func() {
			defer m.Close()
			renderers[renderer](ctx, in, counter{bytes: &sent, ready: sync.OnceFunc(shown.Done)}, m)
		})
	}
	shown.Wait()

	before := measure()
	sent.Store(0)
	tick := time.NewTicker(time.Second / 10 / players)
	defer tick.Stop()
	for n := 0; b.Loop(); n++ {
		for _, keyboard := range keyboards {
			<-tick.C
			_, _ = keyboard.Write([]byte{keys[n%2]})
		}
	}

	after := measure()
	pressed := float64(b.N * players)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric((after.cpu-before.cpu)*1e6/pressed, "cpu-us/key")
	b.ReportMetric((after.allocated-before.allocated)/pressed, "garbage-B/key")
	b.ReportMetric(float64(sent.Load())/pressed, "B/key")
	b.ReportMetric((after.inUse-empty.inUse)/players/1024, "KiB/player")
}
