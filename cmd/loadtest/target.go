package main

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"net"
	"net/http"
	"net/http/pprof"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus/promhttp"

	"play.example/warren/internal/sshtest"
)

// target is a server under test.
type target struct {
	name, address string
	metrics       string // a URL's root, or empty
	echo          bool
	stop          func()
}

// announcement is the part of a server's JSON log that says where it listens.
type announcement struct {
	Address string `json:"address"`
	URL     string `json:"url"`
}

func (t *test) startWarren(ctx context.Context) (*target, error) {
	if t.Address != "" {
		srv := &target{name: "warren", address: t.Address, stop: func() {}}
		if t.Metrics != "" {
			srv.metrics = "http://" + t.Metrics
		}
		return srv, nil
	}
	if t.Binary == "" {
		t.Binary = filepath.Join(t.scratch, "warren.exe")
		if out, err := exec.CommandContext(ctx, "go", "build", "-o", t.Binary, "play.example/warren/cmd/sshd").CombinedOutput(); err != nil {
			return nil, fmt.Errorf("cannot build the server; run this in its checkout, or give --binary: %s", out)
		}
	}
	return spawn(ctx, &target{name: "warren"}, t.Binary, "--listen=127.0.0.1:0", "--metrics-listen=127.0.0.1:0", "--log-format=json",
		"--data="+t.scratch, "--max-sessions=0", "--max-sessions-per-ip=0")
}

func (*test) startEcho(ctx context.Context) (*target, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	return spawn(ctx, &target{name: "echo", echo: true}, self, "echo")
}

func spawn(ctx context.Context, srv *target, program string, args ...string) (*target, error) {
	cmd := exec.CommandContext(ctx, program, args...)
	logged, err := cmd.StderrPipe()
	if err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	srv.stop = func() { _, _ = cmd.Process.Kill(), cmd.Wait() }
	last := ""
	for lines := bufio.NewScanner(logged); lines.Scan(); {
		var a announcement
		if last = lines.Text(); json.Unmarshal(lines.Bytes(), &a) == nil && a.URL != "" {
			srv.metrics = strings.TrimSuffix(a.URL, "/metrics")
		}
		if srv.address = a.Address; a.Address != "" {
			go func() { _, _ = io.Copy(io.Discard, logged) }()
			return srv, nil
		}
	}
	srv.stop()
	return nil, fmt.Errorf("%s did not start: %s", srv.name, last)
}

func serveEcho() error {
	ssh, errSSH := net.Listen("tcp", "127.0.0.1:0")
	web, errWeb := net.Listen("tcp", "127.0.0.1:0")
	if err := errors.Join(errSSH, errWeb); err != nil {
		return err
	}
	mux := http.NewServeMux()
	mux.Handle("/metrics", promhttp.Handler())
	mux.HandleFunc("/debug/pprof/", pprof.Index)
	go sshtest.ServeEcho(ssh)
	if err := json.NewEncoder(os.Stderr).Encode(announcement{ssh.Addr().String(), "http://" + web.Addr().String()}); err != nil {
		return err
	}
	return (&http.Server{Handler: mux, ReadHeaderTimeout: time.Minute}).Serve(web)
}

func (srv *target) get(path string) []byte {
	if srv.metrics == "" {
		return nil
	}
	response, err := (&http.Client{Timeout: time.Hour}).Get(srv.metrics + path)
	if err != nil {
		return nil
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(response.Body) // what is missing shows as NaN
	return body
}

// reading is a server's own account of itself. A figure that it did not give is NaN.
type reading struct {
	at                                       time.Time
	cpu, rss, heap, stacks, goroutines, runs float64
}

func (srv *target) read() reading {
	text := string(srv.get("/metrics"))
	figure := func(name string) float64 {
		_, rest, _ := strings.Cut(text, "\n"+name+" ")
		value, _, _ := strings.Cut(rest, "\n")
		if f, err := strconv.ParseFloat(value, 64); err == nil {
			return f
		}
		return math.NaN()
	}
	return reading{
		time.Now(), figure("process_cpu_seconds_total"), figure("process_resident_memory_bytes"), figure("go_memstats_heap_alloc_bytes"),
		figure("go_memstats_stack_inuse_bytes"), figure("go_goroutines"), figure("warren_runs"),
	}
}

// readLive collects garbage first, so that heap is what is in use.
func (srv *target) readLive() reading {
	srv.get("/debug/pprof/heap?gc=1")
	return srv.read()
}
