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

	"play.example/warren/internal/command"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/server"
	"play.example/warren/keys"
	"play.example/warren/session"
)

func main() {
	var f flags
	parser := newParser(&f)
	_, err := parser.Parse(os.Args[1:])
	parser.FatalIfErrorf(err)
	if f.HealthCheck {
		err = server.Probe(f.Listen)
	} else {
		err = run(&f)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "warren:", err)
		os.Exit(1)
	}
}

func run(f *flags) (err error) {
	level, _ := log.ParseLevel(f.LogLevel) // kong has checked it
	logger := log.NewWithOptions(os.Stderr, log.Options{Level: level, ReportTimestamp: true, TimeFormat: time.RFC3339})
	if f.LogFormat == "json" {
		logger.SetFormatter(log.JSONFormatter)
	}
	hostKey, err := keys.HostKey(f.Data)
	if err != nil {
		return err
	}
	board, err := openScores(f, logger)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, board.Close()) }()
	srv, err := server.New(server.Config{
		HostKey: hostKey, Scores: board, Log: logger, Public: command.Address(f.PublicAddress),
		MaxSessions: int(f.MaxSessions), MaxSessionsPerIP: int(f.MaxSessionsPerIP), ConnectRate: f.ConnectRate, IdleTimeout: f.IdleTimeout,
		AdminKeys: f.AdminKeys, AllowKeys: f.AllowKeys, Proxies: f.ProxyProtocol,
	})
	if err != nil {
		return err
	}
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
	ctx := handleSignals(srv, logger)
	if f.PublicAddress.Host == "" {
		logger.Info("invite lines will show the socket's local address; set --public-address if friends need another")
	}
	logger.Info("listening", "address", listener.Addr().String(), "play", srv.Address(listener.Addr()).Line(""))
	srv.Serve(ctx, listener)
	return nil
}

func openScores(f *flags, logger *log.Logger) (*scores.Scores, error) {
	secret, err := keys.DailySecret(f.Data)
	if err != nil {
		return nil, err
	}
	bounds := scores.DefaultBounds
	bounds.Players = int(f.MaxPlayers)
	board, err := scores.Open(scores.Config{Games: session.Games(), Bounds: bounds, DailySecret: secret, Dir: f.Data, Persist: f.Persist, Log: logger})
	switch {
	case err != nil:
	case f.Persist:
		players, runs := board.Size()
		logger.Info("the leaderboard is stored", "file", filepath.Join(f.Data, scores.FileName), "players", players, "runs", runs)
	default:
		logger.Info("the leaderboard is in memory only, and a restart clears it; --persist keeps it")
	}
	return board, err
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
func handleSignals(srv *server.Server, logger *log.Logger) context.Context {
	ctx, stop := context.WithCancel(context.Background())
	signals := make(chan os.Signal, 4)
	signal.Notify(signals, syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP)
	go func() {
		for sig := range signals {
			switch {
			case sig == syscall.SIGHUP:
				if err := srv.Reload(); err != nil {
					logger.Error("the old key lists stay", "err", err)
				} else {
					logger.Info("reloaded the key files")
				}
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
