package sshtest

import (
	"io"
	"net"

	"golang.org/x/crypto/ssh"
)

// Greeting is the echo server's first screen.
const Greeting = "echo"

// ServeEcho is the floor that Warren is measured against: an SSH server with the
// same library and key type that only sends back what it gets. It returns when
// the listener closes.
func ServeEcho(l net.Listener) {
	acceptAnyKey := func(ssh.ConnMetadata, ssh.PublicKey) (*ssh.Permissions, error) {
		return &ssh.Permissions{}, nil
	}
	config := &ssh.ServerConfig{PublicKeyCallback: acceptAnyKey}
	config.AddHostKey(Key("echo"))
	for {
		socket, err := l.Accept()
		if err != nil {
			return
		}
		go serveEchoConnection(socket, config)
	}
}

func serveEchoConnection(socket net.Conn, config *ssh.ServerConfig) {
	defer socket.Close()
	_, offers, requests, err := ssh.NewServerConn(socket, config)
	if err != nil {
		return
	}
	go ssh.DiscardRequests(requests)
	for offer := range offers {
		if channel, requests, err := offer.Accept(); err == nil {
			go echo(channel, requests)
		}
	}
}

// echo ignores errors, which only mean that the client has gone.
func echo(channel ssh.Channel, requests <-chan *ssh.Request) {
	for req := range requests {
		_ = req.Reply(true, nil)
		if req.Type == "shell" || req.Type == "exec" {
			go func() {
				defer channel.Close()
				_, _ = io.WriteString(channel, Greeting)
				_, _ = io.CopyBuffer(channel, channel, make([]byte, 256))
			}()
		}
	}
}
