package main

import (
	"fmt"
	"io"
)

// result is what one trial measured.
type result struct {
	name            string
	keys            timings
	cpuMicrosPerKey float64
	bytesPerKey     float64
	residentKiB     float64 // for each player
	liveKiB         float64 // for each player
	garbagePerKey   float64 // in bytes
	goroutines      float64 // for each player
	gapMillis       float64 // between rivals' frames, at the end
}

// writeReport writes a row for each result, and then compares the last with each of the others.
func writeReport(out io.Writer, results []result) {
	fmt.Fprintf(out, "%-16s %8s %8s %8s %8s %7s %9s %7s %7s %8s %8s %9s %10s %6s\n",
		"", "p50 ms", "p90 ms", "p99 ms",
		"keys", "missed",
		"CPU/key", "B/key", "B/move",
		"RSS KiB", "live KiB",
		"garbage/key", "goroutines", "gap ms")
	for _, r := range results {
		fmt.Fprintf(out, "%-16s %8.3f %8.3f %8.2f %8d %7d %6.0f us %7.0f %7.0f %8.0f %8.0f %11.0f %10.1f %6.0f\n",
			r.name, r.keys.percentileMillis(50), r.keys.percentileMillis(90), r.keys.percentileMillis(99),
			len(r.keys.times), r.keys.missed,
			r.cpuMicrosPerKey, r.bytesPerKey, r.keys.bytesPerMove(),
			r.residentKiB, r.liveKiB,
			r.garbagePerKey, r.goroutines, r.gapMillis)
	}

	last := results[len(results)-1]
	for _, other := range results[:len(results)-1] {
		medianRatio := last.keys.percentileMillis(50) / other.keys.percentileMillis(50)
		cpuRatio := last.cpuMicrosPerKey / other.cpuMicrosPerKey
		tailRatio := last.keys.percentileMillis(99) / other.keys.percentileMillis(99)
		fmt.Fprintf(out, "%s / %s: median %.2fx, p99 %.1fx, CPU per key %.2fx\n",
			last.name, other.name, medianRatio, tailRatio, cpuRatio)
	}
}

// kibEach divides bytes among players.
func kibEach(bytes float64, players int) float64 {
	return bytes / 1024 / float64(players)
}
