package main

import (
	"bytes"
	"io"
	"time"

	"golang.org/x/crypto/ssh"

	"play.example/warren/internal/sshtest"
)

const (
	terminalName = "xterm-256color"

	// The server's first frame asks about the terminal. The answers are those of a dark one with UTF-8.
	lastQuestion    = "\x1b[6n"
	terminalAnswers = "\x1b]11;rgb:0000/0000/0000\a\x1b[2;2R"
)

// dialSSH is the dialFunc of Go's SSH client.
func (server *target) dialSSH(c *client, name, command string) error {
	conn, err := ssh.Dial("tcp", server.address, sshtest.Config(name))
	if err != nil {
		return err
	}
	c.hangUp = func() { conn.Close() }

	session, err := conn.NewSession()
	if err != nil {
		return err
	}
	keyboard, err := session.StdinPipe()
	if err != nil {
		return err
	}
	output, err := session.StdoutPipe()
	if err != nil {
		return err
	}
	c.attachTerminal(keyboard, output)

	if err := session.RequestPty(terminalName, screenHeight, screenWidth, nil); err != nil {
		return err
	}
	return session.Start(command)
}

func (c *client) attachTerminal(keyboard io.Writer, output io.Reader) {
	c.press = func(key string) { _, _ = io.WriteString(keyboard, key) }
	go c.readTerminal(output)
}

func (c *client) readTerminal(output io.Reader) {
	defer close(c.sighted)
	var terminal terminalReader
	buffer := make([]byte, 32<<10)
	for {
		n, err := output.Read(buffer)
		if err != nil {
			return
		}
		now := time.Now()
		c.bytesReceived.Add(int64(n))
		if bytes.Contains(buffer[:n], []byte(lastQuestion)) {
			c.press(terminalAnswers)
		}
		c.see(terminal.read(buffer[:n]), now)
	}
}
