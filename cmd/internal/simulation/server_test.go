package simulation

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"charm.land/log/v2"
	"golang.org/x/crypto/ssh"

	"play.example/warren/cmd/internal/server"
	"play.example/warren/cmd/internal/server/admission"
	"play.example/warren/cmd/internal/server/visit"
	"play.example/warren/internal/archive"
	"play.example/warren/internal/limits"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/sshtest"
	"play.example/warren/internal/store"
	"play.example/warren/keys"
	"play.example/warren/session"
)

// process is one run of the server.
type process struct {
	core       *server.Server
	kept       *archive.Archive
	diskIsFull atomic.Bool
	dir        string
	log        lockedLog

	stopServing func()
	stopped     chan struct{}
}

type lockedLog struct {
	mu    sync.Mutex
	lines strings.Builder
}

func (l *lockedLog) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.lines.Write(p)
}

func (l *lockedLog) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.lines.String()
}

// publicKeys saves working a key out for each of many connections.
var publicKeys = map[string]ssh.PublicKey{}

func publicKey(name string) ssh.PublicKey {
	if publicKeys[name] == nil {
		publicKeys[name] = sshtest.Key(name).PublicKey()
	}
	return publicKeys[name]
}

// The budget counts real CPU time, which would make a seed depend on the machine.
var boundless = limits.Income{PerSecond: time.Hour, Saved: time.Hour}

func start(t *testing.T, dir string) *process {
	p := &process{dir: dir, stopped: make(chan struct{})}
	logger := log.NewWithOptions(&p.log, log.Options{Level: log.ErrorLevel})
	admins := filepath.Join(dir, "admins")
	sshtest.Must(t, os.WriteFile(admins, ssh.MarshalAuthorizedKey(publicKey("admin")), 0o600))

	var err error
	p.kept, err = archive.Open(archive.Config{
		Scores:  scores.Config{Games: session.Games(), Bounds: scores.DefaultBounds},
		Store:   store.Config{Dir: dir, Log: logger, Disk: p.write},
		Persist: true,
	})
	if err != nil {
		violate(theStoreOpens, "%v", err)
	}

	p.core, err = server.New(server.Config{
		Archive:   p.kept,
		Log:       logger,
		Budget:    limits.NewBudget(limits.Shares{Address: boundless, Connection: boundless, Memory: 1 << 30}),
		Admission: admission.Config{MaxSessionsPerIP: 128, AdminKeys: admins},
		Drain:     server.DefaultDrain,
	})
	sshtest.Must(t, err)

	ctx, stop := context.WithCancel(context.Background())
	p.stopServing = stop
	go func() {
		defer close(p.stopped)
		p.core.Serve(ctx)
		_ = p.kept.Close() // It fails if the disk is full, and the simulation expects that loss.
	}()
	return p
}

func (p *process) write() error {
	if p.diskIsFull.Load() {
		return syscall.ENOSPC
	}
	return nil
}

func (p *process) stop() {
	p.stopServing()
	<-p.stopped
}

// storeBytes returns what is on the disk.
func (p *process) storeBytes(t *testing.T) []byte {
	data, err := os.ReadFile(filepath.Join(p.dir, store.FileName))
	sshtest.Must(t, err)
	return data
}

// kill returns a directory that holds what a kill at this moment would leave.
func (p *process) kill(t *testing.T) (dir string) {
	dir = t.TempDir()
	sshtest.Must(t, os.WriteFile(filepath.Join(dir, store.FileName), p.storeBytes(t), 0o600))
	p.stop()
	return dir
}

// caller is what a door learns of a connection.
type caller struct {
	device device
	key    string
	// name is the one that a browser gives: in its link, or when it is asked.
	name coinedName
}

// open does what a door does for a new connection, and returns once the server has nothing more to do.
func (p *process) open(v *window, c caller, line string) {
	ctx, hangUp := context.WithCancelCause(context.Background())
	v.hangUp = hangUp
	v.ended = make(chan struct{})
	v.quit = make(chan struct{})

	go func() {
		defer close(v.ended)
		defer hangUp(io.EOF)
		client, err := p.core.Connect(v)
		if err != nil {
			return
		}
		defer client.Disconnect()
		if client.Admit(c.device.address) != nil {
			return
		}

		switch c.device.kind {
		case withKey:
			client.Identify(keys.Identify(publicKey(c.key), c.device.login))
		case guest:
			client.Identify(keys.Identify(nil, c.device.login))
		case browser:
			client.Identify(keys.IdentifyBrowser(c.key))
			answers := server.Answers{}
			if c.name != "" {
				answers[server.AskName] = string(c.name)
			}
			if question := client.Knock("", answers); question != nil {
				_ = v.SayLast("asked for " + string(question.Ask))
				return
			}
		}
		v.succeeded = client.Run(ctx, visit.Request{Line: line, Console: v}).Succeeded
	}()
	synctest.Wait()
}
