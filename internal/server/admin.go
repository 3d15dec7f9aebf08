package server

import (
	"cmp"
	"errors"
	"fmt"
	"net/netip"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/text"
	"play.example/warren/keys"
)

type adminCommand struct {
	name, argument, does string
	run                  func(s *Server, v *visit, argument string) (string, error)
}

var adminCommands = []adminCommand{
	{"who", "", "list who is on", (*Server).who},
	{"kick", "WHO", "disconnect", (*Server).kick},
	{"ban", "WHO", "disconnect and keep out", sanctioner(scores.Ban, true)},
	{"unban", "WHO", "lift a ban", sanctioner(scores.Ban, false)},
	{"mute", "WHO", "stop from chatting and renaming", sanctioner(scores.Mute, true)},
	{"unmute", "WHO", "lift a mute", sanctioner(scores.Mute, false)},
	{"bans", "", "list bans and mutes", (*Server).bans},
	{"runs", "NAME", "list a player's runs", (*Server).runs},
	{"remove", "ID", "remove a run from every board", (*Server).remove},
	{"announce", "TEXT", "show a line on every screen", (*Server).broadcast},
	{"backup", "", "write a copy of the store to standard output", (*Server).backup},
}

func adminUsage() string {
	var out strings.Builder
	for _, c := range adminCommands {
		fmt.Fprintf(&out, "admin %-14s %s\n", c.name+" "+c.argument, c.does)
	}
	return out.String() + "WHO is a number from admin who, a name, a key's fingerprint, or an address or CIDR.\n"
}

func (s *Server) admin(v *visit, line string) error {
	if !s.isAdmin(v.conn) {
		return errors.New("admin commands need a key from the server's --admin-keys file. See which key you used with: whoami")
	}
	name, argument, _ := strings.Cut(text.Clean(line), " ")
	if n := len(argument); n > 1 && argument[0] == argument[n-1] && strings.ContainsAny(argument[:1], `"'`) {
		argument = argument[1 : n-1]
	}
	i := slices.IndexFunc(adminCommands, func(c adminCommand) bool { return strings.EqualFold(c.name, name) })
	switch {
	case name == "" || name == "help" || name == "--help":
		return v.print(adminUsage())
	case i < 0:
		return fmt.Errorf("no admin command %q: list them with: admin help", name)
	case (argument == "") != (adminCommands[i].argument == ""):
		return fmt.Errorf("usage: admin %s %s", adminCommands[i].name, adminCommands[i].argument)
	}
	s.Log.Warn("admin", "key", v.conn.player.Key, "command", adminCommands[i].name, "argument", argument)
	out, err := adminCommands[i].run(s, v, argument)
	return errors.Join(err, v.print(out))
}

func (s *Server) who(*visit, string) (string, error) {
	const row = "%6v  %s%8s  %-15s  %s\n"
	var out strings.Builder
	fmt.Fprintf(&out, row, "number", column("name"), "time", "address", "key")
	for _, v := range s.listVisits() {
		key := string(v.conn.player.Key)
		if key == "" {
			key = "guest"
		}
		fmt.Fprintf(&out, row, v.id, column(s.nameOf(v)), text.Clock(time.Since(v.began)), v.conn.addr, key)
	}
	return out.String(), nil
}

var fingerprint = regexp.MustCompile(`^SHA256:[A-Za-z0-9+/]{43}$`)

// target is a key or, failing that, addresses.
type target struct {
	key     keys.Fingerprint
	network netip.Prefix
	visit   *visit // if one was named
}

func (t target) String() string {
	if t.key != "" {
		return string(t.key)
	}
	return t.network.String()
}

func (t target) covers(c *conn) bool {
	return t.key != "" && t.key == c.player.Key || t.key == "" && t.network.Contains(c.addr)
}

