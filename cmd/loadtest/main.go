// Command loadtest measures Warren under load, beside a bare SSH echo under the
// same load. It starts both as separate processes on loopback, drives real SSH
// clients that read all their output, and stops by itself.
package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"time"

	"github.com/alecthomas/kong"
)

type options struct {
	Scenario string        `arg:"" enum:"mines,race,idle,crowd,logins,churn,echo" help:"One of mines, race, idle, crowd, logins or churn. (echo serves the floor.)"`
	Players  int           `help:"How many; each scenario has its own default."`
	Duration time.Duration `help:"How long to measure; each scenario has its own default."`
	Rate     float64       `default:"6" help:"Keys a second for each player."`
	Binary   string        `placeholder:"FILE" help:"The warren to start, instead of building one."`
	Address  string        `placeholder:"ADDR" help:"Load a server of your own that is running, with --max-sessions-per-ip=0."`
	Metrics  string        `placeholder:"ADDR" help:"That server's --metrics-listen, for CPU and memory."`
	Profile  string        `placeholder:"FILE" help:"Write the server's CPU profile of the measured time here."`
}

func main() {
	var o options
	kong.Parse(&o, kong.Name("loadtest"), kong.Description("Measure Warren beside a bare SSH echo."))
	if o.Scenario != "echo" {
		debug.SetGCPercent(800) // the generator's own pauses would count against the server
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, o, os.Stdout, os.Stderr)
	if stop(); err != nil {
		fmt.Fprintln(os.Stderr, "loadtest:", err)
		os.Exit(1)
	}
}

// test is one run of a scenario.
type test struct {
	options
	out, progress io.Writer
	scratch       string
}

func run(ctx context.Context, o options, out, progress io.Writer) (err error) {
	if o.Scenario == "echo" {
		return serveEcho()
	}
	if o.Players < 0 || o.Duration < 0 || o.Rate <= 0 || o.Rate > 15 {
		return fmt.Errorf("--players and --duration cannot be negative, and --rate must be above 0 and at most 15")
	}
	t := &test{options: o, out: out, progress: progress}
	s := scenarios[o.Scenario]
	if t.Players == 0 {
		t.Players = s.players
	}
	if t.Duration == 0 {
		t.Duration = s.duration
	}
	if t.scratch, err = os.MkdirTemp("", "loadtest"); err != nil {
		return err
	}
	defer os.RemoveAll(t.scratch)
	return s.run(t, ctx)
}

func (t *test) say(format string, args ...any) { fmt.Fprintf(t.progress, format+"\n", args...) }

// sleep shows progress, and reports false if the test was interrupted.
func (t *test) sleep(ctx context.Context, d time.Duration) bool {
	for end := time.Now().Add(d); time.Now().Before(end); {
		t.say("  %v to go", time.Until(end).Round(time.Second))
		select {
		case <-ctx.Done():
			return false
		case <-time.After(min(10*time.Second, time.Until(end))):
		}
	}
	return true
}
