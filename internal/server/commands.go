package server

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"charm.land/ssh"

	"play.example/warren/internal/command"
	"play.example/warren/internal/room"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/term"
	"play.example/warren/keys"
	"play.example/warren/session"
)

// runCommand stands where Wish's bubbletea middleware would. That one ends its
// program only with the connection, and spins once the channel has closed.
func (s *Server) runCommand(next ssh.Handler) ssh.Handler {
	return func(sess ssh.Session) {
		v := sess.(*visit)
		c, err := command.Parse(s.Scores.Games, v.RawCommand())
		verb := string(cmp.Or(c.Verb, "menu"))
		if v.err = err; err != nil {
			verb = "invalid"
		}
		s.metrics.commands.WithLabelValues(verb).Inc()
		s.Log.Info("came", "visit", v.id, "login", v.conn.player.Login, "key", v.conn.player.Key, "from", v.conn.addr.String(), "command", verb)
		if err == nil {
			v.err = s.run(v, c)
		}
		next(sess)
	}
}

func (s *Server) run(v *visit, c command.Command) error {
	_, _, terminal := v.Pty()
	address := s.Address(v.LocalAddr())
	switch {
	case c.Verb == command.Help:
		return v.print(command.HelpText(s.Scores.Games, address))
	case c.Verb == command.Whoami:
		return s.whoami(v, c.JSON)
	case c.Verb == command.Print:
		return s.printBoard(v, c)
	case c.Verb == command.Plain:
		return s.playPlain(v, c)
	case c.Verb == command.Admin:
		return s.admin(v, c.Rest)
	case c.Verb == command.Leaderboard && (c.JSON || !terminal):
		return s.printLeaderboard(v, c)
	case !terminal:
		line := address.Line(strings.TrimSpace(v.RawCommand()))
		if c.Verb == command.Menu {
			line = strings.Replace(line, "ssh", "ssh -t", 1)
		}
		return fmt.Errorf("that needs a terminal. Use: %s", line)
	}
	return s.show(v, c)
}

func (s *Server) show(v *visit, c command.Command) error {
	pty, _, _ := v.Pty()
	profile := term.Profile(pty.Term, v.Environ())
	model, err := session.New(session.Config{
		Lobby: s.lobby, Scores: s.Scores, Address: s.Address(v.LocalAddr()),
		Player: v.conn.player, Origin: v.conn.origin, Profile: profile, IdleTimeout: s.IdleTimeout,
		Muted: func() bool { return s.access.Load().penalises(scores.Mute, v.conn.player.Key, v.conn.addr) },
	}, c)
	if err != nil {
		return err
	}
	v.model.Store(model)
	err = term.Run(v.channel.life, term.Terminal{In: v, Out: v.channel.watch(v.channel.raw), Window: &v.channel.window, Profile: profile}, model)
	if parting := model.Close(); parting != "" {
		return cmp.Or(err, v.print(parting))
	}
	return err
}

// Without this, a change to Lines would only make every frame slower.
var _ term.Liner = (*session.Model)(nil)

func (v *visit) print(s string) error {
	_, err := io.WriteString(v.out, s)
	return err
}

func (s *Server) whoami(v *visit, asJSON bool) error {
	p := v.conn.player
	name := s.Scores.Name(p)
	switch {
	case asJSON:
		return json.NewEncoder(v.out).Encode(struct {
			Name        string           `json:"name"`
			Guest       bool             `json:"guest"`
			Fingerprint keys.Fingerprint `json:"fingerprint"`
		}{name, p.Guest(), p.Key})
	case p.Guest():
		return v.print(name + ", a guest. For a rating and a daily rank, make a key with: ssh-keygen -t ed25519\n")
	}
	return v.print(fmt.Sprintf("%s, with the key %s\n", name, p.Key))
}

func (s *Server) printBoard(v *visit, c command.Command) error {
	seed := cmp.Or(c.Seed, room.PickSeed())
	board, err := s.lobby.Deal(v.conn.origin, c.Rules, seed)
	switch {
	case err != nil:
		return err
	case c.JSON:
		return json.NewEncoder(v.out).Encode(board)
	case c.Seed == "":
		return v.print(board.Print(c.Solve) + "seed " + string(seed) + "\n")
	}
	return v.print(board.Print(c.Solve))
}
