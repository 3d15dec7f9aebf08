// Command sshd is the Warren server. Built binaries are named warren, so as not
// to shadow OpenSSH's sshd. It holds flags, wiring and signals, and no logic.
package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
	"time"

	"charm.land/log/v2"

	"play.example/warren/cmd/internal/server"
	"play.example/warren/internal/command"
	"play.example/warren/internal/scores"
	"play.example/warren/keys"
	"play.example/warren/session"
)

func main() {
	var f flags
	parser := newParser(&f)
	_, err := parser.Parse(os.Args[1:])
	parser.FatalIfErrorf(err)

	switch {
	case f.HealthCheck:
		err = server.Probe(f.Listen)
	case f.Restore != "":
		err = restore(&f)
	default:
		err = run(&f)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "warren:", err)
		os.Exit(1)
	}
}

func run(f *flags) (err error) {
	// Ctrl-C ends the tee in "warren 2>&1 | tee log" too, and Go's default is to
	// die at the next log line, before any terminal is restored.
	signal.Ignore(syscall.SIGPIPE)
	logger := newLogger(f)

	hostKey, otherHostKeys, err := readHostKeys(f.Data)
	if err != nil {
		return err
	}
	board, err := openScores(f, logger)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, board.Close()) }()

	srv, err := server.New(server.Config{
		HostKey:          hostKey,
		OtherHostKeys:    otherHostKeys,
		Scores:           board,
		Log:              logger,
		Public:           command.Address(f.PublicAddress),
		MaxSessions:      int(f.MaxSessions),
		MaxSessionsPerIP: int(f.MaxSessionsPerIP),
		ConnectRate:      f.ConnectRate,
		IdleTimeout:      f.IdleTimeout,
		AdminKeys:        f.AdminKeys,
		AllowKeys:        f.AllowKeys,
		Proxies:          f.ProxyProtocol,
	})
	if err != nil {
		return err
	}
	warnOfEmptyKeyFiles(f, logger)

	listener, err := listen("listen", f.Listen)
	if err != nil {
		return err
	}
	if f.MetricsListen != "" {
		l, err := listen("metrics-listen", f.MetricsListen)
		if err != nil {
			return err
		}
		observer := &http.Server{Handler: srv.Observer(), ReadHeaderTimeout: 10 * time.Second}
		defer observer.Close()
		go func() { _ = observer.Serve(l) }() // it returns only once closed
		logger.Info("serving metrics", "url", "http://"+l.Addr().String()+"/metrics")
	}

	ctx := handleSignals(logger, func() { reloadKeyFiles(srv, f, logger) })
	if f.PublicAddress.Host == "" {
		logger.Info("invite lines will show the socket's local address; set --public-address if friends need another")
	}
	logger.Info("listening", "address", listener.Addr().String(), "play", srv.Address(listener.Addr()).Line(""))
	srv.Serve(ctx, listener)
	return nil
}

func newLogger(f *flags) *log.Logger {
	level, _ := log.ParseLevel(f.LogLevel) // kong has checked it
	logger := log.NewWithOptions(os.Stderr, log.Options{Level: level, ReportTimestamp: true, TimeFormat: time.RFC3339})
	if f.LogFormat == "json" {
		logger.SetFormatter(log.JSONFormatter)
	}
	return logger
}

func scoresConfig(f *flags, logger *log.Logger) scores.Config {
	bounds := scores.DefaultBounds
	bounds.Players = int(f.MaxPlayers)
	return scores.Config{Games: session.Games(), Bounds: bounds, Dir: f.Data, Persist: f.Persist, Log: logger}
}

func openScores(f *flags, logger *log.Logger) (*scores.Scores, error) {
	secret, err := keys.DailySecret(f.Data)
	if err != nil {
		return nil, err
	}
	config := scoresConfig(f, logger)
	config.DailySecret = secret
	board, err := scores.Open(config)
	if err != nil {
		return nil, err
	}

	if f.Persist {
		players, runs := board.Size()
		file := filepath.Join(f.Data, scores.FileName)
		logger.Info("the leaderboard is stored", "file", file, "players", players, "runs", runs)
	} else {
		logger.Info("the leaderboard is in memory only, and a restart clears it; --persist keeps it")
	}
	return board, nil
}

func listen(flag, address string) (net.Listener, error) {
	// The server sends SSH keepalives, which also find a dead peer behind a proxy.
	l, err := (&net.ListenConfig{KeepAlive: -1}).Listen(context.Background(), "tcp", address)
	if err != nil {
		return nil, fmt.Errorf("%w: choose another address with --%s, such as :2223", err, flag)
	}
	return l, nil
}

// handleSignals returns a context that the first SIGINT or SIGTERM ends.
// SIGHUP calls reload.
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
