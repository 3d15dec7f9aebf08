package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"golang.org/x/term"

	"play.example/warren/internal/archive"
	"play.example/warren/internal/store"
)

// restore installs the backup that --restore names.
func restore(f *flags) error {
	// The backup is opened first, since the directory's owner may not be able to read it.
	backup, err := openBackup(f.Restore)
	if err != nil {
		return err
	}
	defer backup.Close()

	config := archiveConfig(f, newLogger(f))
	config.Store.Dir, err = becomeOwnerOf(f.Data)
	if err != nil {
		return fmt.Errorf("cannot act as the owner of %s (%w): run --restore as the server's user", f.Data, err)
	}
	keptOld, err := archive.Restore(config, backup)
	if err != nil {
		return fmt.Errorf("restoring into %s: %w", f.Data, err)
	}

	fmt.Printf("Restored %s.\n", filepath.Join(f.Data, store.FileName))
	if keptOld != "" {
		fmt.Printf("The old store is kept as %s.\n", filepath.Join(f.Data, filepath.Base(keptOld)))
	}
	return nil
}

func openBackup(path string) (*os.File, error) {
	if path == "-" {
		if term.IsTerminal(int(os.Stdin.Fd())) {
			return nil, errors.New("standard input is a terminal: add < FILE, and -T under docker compose run")
		}
		return os.Stdin, nil
	}

	backup, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read the backup: %w", err)
	}
	return backup, nil
}
