package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"time"

	"charm.land/log/v2"

	"play.example/warren/cmd/internal/server"
	"play.example/warren/internal/archive"
	"play.example/warren/internal/backups"
)

// runBackups makes the backups that the flags ask for, until the context ends.
func runBackups(ctx context.Context, f *flags, kept *archive.Archive, logger *log.Logger) {
	if !f.makesBackups() {
		return
	}
	backups.Schedule{
		Source:    kept,
		DataDir:   f.Data,
		Every:     f.BackupEvery,
		Keep:      int(f.BackupKeep),
		Log:       logger,
		FreeSpace: backups.FreeSpace,
	}.Run(ctx)
}

func (f *flags) makesBackups() bool { return f.Persist && f.BackupEvery > 0 && f.BackupKeep > 0 }

func addBackupMetric(f *flags, core *server.Server) {
	if f.makesBackups() {
		age := backups.In(f.Data).AgeInSeconds
		core.Metrics.AddGauge("warren_backup_age_seconds", "The age of the newest backup.", age)
	}
}

// guardBackups is for a server that starts with no runs. If its backups have some, its store may have been lost.
func guardBackups(f *flags, logger *log.Logger) error {
	folder := backups.In(f.Data)
	if err := folder.SetAside(); err != nil {
		return fmt.Errorf("the store has no results, and the backups that have some cannot be set aside: %w", err)
	}
	if backup, ok := folder.NewestGood(1); ok {
		logger.Warn("the store was missing or has no results, but a backup has some, and is kept until you remove it. "+
			"To bring them back, stop the server and run this", "command", restoreCommand(f, backup))
	}
	return nil
}

// withBackupToRestore completes the error of a damaged store.
func withBackupToRestore(f *flags, err error) error {
	folder := backups.In(f.Data)
	backup, ok := folder.NewestGood(0)
	if !ok {
		return fmt.Errorf("%w. There is no good backup in %s", err, folder)
	}
	return fmt.Errorf("%w.\nThe newest good backup is from %s. With the server stopped, run this "+
		"(as root, if it is a service), and then start it again:\n\n  %s",
		err, backup.Made.Format(time.DateTime+" MST"), restoreCommand(f, backup))
}

// programInImage is where the Dockerfile puts the program.
const programInImage = "/warren"

// restoreCommand works from any directory, or in Docker from the one with the compose file.
func restoreCommand(f *flags, backup backups.Backup) string {
	program, err := os.Executable()
	switch {
	case err != nil:
		program = "warren"
	case program == programInImage:
		program = "docker compose run --rm warren"
	default:
		program = pathForShell(program)
	}
	return fmt.Sprintf("%s --data %s --restore %s", program, pathForShell(f.Data), pathForShell(backup.Path()))
}

var plainPath = regexp.MustCompile(`^[\w/.:-]+$`)

// pathForShell makes a path absolute, and quotes it if a shell would change it.
func pathForShell(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	switch {
	case plainPath.MatchString(filepath.ToSlash(path)):
		return path
	case runtime.GOOS == "windows":
		return `"` + path + `"`
	default:
		return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
	}
}
