package sshtest

import (
	"io"
	"net"
	"slices"
	"sync"

	"golang.org/x/crypto/ssh"
)

// Greeting is the relay's first screen.
const Greeting = "relay"

// ServeRelay is the floor that Warren is measured against: an SSH server with the same library and key
// type that only sends each key to everyone in the room. Those who run the same command share a room.
// Whoever runs none is alone, and so gets an echo. It returns when the listener closes.
func ServeRelay(l net.Listener) {
	acceptAnyKey := func(ssh.ConnMetadata, ssh.PublicKey) (*ssh.Permissions, error) {
		return &ssh.Permissions{}, nil
	}
	r := &relay{config: &ssh.ServerConfig{PublicKeyCallback: acceptAnyKey}, rooms: map[string]*relayRoom{}}
	r.config.AddHostKey(Key("relay"))
	for {
		socket, err := l.Accept()
		if err != nil {
			return
		}
		go r.serveConnection(socket)
	}
}

// relay ignores errors, which only mean that a client has gone.
type relay struct {
	config *ssh.ServerConfig

	mu    sync.Mutex
	rooms map[string]*relayRoom
}

func (r *relay) serveConnection(socket net.Conn) {
	defer socket.Close()
	_, offers, requests, err := ssh.NewServerConn(socket, r.config)
	if err != nil {
		return
	}
	go ssh.DiscardRequests(requests)
	for offer := range offers {
		if channel, requests, err := offer.Accept(); err == nil {
			go r.serveChannel(channel, requests)
		}
	}
}

func (r *relay) serveChannel(channel ssh.Channel, requests <-chan *ssh.Request) {
	for req := range requests {
		_ = req.Reply(true, nil)
		if req.Type == "shell" || req.Type == "exec" {
			var run struct{ Command string }
			_ = ssh.Unmarshal(req.Payload, &run) // A shell has no command.
			go r.roomFor(run.Command).serve(channel)
		}
	}
}

func (r *relay) roomFor(command string) *relayRoom {
	if command == "" {
		return &relayRoom{}
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.rooms[command] == nil {
		r.rooms[command] = &relayRoom{}
	}
	return r.rooms[command]
}

type relayRoom struct {
	mu      sync.Mutex // also held while writing, since a channel takes one writer at a time
	members []ssh.Channel
}

func (room *relayRoom) serve(member ssh.Channel) {
	room.join(member)
	defer room.leave(member)
	keys := make([]byte, 256)
	for {
		n, err := member.Read(keys)
		if err != nil {
			return
		}
		room.send(member, keys[:n])
	}
}

func (room *relayRoom) join(member ssh.Channel) {
	room.mu.Lock()
	defer room.mu.Unlock()
	room.members = append(room.members, member)
	_, _ = io.WriteString(member, Greeting)
}

func (room *relayRoom) leave(member ssh.Channel) {
	room.mu.Lock()
	defer room.mu.Unlock()
	room.members = slices.DeleteFunc(room.members, func(other ssh.Channel) bool { return other == member })
	member.Close()
}

// send answers the sender first, as a game would.
func (room *relayRoom) send(sender ssh.Channel, keys []byte) {
	room.mu.Lock()
	defer room.mu.Unlock()
	_, _ = sender.Write(keys)
	for _, member := range room.members {
		if member != sender {
			_, _ = member.Write(keys)
		}
	}
}
