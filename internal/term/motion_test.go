package term

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"
)

func motionTo(x int) string { return fmt.Sprintf("\x1b[<35;%d;10M", x+1) }

// readAllOf returns the messages for what a client writes, and why the reading ended.
func readAllOf(client func(io.Writer)) ([]tea.Msg, error) {
	in, out := io.Pipe()
	defer in.Close()
	go func() {
		client(out)
		<-time.After(time.Second)
		out.Close()
	}()

	messages := make(chan tea.Msg, 1<<14)
	err := readInput(in, func(batch []tea.Msg) {
		for _, msg := range batch {
			messages <- msg
		}
	})

	var all []tea.Msg
	for len(messages) > 0 {
		all = append(all, <-messages)
	}
	return all, err
}

// wave sends a thousand reports a second.
func wave(d time.Duration) func(io.Writer) {
	return func(out io.Writer) {
		const tick = 10 * time.Millisecond
		for i := range int(d / tick) {
			_, _ = io.WriteString(out, strings.Repeat(motionTo(100+i%100), 10))
			<-time.After(tick)
		}
	}
}

func TestMinutesOfFastMotionAreNoFlood(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		if _, err := readAllOf(wave(5 * time.Minute)); !errors.Is(err, io.EOF) {
			t.Error(err)
		}
	})
}

func TestFastMotionIsThinnedOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		messages, _ := readAllOf(wave(time.Second))
		if len(messages) < 25 || len(messages) > 32 {
			t.Errorf("a second of motion made %d messages", len(messages))
		}
	})
}

func TestTheMousesLastPositionAlwaysArrives(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		messages, _ := readAllOf(wave(time.Second))
		if last := messages[len(messages)-1].(tea.MouseMotionMsg); last.X != 199 {
			t.Errorf("the mouse stopped at column %d", last.X)
		}
	})
}

func TestAKeyComesAfterTheMotionBeforeIt(t *testing.T) {
	got := decodeAll(motionTo(1) + motionTo(2) + "f" + motionTo(3)).decoded
	want := []tea.Msg{tea.MouseMotionMsg{X: 2, Y: 9}, tea.KeyPressMsg{Code: 'f', Text: "f"}}
	if !slices.Equal(got, want) {
		t.Errorf("got %#v; want %#v", got, want)
	}
}
