package main

import (
	"io"
	"math"
	"net/http"
	"strconv"
	"strings"
	"time"
)

// metrics are what a server says of itself at one moment. A figure that it did not give is NaN.
type metrics struct {
	at             time.Time
	cpuSeconds     float64
	residentBytes  float64
	heapBytes      float64
	stackBytes     float64
	goroutines     float64
	runs           float64
	allocatedBytes float64
}

func (m metrics) liveBytes() float64 {
	return m.heapBytes + m.stackBytes
}

// percentOfCore returns how busy a server was between two readings.
func percentOfCore(from, to metrics) float64 {
	return 100 * (to.cpuSeconds - from.cpuSeconds) / to.at.Sub(from.at).Seconds()
}

func (server *target) readMetrics() metrics {
	page := string(server.fetch("/metrics"))
	return metrics{
		at:             time.Now(),
		cpuSeconds:     findFigure(page, "process_cpu_seconds_total"),
		residentBytes:  findFigure(page, "process_resident_memory_bytes"),
		heapBytes:      findFigure(page, "go_memstats_heap_alloc_bytes"),
		stackBytes:     findFigure(page, "go_memstats_stack_inuse_bytes"),
		goroutines:     findFigure(page, "go_goroutines"),
		runs:           findFigure(page, "warren_runs"),
		allocatedBytes: findFigure(page, "go_memstats_alloc_bytes_total"),
	}
}

// collectAndReadMetrics has the server collect its garbage first, so that the heap is only what is in use.
func (server *target) collectAndReadMetrics() metrics {
	server.fetch("/debug/pprof/heap?gc=1")
	return server.readMetrics()
}

// findFigure reads the line "NAME VALUE" in a page of Prometheus metrics.
func findFigure(page, name string) float64 {
	_, rest, _ := strings.Cut(page, "\n"+name+" ")
	value, _, _ := strings.Cut(rest, "\n")
	figure, err := strconv.ParseFloat(value, 64)
	if err != nil {
		return math.NaN()
	}
	return figure
}

// fetch gets a page from the server's metrics port. It ignores errors, because
// a figure that is missing shows in the report as NaN.
func (server *target) fetch(path string) []byte {
	if server.metricsURL == "" {
		return nil
	}

	web := &http.Client{Timeout: time.Hour} // a CPU profile takes as long as the test
	response, err := web.Get(server.metricsURL + path)
	if err != nil {
		return nil
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(response.Body)
	return body
}
