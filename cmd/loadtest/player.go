package main

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"math/rand/v2"
	"time"
)

// mostKeysPending is well within the steps that may wait their turn in a maze. It is odd,
// so that they cannot all undo each other and leave nothing to see.
const mostKeysPending = 7

// firstLetter stands for whoever has a room's first seat, and the next letters for the next seats.
const firstLetter = 'A'

// player is a client together with the keys that it will press.
type player struct {
	client   *client
	script   script      // the zero script is for someone who only looks
	pitch    image.Point // the columns and rows of the screen from one cell of the board to the next
	audience []*client   // the rivals who time its steps
	seat     int
}

// playerName begins with the letter of the player's seat, which the server then draws for them.
func playerName(number int) string {
	return fmt.Sprintf("%c%d", letterOf(number), number)
}

func letterOf(seat int) byte {
	return byte(firstLetter + seat%tableSize)
}

// leadIn presses the keys that come before the timed ones, one at a time, and learns the pitch from them.
func (p *player) leadIn() error {
	if p.client.onRelay {
		return nil
	}
	for _, stroke := range p.script.leadIn {
		from := p.client.place()
		p.client.expectThat(func(s sight) bool { return directionOf(s.cursor.Sub(from)) == stroke.move })
		p.client.press(stroke.key)
		if err := p.client.await(); err != nil {
			return fmt.Errorf("looking for a move of the cursor: %w", err)
		}

		moved := p.client.place().Sub(from)
		if stroke.move.X != 0 {
			p.pitch.X = moved.X / stroke.move.X
		} else {
			p.pitch.Y = moved.Y / stroke.move.Y
		}
	}
	return nil
}

func directionOf(way image.Point) image.Point {
	return image.Pt(cmp.Compare(way.X, 0), cmp.Compare(way.Y, 0))
}

// play presses the script's keys, about rate a second, until it or ctx ends. Like a person, it does not wait
// for answers, unless too many are owed. A key that is held back is timed from when it was due.
func (p player) play(ctx context.Context, rate float64, times *tallies) {
	letter := letterOf(p.seat)
	place := p.client.place()
	own := p.client.followOwn(letter, &times.own)
	trails := []*trail{own}
	for _, rival := range p.audience {
		trails = append(trails, rival.follow(letter, place, &times.rivals))
	}

	meanGap := time.Duration(float64(time.Second) / rate)
	due := time.Now().Add(rand.N(meanGap))
	for stroke := range p.script.timedKeys() {
		began := due
		if wait := time.Until(due); wait > 0 {
			time.Sleep(wait)
			began = time.Now() // If this process overslept, that is not the server's fault.
		}
		if stroke.moves() || p.client.onRelay {
			own.awaitAtMost(mostKeysPending - 1)
		} else {
			own.awaitAtMost(0) // Any frame will pass for its answer, so no other may be owed.
		}
		if ctx.Err() != nil {
			return
		}

		place = place.Add(image.Pt(stroke.move.X*p.pitch.X, stroke.move.Y*p.pitch.Y))
		pressed := step{to: place, moves: stroke.moves(), began: began, sent: time.Now()}
		for _, t := range trails {
			t.add(pressed)
		}
		if p.client.onRelay {
			stroke.key = string(letter) // so that the room can tell whose key it was
		}
		p.client.press(stroke.key)

		// Gaps vary by a quarter either way, so that players do not fall into step.
		due = due.Add(meanGap*3/4 + rand.N(meanGap/2))
	}
	own.awaitAtMost(0)
}

func hangUp(players []player) {
	for _, p := range players {
		p.client.hangUp()
	}
}

func bytesReceived(players []player) int64 {
	var total int64
	for _, p := range players {
		total += p.client.bytesReceived.Load()
	}
	return total
}
