// Command sshd is the Warren server. Built binaries are named warren, so as not
// to shadow OpenSSH's sshd. It holds flags, wiring and signals, and no logic.
package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"time"

	"charm.land/log/v2"

	"play.example/warren/cmd/internal/sshdoor"
	"play.example/warren/internal/archive"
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
		limitHeapGrowth()
		err = serve(&f)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "warren:", err)
		os.Exit(1)
	}
}

// limitHeapGrowth lets the heap grow by four fifths between collections, rather than double, unless GOGC is set.
// That saves a tenth of a racer's memory. A race makes little garbage, so collections are still rare.
func limitHeapGrowth() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(80)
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

func archiveConfig(f *flags, logger *log.Logger) archive.Config {
	bounds := scores.DefaultBounds
	bounds.Players = int(f.MaxPlayers)
	return archive.Config{
		Scores:  scores.Config{Games: session.Games(), Bounds: bounds},
		Store:   store.Config{Dir: f.Data, Log: logger},
		Persist: f.Persist,
	}
}

func openArchive(f *flags, dailySecret [32]byte, logger *log.Logger) (*archive.Archive, error) {
	config := archiveConfig(f, logger)
	config.Scores.DailySecret = dailySecret
	kept, err := archive.Open(config)
	if errors.Is(err, store.ErrUnwritable) {
		return nil, withWaysOut(err)
	}
	if store.IsDamage(err) {
		return nil, withBackupToRestore(f, err)
	}
	if err != nil {
		return nil, err
	}

	logStorage(f, kept, logger)
	if f.Persist && kept.Runs() == 0 {
		if err := guardBackups(f, logger); err != nil {
			return nil, errors.Join(err, kept.Close())
		}
	}
	return kept, nil
}

func logStorage(f *flags, kept *archive.Archive, logger *log.Logger) {
	file := filepath.Join(f.Data, store.FileName)
	if f.Persist {
		players, runs := kept.Scores.Size()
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
