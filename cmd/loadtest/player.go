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

// mostKeysTogether is well within the steps that may wait their turn in a maze.
const mostKeysTogether = 8

// player is a client together with the keys that it will press.
type player struct {
	client *client
	script script // nil for someone who only looks
}

func playerName(number int) string {
	return fmt.Sprint("p", number)
}

// play presses the script's keys, about rate a second, until it or ctx ends. It adds the time of each
// to the tally. Keys that fall due while an answer is awaited go out together once it has come, as a person's
// would reach a stalled server. Each is timed from when it was due, so a stall counts against every key that it delays.
func (p player) play(ctx context.Context, rate float64, keys *tally) {
	meanGap := time.Duration(float64(time.Second) / rate)
	due := time.Now().Add(rand.N(meanGap))
	var began []time.Time
	for next := 0; ctx.Err() == nil; {
		overslept := time.Duration(0) // by this process, which is not the server's fault
		if wait := time.Until(due); wait > 0 {
			time.Sleep(wait)
			overslept = time.Since(due)
		}

		var together keystroke
		began = began[:0]
		for len(began) < mostKeysTogether && !due.After(time.Now()) {
			stroke, more := p.script(next)
			if !more {
				break
			}
			next++
			together = keystroke{key: together.key + stroke.key, answer: stroke.answer}
			began = append(began, due.Add(overslept))
			overslept = 0
			// Gaps vary by a quarter either way, so that players do not fall into step.
			due = due.Add(meanGap*3/4 + rand.N(meanGap/2))
		}
		if len(began) == 0 {
			return
		}
		p.timeKeys(ctx, together, began, keys)
	}
}

func (p player) timeKeys(ctx context.Context, stroke keystroke, began []time.Time, keys *tally) {
	p.client.expect(stroke.answer)
	p.client.press(stroke.key)
	answer, answered := p.client.await(keyTimeout)
	for _, at := range began {
		switch {
		case answered && stroke.isMove():
			keys.addMove(answer.at.Sub(at), answer.bytes/len(began))
		case answered:
			keys.add(answer.at.Sub(at))
		case ctx.Err() == nil:
			keys.addMiss()
		}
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
