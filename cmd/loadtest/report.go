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
}

// writeReport writes a row for each result, and then compares the last with each of the others.
func writeReport(out io.Writer, results []result) {
	fmt.Fprintf(out, "%-16s %8s %8s %8s %8s %7s %9s %7s %7s %8s %8s\n",
		"", "p50 ms", "p90 ms", "p99 ms",
		"keys", "missed",
		"CPU/key", "B/key", "B/move",
		"RSS KiB", "live KiB")
	for _, r := range results {
		fmt.Fprintf(out, "%-16s %8.3f %8.3f %8.2f %8d %7d %6.0f us %7.0f %7.0f %8.0f %8.0f\n",
			r.name, r.keys.percentileMillis(50), r.keys.percentileMillis(90), r.keys.percentileMillis(99),
			len(r.keys.times), r.keys.missed,
			r.cpuMicrosPerKey, r.bytesPerKey, r.keys.bytesPerMove(),
			r.residentKiB, r.liveKiB)
	}

	last := results[len(results)-1]
	for _, other := range results[:len(results)-1] {
		medianRatio := last.keys.percentileMillis(50) / other.keys.percentileMillis(50)
		cpuRatio := last.cpuMicrosPerKey / other.cpuMicrosPerKey
		fmt.Fprintf(out, "%s / %s: median %.2fx, CPU per key %.2fx\n", last.name, other.name, medianRatio, cpuRatio)
	}
}

// kibEach divides bytes among players.
func kibEach(bytes float64, players int) float64 {
	return bytes / 1024 / float64(players)
}
