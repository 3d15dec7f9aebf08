//go:build unix

package main

import (
	"errors"
	"io/fs"
	"os"
	"syscall"
)

// becomeOwnerOf makes root the user who owns dir, so that a server that runs as
// that user can open what is written there. It returns the path that leads to dir
// from then on.
func becomeOwnerOf(dir string) (string, error) {
	if os.Geteuid() != 0 {
		return dir, nil
	}
	info, err := os.Stat(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return dir, nil
	}
	if err != nil {
		return "", err
	}
	owner := info.Sys().(*syscall.Stat_t)
	if owner.Uid == 0 {
		return dir, nil
	}

	// Systemd keeps a DynamicUser's directory under one that only root may enter.
	if err := os.Chdir(dir); err != nil {
		return "", err
	}
	if err := syscall.Setgroups(nil); err != nil {
		return "", err
	}
	if err := syscall.Setgid(int(owner.Gid)); err != nil {
		return "", err
	}
	if err := syscall.Setuid(int(owner.Uid)); err != nil {
		return "", err
	}
	return ".", nil
}
