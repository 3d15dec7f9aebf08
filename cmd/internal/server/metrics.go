package server

import (
	"cmp"
	"io"
	"net/http"
	"net/http/pprof"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"play.example/warren/cmd/internal/server/admission"
	"play.example/warren/internal/command"
	"play.example/warren/internal/room"
	"play.example/warren/internal/scores"
)

// Metrics is what an operator can see of a server from outside.
type Metrics struct {
	registry   *prometheus.Registry
	commands   *prometheus.CounterVec
	refusals   *prometheus.CounterVec
	panics     prometheus.Counter
	keyToFrame prometheus.Histogram
	closing    atomic.Bool
}

func newMetrics(lobby *room.Lobby, kept *scores.Scores, connections func() int) *Metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector())
	registry.MustRegister(collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	factory := promauto.With(registry)

	m := &Metrics{
		registry: registry,
		commands: factory.NewCounterVec(
			prometheus.CounterOpts{Name: "warren_commands_total", Help: "Commands run."}, []string{"command"}),
		refusals: factory.NewCounterVec(
			prometheus.CounterOpts{Name: "warren_refusals_total", Help: "Clients turned away."}, []string{"reason"}),
		panics: factory.NewCounter(
			prometheus.CounterOpts{Name: "warren_session_panics_total", Help: "Sessions ended by a panic."}),
		keyToFrame: factory.NewHistogram(prometheus.HistogramOpts{
			Name:    "warren_key_to_frame_seconds",
			Help:    "From reading a key off its socket until its frame is ready to send.",
			Buckets: prometheus.ExponentialBuckets(0.0001, 2.5, 12),
		}),
	}
	factory.NewCounterFunc(
		prometheus.CounterOpts{Name: "warren_shed_frames_total", Help: "Rivals' moves given no frame, for lateness."},
		func() float64 { return float64(lobby.Wakes.Shed()) })
	m.AddGauge("warren_frame_gap_seconds", "The time between frames of rivals' moves, which overload lengthens.",
		func() float64 { return lobby.Wakes.Gap().Seconds() })
	m.AddGauge("warren_connections", "Open connections, those in their handshake too.", reading(connections))
	m.AddGauge("warren_online", "Terminals that show a screen.", reading(lobby.Crowd.Online))
	rooms, rounds := readings(lobby.Control.Size)
	m.AddGauge("warren_rooms", "Rooms, solo games too.", rooms)
	m.AddGauge("warren_rounds", "Rounds under way.", rounds)
	players, runs := readings(kept.Size)
	m.AddGauge("warren_players", "Players on the leaderboard, guests too.", players)
	m.AddGauge("warren_runs", "Runs that are kept.", runs)

	// Prometheus lists a labelled counter only once it has been used, so each is created here at zero.
	for _, verb := range command.Verbs {
		m.commands.WithLabelValues(verbLabel(verb))
	}
	m.commands.WithLabelValues(invalidLabel)
	for _, why := range admission.Refusals {
		m.refusals.WithLabelValues(why.Label)
	}
	return m
}

func reading(count func() int) func() float64 {
	return func() float64 { return float64(count()) }
}

// readings makes two readings of a Size method.
func readings(size func() (int, int)) (first, second func() float64) {
	first = func() float64 {
		count, _ := size()
		return float64(count)
	}
	second = func() float64 {
		_, count := size()
		return float64(count)
	}
	return first, second
}

// AddGauge adds a metric that is read when it is asked for.
func (m *Metrics) AddGauge(name, help string, read func() float64) {
	promauto.With(m.registry).NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, read)
}

func (m *Metrics) countRefusal(why *admission.Refusal) {
	m.refusals.WithLabelValues(why.Label).Inc()
}

// NoteKeyToFrame is for a door to say how long a key waited for its frame.
func (m *Metrics) NoteKeyToFrame(took time.Duration) { m.keyToFrame.Observe(took.Seconds()) }

// invalidLabel stands for a command that could not be read.
const invalidLabel = "invalid"

func verbLabel(verb command.Verb) string {
	return string(cmp.Or(verb, "menu"))
}

// Handler serves /metrics, /healthz and /debug/pprof/. It has no authentication.
func (m *Metrics) Handler() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{}))
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) {
		if m.closing.Load() {
			http.Error(w, "shutting down", http.StatusServiceUnavailable)
			return
		}
		_, _ = io.WriteString(w, "ok\n")
	})
	mux.HandleFunc("/debug/pprof/", pprof.Index)
	mux.HandleFunc("/debug/pprof/profile", pprof.Profile)
	mux.HandleFunc("/debug/pprof/symbol", pprof.Symbol)
	mux.HandleFunc("/debug/pprof/trace", pprof.Trace)
	return mux
}
