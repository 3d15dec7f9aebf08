package server

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/players"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/text"
)

type adminCommand struct {
	name, argument, does string
	run                  func(s *Server, v *visit, argument string) (string, error)
}

var adminCommands = []adminCommand{
	{name: "who", does: "list who is on", run: (*Server).who},
	{name: "kick", argument: "WHO", does: "disconnect", run: (*Server).kick},
	{name: "ban", argument: "WHO", does: "disconnect and keep out", run: imposer(players.Ban)},
	{name: "unban", argument: "WHO", does: "lift a ban", run: lifter(players.Ban)},
	{name: "mute", argument: "WHO", does: "stop from chatting and renaming", run: imposer(players.Mute)},
	{name: "unmute", argument: "WHO", does: "lift a mute", run: lifter(players.Mute)},
	{name: "bans", does: "list bans and mutes", run: (*Server).bans},
	{name: "runs", argument: "NAME", does: "list a player's runs", run: (*Server).runs},
	{name: "remove", argument: "ID", does: "remove a run from every board", run: (*Server).remove},
	{name: "announce", argument: "TEXT", does: "show a line on every screen", run: (*Server).broadcast},
	{name: "backup", does: "write a copy of the store to standard output", run: (*Server).backup},
}

func adminUsage() string {
	var out strings.Builder
	for _, c := range adminCommands {
		fmt.Fprintf(&out, "admin %-14s %s\n", c.name+" "+c.argument, c.does)
	}
	return out.String() + "WHO is a number from admin who, a name, a key's fingerprint, or an address or CIDR.\n" +
		"A number or a name is that one player. An address is everybody who comes from it.\n"
}

func (s *Server) admin(v *visit, line string) error {
	if !s.isAdmin(v.conn) {
		return errors.New("admin commands need a key from the server's --admin-keys file. " +
			"See which key you used with: whoami")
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

func (s *Server) runs(_ *visit, name string) (string, error) {
	var out strings.Builder
	for _, r := range s.Scores.RunsOf(name) {
		if r.State == games.Won {
			fmt.Fprintf(&out, "%s  %s  %10s  %s\n",
				r.ID, r.Began.UTC().Format(time.DateTime), text.Time(r.Time), r.Leaderboard.Name())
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
