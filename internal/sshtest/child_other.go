//go:build !linux

package sshtest

import "os/exec"

// EndWithParent does nothing here. It works only on Linux.
func EndWithParent(*exec.Cmd) {}
