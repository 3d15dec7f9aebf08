package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"time"
)

// keyTimeout is how long an answer may take. A key without one by then counts as
// missed, and as having taken this long.
const keyTimeout = 5 * time.Second

// player is a client together with the keys that it will press.
type player struct {
	client *client
	script script // nil for someone who only looks
}

func playerName(number int) string {
	return fmt.Sprint("p", number)
}

// play presses the script's keys, about rate a second, until it or ctx ends. It adds
// the time of each to the tally. A key that is held up by the one before is timed
// from when it was due, so that a stall counts against every key that it delays.
func (p player) play(ctx context.Context, rate float64, keys *tally) {
	meanGap := time.Duration(float64(time.Second) / rate)
	due := time.Now().Add(rand.N(meanGap))
	for i := 0; ctx.Err() == nil; i++ {
		stroke, more := p.script(i)
		if !more {
			return
		}

		began := due
		if wait := time.Until(due); wait > 0 {
			time.Sleep(wait)
			began = time.Now()
		}
		p.client.expect(stroke.answer)
		p.client.press(stroke.key)
		answer, answered := p.client.await(keyTimeout)
		switch {
		case answered && stroke.isMove():
			keys.addMove(answer.at.Sub(began), answer.bytes)
		case answered:
			keys.add(answer.at.Sub(began))
		case ctx.Err() == nil:
			keys.addMiss()
		}

		// Gaps vary by a quarter either way, so that players do not fall into step.
		due = due.Add(meanGap*3/4 + rand.N(meanGap/2))
	}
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
