package sshtest

import (
	"os/exec"
	"syscall"
)

// EndWithParent has a command that is about to start be killed when this process ends, even by a kill or a timeout.
func EndWithParent(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
}
