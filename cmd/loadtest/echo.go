package main

import (
	"context"
	"encoding/json"
	"net"
	"net/http"
	"net/http/pprof"
	"os"
	"os/exec"
	"time"

	"github.com/prometheus/client_golang/prometheus/promhttp"

	"play.example/warren/internal/sshtest"
)

// echoCommand, given in place of a scenario, makes this program the echo server.
const echoCommand = "echo"

// startEcho runs this program again, so that the echo server has a process of its own as Warren does.
func startEcho(ctx context.Context) (*target, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	server, err := startProcess("echo", exec.CommandContext(ctx, self, echoCommand))
	if err != nil {
		return nil, err
	}
	server.isEcho = true
	return server, nil
}

// serveEcho serves SSH and metrics on loopback, and logs where in the way that Warren does.
func serveEcho() error {
	sshListener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	go sshtest.ServeEcho(sshListener)

	webListener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	listening := logLine{Address: sshListener.Addr().String(), MetricsURL: "http://" + webListener.Addr().String()}
	if err := json.NewEncoder(os.Stderr).Encode(listening); err != nil {
		return err
	}

	routes := http.NewServeMux()
	routes.Handle("/metrics", promhttp.Handler())
	routes.HandleFunc("/debug/pprof/", pprof.Index)
	web := &http.Server{Handler: routes, ReadHeaderTimeout: time.Minute}
	return web.Serve(webListener)
}
