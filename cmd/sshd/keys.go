package main

import (
	"errors"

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
