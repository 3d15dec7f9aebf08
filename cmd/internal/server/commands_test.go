package server

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	gossh "golang.org/x/crypto/ssh"

	"play.example/warren/internal/scores"
	"play.example/warren/internal/sshtest"
)

func TestTheJSONHasItsPromisedFields(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	for command, want := range map[string]string{
		"maze print --seed X --size 2x2 --json": `^\{"seed":"x","width":2,"height":2,"rows":\["#####","#S. ?#","#...#","#..E#","#####"\],"solution":"[UDLR]{2}"\}`,
		"mines print --seed x --level expert --json": `^\{"seed":"x","width":30,"height":16,"mines":99,"rows":\[("[.*]{30}",?){16}\],` +
			`"start":\{"row":\d+,"col":\d+\},"bbbv":\d{3}\}`,
		"leaderboard mines/evil --json": `^\{"board":"mines/evil","total":0,"entries":\[\]\}`,
		"whoami --json":                 `^\{"name":"ana","guest":false,"fingerprint":"` + regexp.QuoteMeta(gossh.FingerprintSHA256(sshtest.Key("ana").PublicKey())),
		"maze print --solve":            `(?s)^#{53}\n#S.*\.\.\..*\nseed \w{13}\n$`,
		"leaderboard":                   "^maze/medium\nNo results yet",
		"help":                          "race mines",
	} {
		if out := srv.Dial("ana").Run(command); out.Status != 0 || !regexp.MustCompile(want).MatchString(out.Stdout) {
			t.Errorf("%s: %+v", command, out)
		}
	}
	contains(t, srv.Dial("~ben").Run("whoami --json").Stdout, `"name":"~ben","guest":true`)
}

func TestAMistakeGetsItsCauseOnStderr(t *testing.T) {
	t.Parallel()
	c := startServer(t, func(s *Server) { s.Public.Host, s.Public.Port = "play.example", 2222 }).Dial("ana")
	for command, want := range map[string]string{
		"": "Use: ssh -t play.example -p 2222\n", "race maze": "Use: ssh -t play.example -p 2222 race maze\n", "cat /etc/passwd": "no command",
		"mines print --level 30x16/400": "try 30x16/96", "maze --\x1b[2J": "unknown flag: --[2J", "admin who": "--admin-keys",
	} {
		fails(t, c.Run(command), want)
	}
	lost := c.Open("join K7QPX")
	if lost.WaitFor(`no room "K7QPX"`); lost.Exit() != 1 {
		t.Error("a missing room had status 0")
	}
}

func TestPlainMinesweeperPlaysByLines(t *testing.T) {
	t.Parallel()
	c := startServer(t).Dial("~ben")
	var f field
	must(t, json.Unmarshal([]byte(c.Run("mines print --seed x --json").Stdout), &f))
	moves := map[rune][]string{'.': {"what\r\n", strings.Repeat("9", 5000) + "\n"}}
	for y, row := range f.Rows {
		for x, cell := range row {
			moves[cell] = append(moves[cell], fmt.Sprintf("%d, %d%s", y, x, []string{"\r\n", "\n", "\r"}[x%3]))
		}
	}
	won, lost, cut := c.Run("mines plain --seed x", moves['.']...), c.Run("mines plain --seed x", strings.TrimSpace(moves['*'][0])), c.Run("mines plain")
	if strings.Count(won.Stdout, "not a move") != 2 || !strings.HasSuffix(won.Stdout, "You win!\n") ||
		!strings.HasSuffix(lost.Stdout, "You hit a mine.\n") || won.Status|lost.Status|cut.Status != 0 {
		t.Errorf("%+v\n%+v\n%+v", won, lost, cut)
	}
	typed := c.Open("mines plain --seed x")
	typed.WaitFor("Start at")
	typed.Press("9", "backspace", strings.TrimSpace(moves['*'][0]), "enter")
	typed.WaitFor("You hit a mine")
}

