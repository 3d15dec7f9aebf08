package commands

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"play.example/warren/cmd/internal/server/visit"
	"play.example/warren/games"
	"play.example/warren/internal/room"
)

// programPace is the least time between a program's moves, in any game. It is the top speed in a maze.
const programPace = 50 * time.Millisecond

var (
	errNotRacing = errors.New(`you are not racing now: wait for a "start"`)
	errEmptyLine = errors.New("that line was empty: send a move")
	errLongLine  = errors.New("that line was too long: send fewer moves in each")
	errQuit      = errors.New("the program has left") // No program sees it.
)

// program is the door through which a program holds a seat. It knows no rule of any game. It takes one line at a
// time and queues nothing, so a program that floods or never reads only holds itself up.
type program struct {
	visit *visit.Visit
	seat  *room.Seat
	woken chan struct{}

	view room.View
	// These are the starts of the last rounds whose start, and whose result, the program has been sent.
	started, ended time.Time
	own            games.Play // in the round that was last started
	rows           []string   // as they were last sent
	nextMoveAt     time.Time
}

// runProgram plays a room by JSON lines. Whatever ends that against the program's will is its last line.
func (r *Runner) runProgram(v *visit.Visit, code room.Code) error {
	p := &program{visit: v, woken: make(chan struct{}, 1)}
	defer v.Box.Close()
	v.Box.CallWhenDue(p.wake)

	var err error
	p.seat, err = r.Lobby.SeatProgram(room.Visitor{
		Player:   v.Player,
		Likeness: v.Likeness(),
		Origin:   v.Origin,
		Budget:   v.Account,
		Box:      v.Box,
		Muted:    func() error { return r.Gate.MuteOn(v.Caller()).AsMute() },
	}, code)
	if err == nil {
		err = p.play()
		if errors.Is(err, errQuit) {
			p.seat.Leave()
			return nil
		}
		p.seat.Drop()
	}
	_ = json.NewEncoder(v.Console).Encode(errorMessage(err)) // It fails only if the program has gone.
	return fmt.Errorf("%w: %w", visit.ErrTold, err)
}

func (p *program) wake() {
	select {
	case p.woken <- struct{}{}:
	default: // It is due to read the newest view already.
	}
}

// play returns errQuit if the program asks to leave, or if its input has ended and no result is to come.
func (p *program) play() error {
	if err := p.look(); err != nil {
		return err
	}
	if err := p.send(seatedMessage(p.view)); err != nil {
		return err
	}

	lines := p.visit.Feed()
	idle := time.NewTimer(p.visit.IdleTimeout())
	defer idle.Stop()
	for {
		if err := p.tellOfRound(); err != nil {
			return err
		}
		if lines == nil && (p.view.Own() == nil || p.view.BetweenRounds()) {
			return errQuit
		}

		var err error
		select {
		case line, isOpen := <-lines:
			if !isOpen {
				lines = nil

				break
			}
			idle.Reset(p.visit.IdleTimeout())
			err = p.answer(games.Tidy(line))
		case <-p.woken:
			err = p.look()
		case <-idle.C:
			err = visit.ErrIdle
		case <-p.visit.Context().Done():
		}
		// A lost connection ends the input too, and must not pass for a wish to leave.
		if err := cmp.Or(context.Cause(p.visit.Context()), err); err != nil {
			return err
		}
	}
}

func (p *program) look() (err error) {
	p.visit.Box.Open(time.Now())
	p.view, err = p.seat.View()
	if own := p.view.Own(); own != nil && p.view.Round.Start.Equal(p.started) {
		p.own = p.view.Play(own)
	}
	return err
}

// tellOfRound sends a round's start, and then its result, once each.
func (p *program) tellOfRound() error {
	switch start := p.view.Round.Start; {
	case p.view.IsRacing() && !p.started.Equal(start):
		p.started = start
		p.own = p.view.Play(p.view.Own())
		p.rows = nil
		return p.sendWithSight(startMessage(p.view))
	case p.view.Phase == room.Results && p.view.Own() != nil && !p.ended.Equal(start):
		p.ended = start
		return p.send(resultMessage(p.view))
	}
	return nil
}

// answer plays a line, or says why not.
func (p *program) answer(line string) error {
	switch {
	case line == "":
		return p.send(errorMessage(errEmptyLine))
	case line == visit.TooLong:
		return p.send(errorMessage(errLongLine))
	case games.IsQuit(line):
		return errQuit
	case !p.isRacing():
		return p.send(errorMessage(errNotRacing))
	}

	moves, err := p.own.(games.Typed).Read(line)
	if err != nil {
		return p.send(errorMessage(err))
	}
	for _, move := range moves {
		if err := p.move(move); err != nil {
			return err
		}
	}
	if err := p.awaitRest(); err != nil {
		return err
	}
	return p.sendWithSight(message{Type: "moved", Done: !p.isRacing()})
}

func (p *program) isRacing() bool { return p.view.IsRacing() && p.view.Round.Start.Equal(p.started) }

// move makes a move as soon as the pace allows. One that would have no effect takes no time.
func (p *program) move(move games.Move) error {
	if err := p.awaitRest(); err != nil {
		return err
	}
	_, hasEffect := p.own.Apply(games.TimedMove{At: time.Since(p.started), Move: move})
	if !hasEffect || !p.isRacing() {
		return nil
	}

	// Counting from when a move was due keeps the timer's lateness from adding up.
	wait := max(0, time.Until(p.nextMoveAt))
	p.nextMoveAt = time.Now().Add(wait + programPace)
	select {
	case <-time.After(wait):
	case <-p.visit.Context().Done():
		return context.Cause(p.visit.Context())
	}
	p.seat.Move(move)
	return p.look()
}

// awaitRest waits until the play will change no more by itself.
func (p *program) awaitRest() error {
	for {
		if _, isBusy := p.own.Due(); !isBusy || !p.isRacing() {
			return nil
		}
		select {
		case <-p.woken:
		case <-p.visit.Context().Done():
			return context.Cause(p.visit.Context())
		}
		if err := p.look(); err != nil {
			return err
		}
	}
}

// sendWithSight leaves out the rows if the program has them already.
func (p *program) sendWithSight(m message) error {
	return p.visit.PrintWork(func(out *bytes.Buffer) error {
		m.Sight = p.own.(games.Typed).Sight()
		if slices.Equal(m.Rows, p.rows) {
			m.Rows = nil
		} else {
			p.rows = m.Rows
		}
		return json.NewEncoder(out).Encode(m)
	})
}

func (p *program) send(m message) error {
	return p.visit.PrintWork(func(out *bytes.Buffer) error { return json.NewEncoder(out).Encode(m) })
}
