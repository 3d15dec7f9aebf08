package term

import (
	"fmt"
	"io"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/limits"
)

// tally fills a screen with the last digit of the number of keys that it has had.
type tally int

func (tally) Init() tea.Cmd { return nil }

func (n tally) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if _, isKey := msg.(tea.KeyPressMsg); isKey {
		n++
	}
	return n, nil
}

func (tally) View() tea.View { return tea.View{} }

func (tally) WakeBy(func(tea.Msg)) {}

func (n tally) Draw(f *frame.Frame) {
	f.Area().Write(0, 0, fmt.Sprintf("keys=%d;", n), frame.Normal)
	for y := 1; y < f.Size().Y; y++ {
		line := f.Area().Line(y)
		line.Repeat('0'+frame.Glyph(n%10), f.Size().X, frame.Normal)
	}
}

// recording keeps each write as one frame.
type recording struct {
	mu     sync.Mutex
	frames []string
}

func (r *recording) Write(p []byte) (int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.frames = append(r.frames, string(p))
	return len(p), nil
}

// take waits for the program to rest, and returns the frames since the last call.
func (r *recording) take() []string {
	synctest.Wait()
	r.mu.Lock()
	defer r.mu.Unlock()
	frames := r.frames
	r.frames = nil
	return frames
}

// runTally starts a tally on the largest window. It must be called in a synctest bubble.
func runTally(t *testing.T, account *limits.Account) (press func(keys string), screen *recording) {
	in, keyboard := io.Pipe()
	t.Cleanup(func() { keyboard.Close() })
	screen = new(recording)
	window := new(Window)
	window.Resize(maxWidth, maxHeight)
	go func() { _ = Run(t.Context(), Terminal{In: in, Out: screen, Window: window, Budget: account}, tally(0)) }()
	screen.take()
	return func(keys string) { _, _ = io.WriteString(keyboard, keys) }, screen
}

func TestKeysThatArriveTogetherShareOneFrame(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		press, screen := runTally(t, nil)
		press(strings.Repeat("d", 33))
		if frames := screen.take(); len(frames) != 1 || !strings.Contains(frames[0], "33;") {
			t.Errorf("got %d frames: %.60q", len(frames), frames)
		}
	})
}

func TestCtrlLPaintsEverythingAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		press, screen := runTally(t, nil)
		press("\x0c")
		got := strings.Join(screen.take(), "")
		if !strings.Contains(got, drawModes+resetPen+eraseAll) || !strings.Contains(got, "keys=0;") {
			t.Errorf("got %.80q", got)
		}
	})
}

func TestFramesKeepToTheBudgetAndNoKeyIsLost(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const keys, keysPerSecond = 280, 280
		shares := limits.DefaultShares
		shares.Address = limits.Income{PerSecond: 10 * time.Millisecond, Saved: 10 * time.Millisecond}
		press, screen := runTally(t, limits.NewBudget(shares).Open("greedy"))
		for range keys {
			press("d")
			<-time.After(time.Second / keysPerSecond)
		}
		<-time.After(time.Second)
		// A frame for each key would come to 10 MB.
		if sent := len(strings.Join(screen.take(), "")); sent > 1_500_000 {
			t.Errorf("%d bytes for %d keys", sent, keys)
		}

		press("\x0c")
		<-time.After(time.Second)
		if got := strings.Join(screen.take(), ""); !strings.Contains(got, "keys=280;") {
			t.Errorf("got %.80q", got)
		}
	})
}