func TestAdminsModerate(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	root, eve, guest := srv.Dial("root"), srv.Connect("eve", "race maze --room den"), srv.Connect("~mal", "")
	eve.WaitFor("Room den")
	guest.WaitFor("Quick match")
	contains(t, root.Run("admin who").Stdout, "~mal")
	contains(t, root.Run("admin announce 'back \x1b[5min 5'").Stdout, "shown to 2")
	guest.WaitFor("back [5min 5")

	root.Run("admin mute eve")
	eve.Press("c", "spam", "enter")
	eve.WaitFor("An admin has muted you")
	root.Run("admin unmute eve")
	eve.Press("enter")
	eve.WaitFor("eve: spam")

	fails(t, root.Run("admin ban 127.0.0.1"), "lock you out")
	root.Run("admin kick mal")
	guest.Exit()
	guest.WaitFor("an admin has disconnected you")

	key := strings.Fields(root.Run("admin ban eve").Stdout)[2]
	eve.Exit()
	fails(t, srv.Dial("eve").Run("whoami"), "banned")
	if rooms, _ := srv.lobby.Size(); rooms != 0 || root.Run("admin bans").Stdout != "ban  "+key+"\n" {
		t.Errorf("%d rooms are left", rooms)
	}
	root.Run("admin unban " + key)
	contains(t, srv.Dial("eve").Run("whoami").Stdout, "eve")
	fails(t, root.Run("admin unban "+key), "has no ban")
	fails(t, root.Run("admin kick"), "usage: admin kick WHO")
}

func TestABackupRestoresTheBoardAndARunCanBeRemoved(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	root, ana := srv.Dial("root"), srv.Connect("ana", "maze --size small")
	ana.Solve()
	ana.WaitFor("New record!")
	want := root.Run("leaderboard maze/small --json").Stdout

	config := srv.Scores.Config
	config.Dir, config.Persist = t.TempDir(), true
	must(t, os.WriteFile(filepath.Join(config.Dir, scores.FileName), []byte(root.Run("admin backup").Stdout), 0o600))
	restored, err := scores.Open(config)
	must(t, err)
	t.Cleanup(func() { restored.Close() })
	if got := startServer(t, func(s *Server) { s.Scores = restored }).Dial("root").Run("leaderboard maze/small --json").Stdout; got != want {
		t.Errorf("restored %s; want %s", got, want)
	}
	root.Run("admin remove " + strings.Fields(root.Run("admin runs ana").Stdout)[0])
	if left := srv.board("root", "maze/small").Entries; len(left) != 0 {
		t.Errorf("%+v is left", left)
	}
}

func TestAFriendsOnlyServerFollowsItsKeyFile(t *testing.T) {
	t.Parallel()
	friends := keyFile(t, filepath.Join(t.TempDir(), "friends"), "ana")
	srv := startServer(t, func(s *Server) { s.AllowKeys = friends })
	must(t, srv.Reload())
	fails(t, srv.Dial("~ben").Run("whoami"), "friends only")
	fails(t, srv.Dial("ben").Run("whoami"), "friends only")
	config := sshtest.Config("ana")
	config.Auth = []gossh.AuthMethod{gossh.PublicKeys(sshtest.Key("work"), sshtest.Key("ana"))}
	c, err := sshtest.Over(t, srv.socket(), config)
	must(t, err)
	ana := c.Open("")
	ana.WaitFor("Quick match")

	must(t, os.WriteFile(friends, []byte("# ok\nnonsense"), 0o600))
	contains(t, fmt.Sprint(srv.Reload()), "line 2")
	contains(t, srv.Dial("ana").Run("whoami").Stdout, "ana")
	keyFile(t, friends, "ben")
	must(t, srv.Reload())
	contains(t, srv.Dial("ben").Run("whoami").Stdout, "ben")
	ana.WaitFor("friends only")
}

