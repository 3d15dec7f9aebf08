package server

import (
	"bytes"
	"context"
	"io"
	"net/netip"
	"slices"

	"play.example/warren/cmd/internal/server/admission"
	"play.example/warren/cmd/internal/server/commands"
	"play.example/warren/internal/archive"
	"play.example/warren/internal/command"
	"play.example/warren/internal/limits"
	"play.example/warren/internal/report"
	"play.example/warren/internal/room"
	"play.example/warren/internal/scores"
	"play.example/warren/keys"
)

// Library answers those who only want to read something. It makes no player of them.
type Library struct {
	archive *archive.Archive
	lobby   *room.Lobby
	gate    *admission.Gate
	budget  *limits.Budget
	metrics *Metrics
}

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
// makes of it. Its own errors are an *admission.Refusal, limits.ErrCPU if ctx ends
// while the address is in debt, room.ErrGuessing, or else words that say that there is no such document.
func (l *Library) Read(
	ctx context.Context, reader Reader, cmd command.Command, write func(io.Writer, Reading) error,
) ([]byte, error) {
	var out bytes.Buffer
	err := l.serve(ctx, reader, func(origin limits.Origin, account *limits.Account) error {
		l.metrics.commands.WithLabelValues(verbLabel(cmd.Verb)).Inc()
		reading, err := l.findReading(origin, cmd)
		if err == nil {
			err = write(&out, reading)
		}
		account.Sent(out.Len())
		return err
	})
	return out.Bytes(), err
}

// ReadReplay returns a recorded run under the rules of the replay command.
func (l *Library) ReadReplay(ctx context.Context, reader Reader, id scores.RunID) (run scores.Replay, err error) {
	err = l.serve(ctx, reader, func(limits.Origin, *limits.Account) (err error) {
		run, err = l.archive.Scores.Replay(id, l.archive.Players.Find(reader.Credential))
		return err
	})
	return run, err
}

// serve does some work at a reader's expense, and waits for the budget as a command does.
func (l *Library) serve(ctx context.Context, reader Reader, work func(limits.Origin, *limits.Account) error) error {
	addr := admission.PlainAddr(reader.Addr)
	known := l.archive.Players.Find(reader.Credential)
	caller := admission.Caller{Addr: addr, Credential: reader.Credential, Player: known}
	if why := l.gate.RefusalFor(caller); why != nil {
		l.metrics.countRefusal(why)
		return why
	}
	origin := l.gate.OriginOf(addr)
	account := l.budget.Open(origin)
	defer account.Close()

	// Readers of one address take turns, since otherwise a thousand could start before the first was charged.
	for account.Wait(ctx) == nil {
		var err error
		if account.LongWork(func() { err = work(origin, account) }) == nil {
			return err
		}
	}
	return limits.ErrCPU
}

func (l *Library) findReading(from limits.Origin, cmd command.Command) (Reading, error) {
	document, err := commands.FindDocument(l.lobby, from, cmd)
	if err != nil {
		return Reading{}, err
	}
	reading := Reading{Document: document}
	if event, ok := document.(report.Report); ok {
		reading.Event = event.Event
	}

	_, reading.HasSeason = l.archive.Leases.Find(string(cmd.Room))
	reading.Events = l.archive.Reports.Numbers(string(cmd.Room))
	if reading.Event > 0 && !slices.Contains(reading.Events, reading.Event) {
		reading.Events = append(reading.Events, reading.Event) // Its first round is still being played.
	}
	return reading, nil
}
