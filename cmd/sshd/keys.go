package main

import (
	"fmt"
	"io/fs"
	"os"

	"charm.land/log/v2"
	"golang.org/x/crypto/ssh"

	"play.example/warren/cmd/internal/server"
	"play.example/warren/keys"
)

// readHostKeys returns the key that the server makes for itself, and any that the operator has added.
func readHostKeys(dir string) (first ssh.Signer, others []ssh.Signer, err error) {
	first, err = keys.HostKey(dir)
	if err != nil {
		return nil, nil, err
	}
	others, err = keys.OtherHostKeys(dir)
	if err != nil {
		return nil, nil, err
	}

	// A server has one key of each type, so the other would replace the one that players have pinned.
	for _, other := range others {
		if other.PublicKey().Type() == first.PublicKey().Type() {
			return nil, nil, fmt.Errorf("host_ed25519 and another host key in %s are both of type %s: move one away",
				dir, first.PublicKey().Type())
		}
	}
	return first, others, nil
}

func reloadKeyFiles(core *server.Server, f *flags, logger *log.Logger) {
	if err := core.Reload(); err != nil {
		logger.Error("the old key lists stay", "err", err)
		return
	}
	warnOfEmptyKeyFiles(f, logger)
	logger.Info("reloaded the key files")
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