func TestAProxyHeaderIsBelievedOnlyFromAProxy(t *testing.T) {
	t.Parallel()
	through := func(srv *testServer, from, name string) (*sshtest.Client, error) {
		socket := srv.socket()
		_, _ = io.WriteString(socket, "PROXY TCP6 "+from+" 2001:db8::1 5555 22\r\n")
		return sshtest.Over(t, socket, sshtest.Config(name))
	}
	srv := startServer(t, func(s *Server) {
		s.Proxies, s.MaxSessionsPerIP = []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")}, 1
	})
	root, err := through(srv, "2001:db8:a::7", "root")
	must(t, err)
	contains(t, root.Run("admin who").Stdout, "2001:db8:a::7")
	_, err = through(srv, "2001:db8:a::8", "ana")
	contains(t, fmt.Sprint(err), "too many connections from your address")
	root.Run("admin ban 2001:db8:b::1")
	_, err = through(srv, "2001:db8:b::2", "ana")
	contains(t, fmt.Sprint(err), "banned")
	if _, err := sshtest.Over(t, srv.socket(), sshtest.Config("ana")); err == nil {
		t.Error("a proxy's address got in without a header")
	}

	// SSH may take the header for a stray line or for a bad greeting, but never for an address.
	direct := startServer(t)
	direct.Dial("root").Run("admin ban 2001:db8:a::7")
	if _, err := through(direct, "2001:db8:a::7", "ana"); strings.Contains(fmt.Sprint(err), "banned") {
		t.Error("a header from no proxy was believed")
	}
}

func TestOperatorsCanObserve(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	srv.Connect("ana", "maze").Route()
	get := func(path string) string {
		w := httptest.NewRecorder()
		srv.Observer().ServeHTTP(w, httptest.NewRequest(http.MethodGet, path, nil))
		return fmt.Sprint(w.Code, " ", w.Body)
	}
	contains(t, get("/metrics"), "warren_rounds 1\n")
	contains(t, get("/metrics"), `warren_commands_total{command="solo"} 1`)
	contains(t, get("/debug/pprof/goroutine?debug=1"), "goroutine profile")
	contains(t, get("/healthz"), "200 ok")
	must(t, Probe(srv.address))
	srv.stop()
	<-srv.stopped
	contains(t, get("/healthz"), "503")
}

func TestTheDocsHaveEveryAdminCommandAndMetric(t *testing.T) {
	t.Parallel()
	page, err := os.ReadFile("../../docs/hosting.md")
	must(t, err)
	for _, c := range adminCommands {
		contains(t, string(page), "| `"+strings.TrimSpace("admin "+c.name+" "+c.argument)+"` |")
	}
	if documented := strings.Count(string(page), "\n| `admin "); documented != len(adminCommands) {
		t.Errorf("the docs have %d admin commands", documented)
	}
	families, err := startServer(t).metrics.registry.Gather()
	must(t, err)
	if len(families) == 0 {
		t.Fatal("there are no metrics")
	}
	for _, f := range families {
		if strings.HasPrefix(f.GetName(), "warren_") {
			contains(t, string(page), "`"+f.GetName()+"`")
		}
	}
}

func TestTheCountersExistBeforeTheirFirstUse(t *testing.T) {
	t.Parallel()
	w := httptest.NewRecorder()
	startServer(t).Observer().ServeHTTP(w, httptest.NewRequest(http.MethodGet, "/metrics", nil))
	contains(t, w.Body.String(), `warren_commands_total{command="menu"} 0`)
	contains(t, w.Body.String(), `warren_refusals_total{reason="full"} 0`)
}

func TestPastedLinesArePlayed(t *testing.T) {
	t.Parallel()
	c := startServer(t).Dial("~ben")
	for _, end := range []string{"\r", "\n", "\r\n"} {
		paste := "\x1b[200~f 0 0" + end + "f 0 1" + end + "f 0 2" + end + "\x1b[201~"
		piped := c.Run("mines plain --classic", paste).Stdout
		if !strings.HasSuffix(piped, "Mines left: 7\n") {
			t.Errorf("with %q and no terminal:\n%s", end, piped)
		}

		typed := c.Open("mines plain --classic")
		typed.Press(paste, "f 0 3", "enter")
		typed.WaitFor("Mines left: 6")
	}
}

func TestMoshIsToldToUsePlainSSH(t *testing.T) {
	t.Parallel()
	mosh := startServer(t).Connect("ana", "mosh-server 'new' '-c' '256'")
	mosh.WaitFor("mosh cannot work here", "ssh localhost -p")
}
