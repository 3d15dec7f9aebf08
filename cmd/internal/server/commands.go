package server

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"charm.land/ssh"

	"play.example/warren/games"
	"play.example/warren/internal/budget"
	"play.example/warren/internal/command"
	"play.example/warren/internal/room"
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
		verb := verbLabel(c.Verb)
		if err != nil {
			verb = invalidLabel
		}
		if _, ok := errors.AsType[*command.ProgramError](err); ok {
			err = fmt.Errorf("%w. To play, use plain ssh: %s", err, s.Address(v.LocalAddr()).Line(""))
		}
		s.metrics.commands.WithLabelValues(verb).Inc()
		s.Log.Info("came", "visit", v.id, "login", v.conn.player.Login, "key", v.conn.player.Key,
			"from", v.conn.addr.String(), "command", verb)

		release, refused := v.chargeStart()
		v.err = cmp.Or(refused, err)
		if refused == nil {
			defer release()
		}
		if v.err == nil {
			v.err = s.run(v, c)
		}
		next(sess)
	}
}

func (s *Server) run(v *visit, c command.Command) error {
	_, _, terminal := v.Pty()
	address := s.Address(v.LocalAddr())
	if c.Verb == command.Plain {
		return s.playPlain(v, c)
	}
	if terminal && showsScreen(c) {
		return s.show(v, c)
	}

	v.channel.input.discard()
	switch c.Verb {
	case command.Help:
		return v.print(command.HelpText(s.Scores.Games, address))
	case command.Whoami:
		return s.whoami(v, c.JSON)
	case command.Print:
		return s.printBoard(v, c)
	case command.Admin:
		return s.admin(v, c.Rest)
	case command.Leaderboard:
		return s.printLeaderboard(v, c)
	default:
		line := address.Line(strings.TrimSpace(v.RawCommand()))
		if c.Verb == command.Menu {
			line = strings.Replace(line, "ssh", "ssh -t", 1)
		}
		return fmt.Errorf("that needs a terminal. Use: %s", line)
	}
}

// showsScreen reports whether a command draws a screen, given a terminal.
func showsScreen(c command.Command) bool {
	switch c.Verb {
	case command.Help, command.Whoami, command.Print, command.Plain, command.Admin:
		return false
	default:
		return !c.JSON
	}
}

func (s *Server) show(v *visit, c command.Command) error {
	s.dropDeadScreens(v)

	pty, _, _ := v.Pty()
	profile := term.Profile(pty.Term, v.Environ())
	model, err := session.New(session.Config{
		Lobby: s.lobby, Scores: s.Scores, Address: s.Address(v.LocalAddr()),
		Player: v.conn.player, Origin: v.conn.origin, Profile: profile, IdleTimeout: s.IdleTimeout,
		Budget: v.conn.account,
		Admin:  func() bool { return s.isAdmin(v.conn) },
		Muted:  func() bool { return s.access.Load().mutes(v.conn) },
	}, c)
	if err != nil {
		return err
	}
	v.model.Store(model)
	err = term.Run(v.channel.life, term.Terminal{
		In: &v.channel.input, Out: v.channel.watch(v.channel.raw), Window: &v.channel.window,
		Profile: profile, Budget: v.conn.account,
	}, model)
	if parting := model.Close(); parting != "" {
		return cmp.Or(err, v.sayLast(parting))
	}
	return err
}

func (v *visit) print(s string) error {
	_, err := io.WriteString(v.out, s)
	return err
}

func (s *Server) whoami(v *visit, asJSON bool) error {
	p := v.conn.player
	name := s.Scores.Players.Name(p).String()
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

// deal makes a board for a text command, which waits for the budget rather than be refused.
func (s *Server) deal(v *visit, rules games.Rules, seed games.Seed) (games.Board, error) {
	for {
		if err := v.account.Wait(v.channel.life); err != nil {
			return nil, err
		}
		board, err := s.lobby.DealFor(v.account, rules, seed)
		if !errors.Is(err, budget.ErrCPU) {
			return board, err
		}
	}
}

func (s *Server) printBoard(v *visit, c command.Command) error {
	seed := cmp.Or(c.Seed, room.PickSeed())
	board, err := s.deal(v, c.Rules, seed)
	if err != nil {
		return err
	}

	var printed bytes.Buffer
	var encodeErr error
	err = v.work(func() {
		if c.JSON {
			encodeErr = json.NewEncoder(&printed).Encode(board)
			return
		}
		printed.WriteString(board.Print(c.Solve))
		if c.Seed == "" {
			fmt.Fprintln(&printed, "seed", seed)
		}
	})
	if err := cmp.Or(err, encodeErr); err != nil {
		return err
	}
	_, err = printed.WriteTo(v.out)
	return err
}
