package server

import (
	"cmp"
	"io"
	"net/http"
	"net/http/pprof"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"play.example/warren/internal/command"
)

type metrics struct {
	registry           *prometheus.Registry
	commands, refusals *prometheus.CounterVec
	panics             prometheus.Counter
}

func newMetrics(s *Server) *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector())
	registry.MustRegister(collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	with := promauto.With(registry)
	gauge := func(name, help string, read func() int) {
		options := prometheus.GaugeOpts{Name: "warren_" + name, Help: help}
		with.NewGaugeFunc(options, func() float64 { return float64(read()) })
	}
	gauge("connections", "Open connections, those in their handshake too.", func() int {
		s.mu.Lock()
		defer s.mu.Unlock()
		return len(s.conns)
	})
	gauge("online", "Terminals that show a screen.", s.lobby.Online)
	gauge("rooms", "Rooms, solo games too.", func() int { n, _ := s.lobby.Size(); return n })
	gauge("rounds", "Rounds under way.", func() int { _, n := s.lobby.Size(); return n })
	gauge("players", "Players on the leaderboard, guests too.", func() int { n, _ := s.Scores.Size(); return n })
	gauge("runs", "Runs that are kept.", func() int { _, n := s.Scores.Size(); return n })
	m := &metrics{
		registry: registry,
		commands: with.NewCounterVec(
			prometheus.CounterOpts{Name: "warren_commands_total", Help: "Commands run."}, []string{"command"}),
		refusals: with.NewCounterVec(
			prometheus.CounterOpts{Name: "warren_refusals_total", Help: "Clients turned away."}, []string{"reason"}),
		panics: with.NewCounter(
			prometheus.CounterOpts{Name: "warren_session_panics_total", Help: "Sessions ended by a panic."}),
	}

	// A counter with labels is left out of the page until one of them has been named.
	for _, verb := range command.Verbs {
		m.commands.WithLabelValues(verbLabel(verb))
	}
	m.commands.WithLabelValues(invalidLabel)
	for _, why := range refusals {
		m.refusals.WithLabelValues(why.label)
	}
	return m
}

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
		if s.closing.Load() {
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
