package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"os"
	"os/signal"
	"strings"
	"sync"
	"syscall"
	"time"

	"charm.land/log/v2"

	"play.example/warren/cmd/internal/server"
	"play.example/warren/cmd/internal/server/admission"
	"play.example/warren/cmd/internal/sshdoor"
	"play.example/warren/internal/venue"
)

// serve runs the server until a signal stops it.
func serve(f *flags) (err error) {
	// Ctrl-C ends the tee in "warren 2>&1 | tee log" too, and Go's default is to
	// die at the next log line, before any terminal is restored.
	signal.Ignore(syscall.SIGPIPE)
	logger := newLogger(f)
	for _, name := range unknownVariables(os.Environ()) {
		logger.Warn("no flag has this variable, so it is ignored: check it against warren --help", "variable", name)
	}

	nameAndWelcome, err := venue.New(f.Name, f.Welcome)
	if err != nil {
		return fmt.Errorf("--welcome: %w", err)
	}
	secrets, err := readSecrets(f, logger)
	if err != nil {
		return err
	}
	kept, err := openArchive(f, secrets.Daily, logger)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, kept.Close()) }()

	core, err := server.New(server.Config{
		Archive:     kept,
		Log:         logger,
		Venue:       nameAndWelcome,
		IdleTimeout: f.IdleTimeout,
		Drain:       f.Drain,
		Admission: admission.Config{
			MaxSessions:      int(f.MaxSessions),
			MaxSessionsPerIP: int(f.MaxSessionsPerIP),
			ConnectRate:      f.ConnectRate,
			AdminKeys:        f.AdminKeys,
			AllowKeys:        f.AllowKeys,
		},
	})
	if err != nil {
		return err
	}

	sshConfig := sshdoor.Config{HostKey: secrets.HostKey, OtherHostKeys: secrets.OtherHostKeys, Log: logger}
	doors, err := openDoors(f, core, sshConfig)
	if err != nil {
		return err
	}

	if f.MetricsListen != "" {
		addBackupMetric(f, core)
		metrics, err := serveMetrics(f.MetricsListen, core, logger)
		if err != nil {
			return err
		}
		defer metrics.Close()
	}

	ctx := handleSignals(logger, func() { _, _ = core.Reload() }) // It logs what was wrong.
	if f.PublicAddress.Host == "" {
		logger.Info("invite lines will show the socket's local address; set --public-address if friends need another")
	}
	doors.logAddresses(logger)
	var backingUp sync.WaitGroup
	backingUp.Go(func() { runBackups(ctx, f, kept, logger) })
	core.Serve(ctx, doors.all...)
	backingUp.Wait()
	return nil
}

// serveMetrics starts an HTTP server, which the caller must close.
func serveMetrics(address string, core *server.Server, logger *log.Logger) (*http.Server, error) {
	listener, err := listen(address, "--metrics-listen 127.0.0.1:9091")
	if err != nil {
		return nil, err
	}

	metrics := &http.Server{Handler: core.Metrics.Handler(), ReadHeaderTimeout: 10 * time.Second}
	go func() { _ = metrics.Serve(listener) }() // it returns only once closed
	logger.Info("serving metrics", "url", "http://"+listener.Addr().String()+"/metrics")
	return metrics, nil
}

// listen opens the address that a flag gave, and shows an example of that flag if it cannot.
func listen(address, example string) (net.Listener, error) {
	if bracketed, ok := withBrackets(address); ok {
		return nil, fmt.Errorf("cannot listen on %s: an IPv6 address goes in brackets, as in %s", address, bracketed)
	}

	// TCP keepalives are off. The doors send their own, which also find a dead peer behind a proxy.
	config := net.ListenConfig{KeepAlive: -1}
	listener, err := config.Listen(context.Background(), "tcp", address)
	if err != nil {
		return nil, fmt.Errorf("%w: choose another address, such as %s", err, example)
	}
	return listener, nil
}

// withBrackets spells an IPv6 address and port that were typed without brackets. If no port
// can be told from the address, the spelling has the word PORT.
func withBrackets(typed string) (bracketed string, ok bool) {
	if strings.Count(typed, ":") < 2 || strings.HasPrefix(typed, "[") {
		return "", false
	}

	colon := strings.LastIndex(typed, ":")
	bracketed = net.JoinHostPort(typed[:colon], typed[colon+1:])
	if _, err := netip.ParseAddrPort(bracketed); err == nil {
		return bracketed, true
	}
	_, err := netip.ParseAddr(typed)
	return net.JoinHostPort(typed, "PORT"), err == nil
}
