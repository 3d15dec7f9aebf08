// Command loadtest measures Warren under load, beside a bare SSH relay under the
// same load. It starts both as separate processes on loopback, drives real SSH
// and WebSocket clients that read all their output, and stops by itself.
//
// The table in scenarios.go lists what it can measure, and says how to add to that.
package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"time"

	"github.com/alecthomas/kong"
)

// maxRate is the most keys a second that a player may be asked to press.
const maxRate = 15

type options struct {
	Scenario string        `arg:"" enum:"${scenarios},${relay}" help:"One of ${scenarios}. (${relay} is the floor.)"`
	Players  int           `help:"How many; each scenario has its own default."`
	Duration time.Duration `help:"How long to measure; each scenario has its own default."`
	Rate     float64       `default:"6" help:"Keys a second for each player."`
	Binary   string        `placeholder:"FILE" help:"The warren to start, instead of building one."`
	SSH      string        `default:"ssh" placeholder:"FILE" help:"The OpenSSH client for the pings scenario."`
	Address  string        `placeholder:"ADDR" help:"Load your own running server, with --max-sessions-per-ip=0."`
	Metrics  string        `placeholder:"ADDR" help:"That server's --metrics-listen, for CPU and memory."`
	Profile  string        `placeholder:"FILE" help:"Write the server's CPU profile of the measured time here."`

	// skipsBaselines runs only the last trial of a comparison. A test sets it if it has tried the others.
	skipsBaselines bool
}

func main() {
	var opts options
	kong.Parse(&opts,
		kong.Name("loadtest"),
		kong.Description("Measure Warren beside a bare SSH relay."),
		kong.Vars{"scenarios": strings.Join(scenarioNames(), ", "), "relay": relayCommand},
	)
	if opts.Scenario != relayCommand {
		// Collect garbage rarely, since this process's pauses would count against the server.
		debug.SetGCPercent(800)
	}

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, opts, os.Stdout, os.Stderr)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "loadtest:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, opts options, out, progress io.Writer) error {
	if opts.Scenario == relayCommand {
		return serveRelay()
	}
	if opts.Players < 0 || opts.Duration < 0 || opts.Rate <= 0 || opts.Rate > maxRate {
		return fmt.Errorf(
			"--players and --duration cannot be negative, and --rate must be above 0 and at most %d", maxRate)
	}

	chosen, err := findScenario(opts.Scenario)
	if err != nil {
		return err
	}
	opts.Players = cmp.Or(opts.Players, chosen.players)
	opts.Duration = cmp.Or(opts.Duration, chosen.duration)

	scratchDir, err := os.MkdirTemp("", "loadtest")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratchDir)

	return chosen.run(ctx, &runner{options: opts, out: out, progress: progress, scratchDir: scratchDir})
}
