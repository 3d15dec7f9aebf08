package server

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"net/netip"
	"slices"

	"play.example/warren/cmd/internal/server/admission"
	"play.example/warren/internal/command"
	"play.example/warren/internal/limits"
	"play.example/warren/internal/report"
	"play.example/warren/internal/scores"
	"play.example/warren/keys"
)

// Reader is someone who asks for a document, and makes no visit.
type Reader struct {
	Addr       netip.Addr
	Credential keys.Credential // zero if they prove nothing
}

// Reading is a document, and what else its reader could ask for of the same room.
type Reading struct {
	Document report.Document
	// Event is the document's number. It is 0 for a season, and for a room that has had no event.
	Event     int
	Events    []int
	HasSeason bool
}

// Read finds the document of a results or season command under the rules of that command, and returns what write
// makes of it. It makes no player. Its own errors are an *admission.Refusal, limits.ErrCPU if ctx ends
// while the address is in debt, room.ErrGuessing, or else words that say that there is no such document.
func (s *Server) Read(
	ctx context.Context, reader Reader, cmd command.Command, write func(io.Writer, Reading) error,
) ([]byte, error) {
	origin, err := s.admitReader(reader)
	if err != nil {
		return nil, err
	}
	s.metrics.commands.WithLabelValues(verbLabel(cmd.Verb)).Inc()
	account := s.config.Budget.Open(origin)
	defer account.Close()

	var out bytes.Buffer
	err = workInTurn(ctx, account, func() error {
		reading, err := s.findReading(origin, cmd)
		if err != nil {
			return err
		}
		return write(&out, reading)
	})
	account.Sent(out.Len())
	return out.Bytes(), err
}

// ReadReplay returns a recorded run under the rules of the replay command. It makes no player.
func (s *Server) ReadReplay(ctx context.Context, reader Reader, id scores.RunID) (run scores.Replay, err error) {
	origin, err := s.admitReader(reader)
	if err != nil {
		return run, err
	}
	account := s.config.Budget.Open(origin)
	defer account.Close()

	kept := s.config.Archive
	err = workInTurn(ctx, account, func() (err error) {
		run, err = kept.Scores.Replay(id, kept.Players.Find(reader.Credential))
		return err
	})
	return run, err
}

// admitReader returns whom to charge for a reading, or an *admission.Refusal.
func (s *Server) admitReader(reader Reader) (origin limits.Origin, err error) {
	addr := admission.PlainAddr(reader.Addr)
	known := s.config.Archive.Players.Find(reader.Credential)
	caller := admission.Caller{Addr: addr, Credential: reader.Credential, Player: known}
	if why := s.gate.RefusalFor(caller); why != nil {
		s.metrics.countRefusal(why)
		return origin, why
	}
	return cmp.Or(s.gate.OriginOf(addr), s.newOrigin()), nil
}

// workInTurn waits for the budget, as a command does. Readers of one address take turns,
// since otherwise a thousand could start before the first was charged.
func workInTurn(ctx context.Context, account *limits.Account, work func() error) (err error) {
	for account.Wait(ctx) == nil {
		refusal := account.LongWork(func() { err = work() })
		if !errors.Is(refusal, limits.ErrCPU) {
			return err
		}
	}
	return limits.ErrCPU
}

func (s *Server) findReading(from limits.Origin, cmd command.Command) (Reading, error) {
	document, err := s.commands.FindDocument(from, cmd)
	if err != nil {
		return Reading{}, err
	}
	reading := Reading{Document: document}
	if event, ok := document.(report.Report); ok {
		reading.Event = event.Event
	}

	kept := s.config.Archive
	_, reading.HasSeason = kept.Leases.Find(string(cmd.Room))
	reading.Events = kept.Reports.Numbers(string(cmd.Room))
	if reading.Event > 0 && !slices.Contains(reading.Events, reading.Event) {
		reading.Events = append(reading.Events, reading.Event) // Its first round is still being played.
	}
	return reading, nil
}