func (s *Server) resolve(who string) (target, error) {
	if fingerprint.MatchString(who) {
		return target{key: keys.Fingerprint(who)}, nil
	}
	if addr, err := netip.ParseAddr(who); err == nil {
		return target{network: network(addr.Unmap().WithZone(""))}, nil
	}
	if n, err := netip.ParsePrefix(who); err == nil {
		return target{network: n.Masked()}, nil
	}
	visits := s.listVisits()
	if i := slices.IndexFunc(visits, func(v *visit) bool { return strconv.Itoa(v.id) == who }); i >= 0 {
		return target{visits[i].conn.player.Key, network(visits[i].conn.addr), visits[i]}, nil
	}
	if key, held := s.Scores.Holder(who); held {
		return target{key: key}, nil
	}
	// A shell expands a leading ~, so a guest may be named without it.
	visits = slices.DeleteFunc(visits, func(v *visit) bool {
		return text.Fold(strings.TrimPrefix(s.nameOf(v), "~")) != text.Fold(strings.TrimPrefix(who, "~"))
	})
	if len(visits) == 0 {
		return target{}, fmt.Errorf("nobody is %q: give a number from admin who, a name, a fingerprint or an address", who)
	}
	first := visits[0].conn
	if slices.ContainsFunc(visits, func(v *visit) bool { return v.conn.player.ID != first.player.ID }) {
		return target{}, fmt.Errorf("several players are %q: give a number from admin who", who)
	}
	t := target{key: first.player.Key, network: network(first.addr)}
	if first.player.Guest() {
		t.visit = visits[0]
	}
	return t, nil
}

var errKicked = errors.New("an admin has disconnected you")

func (s *Server) kick(admin *visit, who string) (string, error) {
	t, err := s.resolve(who)
	if err != nil {
		return "", err
	}
	kicked := 0
	for _, v := range s.listVisits() {
		if v != admin && (v == t.visit || t.visit == nil && t.covers(v.conn)) {
			s.sendAway(v, errKicked)
			kicked++
		}
	}
	return fmt.Sprintf("kicked %d\n", kicked), nil
}

func sanctioner(p scores.Penalty, on bool) func(*Server, *visit, string) (string, error) {
	return func(s *Server, admin *visit, who string) (string, error) {
		t, err := s.resolve(who)
		sanction := scores.Sanction{Penalty: p, Target: t.String()}
		switch {
		case err != nil:
			return "", err
		case on && p == scores.Ban && t.covers(admin.conn):
			return "", fmt.Errorf("banning %s would lock you out too: kick instead, or ban from elsewhere", t)
		case !on && !slices.Contains(s.Scores.Sanctions(), sanction):
			return "", fmt.Errorf("%s has no %s: list them with: admin bans", t, p)
		}
		err = s.Scores.SetSanction(sanction, on)
		if s.applySanctions(); on {
			return fmt.Sprintf("%s on %s\n", p, t), err
		}
		return fmt.Sprintf("lifted the %s on %s\n", p, t), err
	}
}

func (s *Server) bans(*visit, string) (string, error) {
	var out strings.Builder
	for _, sanction := range s.Scores.Sanctions() {
		fmt.Fprintf(&out, "%-4s %s\n", sanction.Penalty, sanction.Target)
	}
	return cmp.Or(out.String(), "nobody is banned or muted\n"), nil
}

func (s *Server) runs(_ *visit, name string) (string, error) {
	var out strings.Builder
	for _, r := range s.Scores.RunsOf(name) {
		if r.State == games.Won {
			fmt.Fprintf(&out, "%s  %s  %10s  %s\n", r.ID, r.Began.UTC().Format(time.DateTime), text.Time(r.Time), r.Board.Name())
		}
	}
	if out.Len() == 0 {
		return "", fmt.Errorf("%q has no finished runs: give the name as the leaderboard shows it", name)
	}
	return out.String(), nil
}

func (s *Server) remove(_ *visit, run string) (string, error) {
	id, err := scores.ParseRunID(run)
	if err == nil {
		err = s.Scores.Remove(id)
	}
	if err != nil {
		return "", err
	}
	return "removed\n", nil
}

func (s *Server) broadcast(_ *visit, words string) (string, error) {
	const most = 150
	if len([]rune(words)) > most {
		return "", fmt.Errorf("an announcement has at most %d characters", most)
	}
	screens := s.screens()
	for _, screen := range screens {
		screen.Announce(words)
	}
	return fmt.Sprintf("shown to %d\n", len(screens)), nil
}

func (s *Server) backup(v *visit, _ string) (string, error) {
	if _, _, terminal := v.Pty(); terminal {
		return "", errors.New("a terminal would corrupt the backup: leave out -t, and redirect the output to a file")
	}
	return "", s.Scores.Backup(v.out)
}
