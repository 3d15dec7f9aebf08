package main

import (
	"fmt"
	"io"
)

// result is what one trial measured.
type result struct {
	name            string
	keys            timings
	rivals          timings
	cpuMicrosPerKey float64
	bytesPerKey     float64
	residentKiB     float64 // for each player
	liveKiB         float64 // for each player
	garbagePerKey   float64 // in bytes
	goroutines      float64 // for each player
	cores           float64 // that the server used
}

// writeReport writes two tables with a row for each result, and then compares each with those before it.
func writeReport(out io.Writer, results []result) {
	fmt.Fprintf(out, "%-16s %8s %8s %8s %8s %7s %10s %10s %8s %7s\n",
		"ms", "own p50", "own p90", "own p99", "keys", "missed", "rival p50", "rival p99", "steps", "missed")
	for _, r := range results {
		fmt.Fprintf(out, "%-16s %8.3f %8.3f %8.2f %8d %7d", r.name,
			r.keys.percentileMillis(50), r.keys.percentileMillis(90), r.keys.percentileMillis(99),
			len(r.keys.times), r.keys.missed)
		if len(r.rivals.times) > 0 {
			fmt.Fprintf(out, " %10.2f %10.2f %8d %7d",
				r.rivals.percentileMillis(50), r.rivals.percentileMillis(99), len(r.rivals.times), r.rivals.missed)
		}
		fmt.Fprintln(out)
	}

	fmt.Fprintf(out, "\n%-16s %8s %10s %8s %11s %8s %8s %10s\n",
		"cost", "cores", "CPU us/key", "B/key", "garbage/key", "RSS KiB", "live KiB", "goroutines")
	for _, r := range results {
		fmt.Fprintf(out, "%-16s %8.2f %10.0f %8.0f %11.0f %8.0f %8.0f %10.1f\n", r.name,
			r.cores, r.cpuMicrosPerKey, r.bytesPerKey, r.garbagePerKey, r.residentKiB, r.liveKiB, r.goroutines)
	}

	fmt.Fprintln(out)
	for i, r := range results {
		for _, other := range results[:i] {
			fmt.Fprintf(out, "%s / %s: own p50 %.2fx, own p99 %.1fx, CPU per key %.2fx\n", r.name, other.name,
				r.keys.percentileMillis(50)/other.keys.percentileMillis(50),
				r.keys.percentileMillis(99)/other.keys.percentileMillis(99),
				r.cpuMicrosPerKey/other.cpuMicrosPerKey)
		}
	}
}

// kibEach divides bytes among players.
func kibEach(bytes float64, players int) float64 {
	return bytes / 1024 / float64(players)
}
