package server_test

import (
	"os"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"
)

func TestOperatorsSeeMetricsAndProfiles(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		srv.Connect("ana", "maze").Route()

		wantText(t, srv.Get("/metrics"), "warren_rounds 1\n")
		wantText(t, srv.Get("/metrics"), `warren_commands_total{command="solo"} 1`)
		wantText(t, srv.Get("/debug/pprof/goroutine?debug=1"), "goroutine profile")
	})
}

func TestTheCountersExistBeforeTheirFirstUse(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		page := startServer(t).Get("/metrics")
		wantText(t, page, `warren_commands_total{command="menu"} 0`)
		wantText(t, page, `warren_refusals_total{reason="full"} 0`)
	})
}

func TestTheServerIsHealthyUntilItStops(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		wantText(t, srv.Get("/healthz"), "200 ok")

		srv.Stop()
		<-srv.Stopped
		wantText(t, srv.Get("/healthz"), "503")
	})
}

func TestTheDocsHaveEveryMetric(t *testing.T) {
	page, err := os.ReadFile("../../../docs/hosting.md")
	must(t, err)
	metrics := regexp.MustCompile(`(?m)^# TYPE (warren_\w+)`).FindAllStringSubmatch(startServer(t).Get("/metrics"), -1)
	if len(metrics) == 0 {
		t.Fatal("there are no metrics")
	}
	for _, metric := range metrics {
		if !strings.Contains(string(page), "`"+metric[1]+"`") {
			t.Errorf("the docs do not have %s", metric[1])
		}
	}
}
