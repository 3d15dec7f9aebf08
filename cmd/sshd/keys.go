package main

import (
	"errors"
	"io/fs"
	"os"

	"charm.land/log/v2"

	"play.example/warren/keys"
)

// readSecrets returns those of the data directory. A server that is to keep nothing can do without one.
func readSecrets(f *flags, logger *log.Logger) (keys.Secrets, error) {
	secrets, err := keys.ReadSecrets(f.Data)
	switch {
	case !errors.Is(err, keys.ErrUnwritable):
		return secrets, err
	case f.Persist:
		return keys.Secrets{}, withWaysOut(err)
	}

	logger.Warn("the host key and the daily boards will change at the next start, and clients will warn of that",
		"err", err)
	return keys.NewSecrets()
}

// warnOfEmptyKeyFiles only warns, since emptying a file is how its last key is revoked.
func warnOfEmptyKeyFiles(f *flags, logger *log.Logger) {
	if holdsNoKeys(f.AdminKeys) {
		logger.Warn("--admin-keys holds no keys, so nobody is an admin", "file", f.AdminKeys)
	}
	if holdsNoKeys(f.AllowKeys) {
		logger.Warn("--allow-keys holds no keys, so only admins can get in", "file", f.AllowKeys)
	}
}

// holdsNoKeys is false for a file that cannot be read, which the server reports,
// and for a pipe, which the server has drained.
func holdsNoKeys(path string) bool {
	info, err := os.Stat(path)
	if err != nil || info.Mode().Type() == fs.ModeNamedPipe {
		return false
	}
	list, err := keys.ReadList(path)
	return err == nil && len(list) == 0
}
