package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"charm.land/log/v2"
)

// handleSignals returns a context that the first SIGINT or SIGTERM ends. A second
// one exits at once. SIGHUP calls reload.
func handleSignals(logger *log.Logger, reload func()) context.Context {
	ctx, stop := context.WithCancel(context.Background())
	signals := make(chan os.Signal, 4)
	signal.Notify(signals, syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP)

	go func() {
		for sig := range signals {
			switch {
			case sig == syscall.SIGHUP:
				reload()
			case ctx.Err() == nil:
				stop()
			default:
				logger.Warn("stopping at once")
				os.Exit(1)
			}
		}
	}()
	return ctx
}
