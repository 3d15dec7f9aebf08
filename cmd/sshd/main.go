// Command sshd is the Warren server. Built binaries are named warren, so as not
// to shadow OpenSSH's sshd. It holds flags, wiring and signals, and no logic.
package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"charm.land/log/v2"

	"play.example/warren/cmd/internal/sshdoor"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/store"
	"play.example/warren/session"
)

func main() {
	var f flags
	parser := newParser(&f)
	_, err := parser.Parse(os.Args[1:])
	parser.FatalIfErrorf(err)

	switch {
	case f.HealthCheck:
		err = sshdoor.Probe(f.Listen)
	case f.Restore != "":
		err = restore(&f)
	default:
		err = serve(&f)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "warren:", err)
		os.Exit(1)
	}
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

func openScores(f *flags, dailySecret [32]byte, logger *log.Logger) (*scores.Scores, error) {
	config := scoresConfig(f, logger)
	config.DailySecret = dailySecret
	leaderboards, err := scores.Open(config)
	if errors.Is(err, store.ErrUnwritable) {
		return nil, withWaysOut(err)
	}
	if err != nil {
		return nil, err
	}

	logStorage(f, leaderboards, logger)
	return leaderboards, nil
}

func logStorage(f *flags, leaderboards *scores.Scores, logger *log.Logger) {
	file := filepath.Join(f.Data, scores.FileName)
	if f.Persist {
		players, runs := leaderboards.Size()
		logger.Info("the leaderboard is stored", "file", file, "players", players, "runs", runs)
		return
	}

	logger.Info("as --no-persist asks, results, players and bans are in memory only, and a restart clears them")
	if _, err := os.Stat(file); err == nil {
		logger.Warn("there is a store, but with --no-persist its results, players and bans are not used", "file", file)
	}
}

// withWaysOut completes the error of a data directory that cannot be written.
func withWaysOut(err error) error {
	return fmt.Errorf("%w. Either give --data a directory that the server can write to, "+
		"or pass --no-persist to keep everything in memory until it stops", err)
}
