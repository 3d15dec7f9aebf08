package sshdoor

import (
	"play.example/warren/internal/limits"

	gossh "golang.org/x/crypto/ssh"

	"play.example/warren/internal/term"
)

const maxEnvRequests = 64 // on one channel

// terminalRequest is the payload of a pty-req (RFC 4254, section 6.2).
type terminalRequest struct {
	Term          string
	Width, Height uint32
	Rest          []byte `ssh:"rest"`
}

// resizeRequest is the payload of a window-change (RFC 4254, section 6.7).
type resizeRequest struct {
	Width, Height uint32
	Rest          []byte `ssh:"rest"`
}

// commandRequest is the payload of an exec or a subsystem (RFC 4254, section 6.5).
type commandRequest struct {
	Name string
}

// filterRequests passes Wish the requests that set a command up, and answers the rest
// itself until the channel closes. Wish's own loop blocks for good on a resize that
// nobody reads, keeps every variable, and agrees to agent forwarding.
func (ch *channel) filterRequests(requests <-chan *gossh.Request, toWish chan<- *gossh.Request) {
	ch.passSetupRequests(requests, toWish)
	close(toWish) // which ends Wish's loop, and frees its goroutine

	for req := range requests {
		if req.Type == "window-change" {
			ch.resize(req)
		} else {
			reply(req, false)
		}
	}
}

// passSetupRequests returns once it has passed on the command, or the channel has closed.
func (ch *channel) passSetupRequests(requests <-chan *gossh.Request, toWish chan<- *gossh.Request) {
	envRequests := 0
	for req := range requests {
		switch {
		case req.Type == "window-change":
			ch.resize(req)
		case req.Type == "shell" || req.Type == "exec":
			toWish <- req
			return
		case isForSFTP(req):
			// A client shows no reason for a refused subsystem, so this becomes a command that fails with one.
			req.Type = "exec"
			req.Payload = gossh.Marshal(commandRequest{Name: "sftp-server"})
			toWish <- req
			return
		case len(req.Payload) > limits.MessageBytes:
			reply(req, false)
		case req.Type == "pty-req":
			ch.passTerminal(req, toWish)
		case req.Type == "env" && envRequests < maxEnvRequests:
			envRequests++
			passVariable(req, toWish)
		default:
			reply(req, false)
		}
	}
}

// isForSFTP reports whether a request is the one that sftp sends, and that scp has sent since OpenSSH 9.
func isForSFTP(req *gossh.Request) bool {
	var subsystem commandRequest
	return req.Type == "subsystem" && gossh.Unmarshal(req.Payload, &subsystem) == nil && subsystem.Name == "sftp"
}

func (ch *channel) resize(req *gossh.Request) {
	var size resizeRequest
	if err := gossh.Unmarshal(req.Payload, &size); err != nil {
		reply(req, false)
		return
	}
	ch.window.Resize(size.Width, size.Height)
	reply(req, true)
}

func (ch *channel) passTerminal(req *gossh.Request, toWish chan<- *gossh.Request) {
	var terminal terminalRequest
	if err := gossh.Unmarshal(req.Payload, &terminal); err != nil {
		reply(req, false)
		return
	}
	ch.window.Resize(terminal.Width, terminal.Height)
	toWish <- req
}

// passVariable has Wish keep a variable that says how to draw. No other is read, so the rest are accepted and dropped.
func passVariable(req *gossh.Request, toWish chan<- *gossh.Request) {
	var variable struct{ Name, Value string }
	err := gossh.Unmarshal(req.Payload, &variable)
	if err == nil && term.ReadsVariable(variable.Name) {
		toWish <- req
	} else {
		reply(req, true)
	}
}

func reply(req *gossh.Request, accepted bool) {
	_ = req.Reply(accepted, nil) // it fails only if the channel has gone
}
