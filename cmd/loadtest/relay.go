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

// relayCommand, given in place of a scenario, makes this program the relay server.
const relayCommand = "relay"

// startRelay runs this program again, so that the relay server has a process of its own as Warren does.
func startRelay(ctx context.Context) (*target, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	server, err := startProcess("relay", exec.CommandContext(ctx, self, relayCommand))
	if err != nil {
		return nil, err
	}
	server.isRelay = true
	return server, nil
}

// serveRelay serves SSH and metrics on loopback, and logs where in the way that Warren does.
func serveRelay() error {
	sshListener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	go sshtest.ServeRelay(sshListener)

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
