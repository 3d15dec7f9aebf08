package server

import (
	"cmp"
	"io"
	"net/http"
	"net/http/pprof"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"play.example/warren/cmd/internal/server/admission"
	"play.example/warren/internal/command"
)

type metrics struct {
	registry   *prometheus.Registry
	commands   *prometheus.CounterVec
	refusals   *prometheus.CounterVec
	panics     prometheus.Counter
	keyToFrame prometheus.Histogram
}

func newMetrics(s *Server) *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector())
	registry.MustRegister(collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	factory := promauto.With(registry)
	addGauges(factory, s)

	m := &metrics{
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
		func() float64 { return float64(s.lobby.Strain.Shed()) })
	factory.NewGaugeFunc(
		prometheus.GaugeOpts{Name: "warren_frame_gap_seconds", Help: "The least time between frames of rivals' moves."},
		func() float64 { return s.lobby.Strain.Gap().Seconds() })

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

func addGauges(factory promauto.Factory, s *Server) {
	gauge := func(name, help string, read func() int) {
		options := prometheus.GaugeOpts{Name: name, Help: help}
		factory.NewGaugeFunc(options, func() float64 { return float64(read()) })
	}

	gauge("warren_connections", "Open connections, those in their handshake too.", func() int {
		clients, _ := s.Size()
		return clients
	})
	gauge("warren_online", "Terminals that show a screen.", s.lobby.Crowd.Online)
	gauge("warren_rooms", "Rooms, solo games too.", func() int {
		rooms, _ := s.lobby.Size()
		return rooms
	})
	gauge("warren_rounds", "Rounds under way.", func() int {
		_, rounds := s.lobby.Size()
		return rounds
	})
	gauge("warren_players", "Players on the leaderboard, guests too.", func() int {
		players, _ := s.config.Archive.Scores.Size()
		return players
	})
	gauge("warren_runs", "Runs that are kept.", func() int {
		_, runs := s.config.Archive.Scores.Size()
		return runs
	})
}

// AddGauge adds a metric of something outside the server.
func (s *Server) AddGauge(name, help string, read func() float64) {
	promauto.With(s.metrics.registry).NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, read)
}

func (m *metrics) countRefusal(why *admission.Refusal) {
	m.refusals.WithLabelValues(why.Label).Inc()
}

// NoteKeyToFrame is for a door to say how long a key waited for its frame.
func (s *Server) NoteKeyToFrame(took time.Duration) { s.metrics.keyToFrame.Observe(took.Seconds()) }

// invalidLabel stands for a command that could not be read.
const invalidLabel = "invalid"

func verbLabel(verb command.Verb) string {
	return string(cmp.Or(verb, "menu"))
}

// Observer serves /metrics, /healthz and /debug/pprof/. It has no authentication.
func (s *Server) Observer() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(s.metrics.registry, promhttp.HandlerOpts{}))
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) {
		if s.isClosing() {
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
