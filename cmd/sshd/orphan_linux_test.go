package main

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"testing"
	"time"

	"play.example/warren/internal/sshtest"
)

func TestAServerEndsWhenItsTestIsKilled(t *testing.T) {
	if os.Getenv("BE_KILLED") != "" {
		fmt.Println(start(t, t.TempDir()).address)
		_, _ = io.Copy(io.Discard, os.Stdin) // which lasts until the kill
		return
	}

	t.Parallel()
	test := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	test.Env = append(os.Environ(), "BE_KILLED=1", "TMPDIR="+t.TempDir())
	_, err := test.StdinPipe()
	must(t, err)
	output, err := test.StdoutPipe()
	must(t, err)
	must(t, test.Start())

	var address string
	_, err = fmt.Fscanln(output, &address)
	must(t, err)
	conn, err := net.Dial("tcp", address)
	must(t, err)
	defer conn.Close()
	must(t, conn.SetDeadline(time.Now().Add(sshtest.Patience)))
	_, err = bufio.NewReader(conn).ReadString('\n') // the server's greeting
	must(t, err)

	must(t, test.Process.Kill())
	_ = test.Wait() // its error only says that it was killed
	if _, err := conn.Read(make([]byte, 1)); err == nil || os.IsTimeout(err) {
		t.Errorf("the server is still running: %v", err)
	}
}
