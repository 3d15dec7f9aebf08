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

	"play.example/warren/internal/limits"

	tea "charm.land/bubbletea/v2"
)

// decodeAll feeds the chunks to a new decoder.
func decodeAll(chunks ...string) *decoder {
	d := new(decoder)
	for _, chunk := range chunks {
		d.feed([]byte(chunk))
	}
	return d
}

func names(batch []tea.Msg) []string {
	var named []string
	for _, msg := range batch {
		name := fmt.Sprint(msg)
		if _, released := msg.(tea.MouseReleaseMsg); released {
			name = "release"
		}
		if msg == (NotEscapeMsg{}) {
			name = "not-esc"
		}
		named = append(named, name)
	}
	return named
}

// inputs maps bytes to the names of the messages that they stand for.
var inputs = map[string]string{
	"wasd":                               "w a s d",
	"迷é":                                 "迷 é",
	"\x1b[A\x1bOB\x1b[1;2C\x1b[d":        "up down shift+right shift+left",
	"\r\n\n\x08\x7f\t":                   "enter enter backspace backspace tab",
	"\x1b[<0;5;3M\x1b[<0;5;3m\x1b[M\"!!": "left release right",

	// Keys with Alt, and an Esc that only comes before something else.
	"\x1b\x1b[A\x1b\x1bOB":      "alt+up alt+down",
	"\x1b\x7f\x1b\r\x1b\t\x1bы": "alt+backspace alt+enter alt+tab alt+ы",
	"\x1bf\x1bb":                "alt+right alt+left",
	"\x1b\x1b[<0;5;3M":          "esc left",
	"\x1b\x1b\x1b[A":            "esc alt+up",

	// Pastes.
	"\x1b[200~dd\x1b[A\x1b[201~q": "dd\x1b[A q",
	"\x1b[200~a\x1b\x1b[201~q":    "a\x1b q",

	// Nothing swallows Ctrl-C.
	"\x1b[200~never ends\x03": "ctrl+c",
	"\x1b\x03":                "esc ctrl+c",
	"\x1b[1;\x03":             "ctrl+c",

	// Replies and bad bytes are dropped.
	"\x1b]10;rgb:00/00/00\aq":                     "q",
	"\x1b[?62;4c\x1b[8;9999;9999t\x1b[?2026;2$yq": "q",
	"\x9b\xffq": "q",
}

func TestInputMeansTheSameWhereverItIsSplit(t *testing.T) {
	for input, want := range inputs {
		for cut := range len(input) {
			if got := names(decodeAll(input[:cut], input[cut:]).decoded); strings.Join(got, " ") != want {
				t.Errorf("%q cut at %d gave %q; want %q", input, cut, got, want)
			}
		}
	}
}

func TestTheTailOfASequenceIsNeverReadAsKeys(t *testing.T) {
	for _, sequence := range []string{
		"\x1b[6~", "\x1b[A", "\x1bOA", "\x1b[1;2C", "\x1bOQ", "\x1b[[B", "\x1b[<0;5;3M", "\x1b[M\"!!",
		"\x1b[2;2R", "\x1b]11;rgb:6666/6666/6666\a", "\x1b]11;rgb:66/66/66\x1b\\", "迷",
	} {
		want := strings.Join(names(decodeAll(sequence, "q").decoded), " ")
		for cut := 1; cut < len(sequence); cut++ {
			got := strings.Join(names(decodeWithPause(sequence[:cut], sequence[cut:]+"q")), " ")
			if strings.Replace(got, "esc not-esc ", "", 1) != want {
				t.Errorf("%q with a pause at %d gave %q; want %q", sequence, cut, got, want)
			}
		}
	}
}

func TestAPauseInAPasteLeavesItText(t *testing.T) {
	const paste = "\x1b[200~q6q\x1b[201~"
	for cut := 2; cut < len(paste); cut++ {
		var pasted strings.Builder
		for _, msg := range decodeWithPause(paste[:cut], paste[cut:]) {
			part, isPaste := msg.(tea.PasteMsg)
			if !isPaste {
				t.Errorf("a pause at %d gave the key %v", cut, msg)
			}
			pasted.WriteString(part.Content)
		}
		if pasted.String() != "q6q" {
			t.Errorf("a pause at %d pasted %q", cut, pasted.String())
		}
	}
}

func TestAKeyThatLooksLikeTheStartOfAReplyIsForgotten(t *testing.T) {
	if got := names(decodeWithPause("\x1bP", "q")); !slices.Equal(got, []string{"q"}) {
		t.Errorf("Alt-P and then q gave %q", got)
	}
}

// decodeWithPause lets every wait run out between two pieces of input.
func decodeWithPause(before, after string) []tea.Msg {
	d := decodeAll(before)
	d.giveUp()
	d.feed([]byte(after))
	return d.decoded
}

func TestALoneEscapeAndAnUnendedPasteArriveAfterAWait(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r, w := io.Pipe()
		defer w.Close()
		got := make(chan string, 8)
		go func() { _ = readInput(r, func(batch []tea.Msg) { got <- strings.Join(names(batch), " ") }) }()
		for _, c := range []struct {
			input, want string
			after       time.Duration
		}{
			{input: "\x1b", want: "esc", after: escapeWait},
			{input: "\x1b\x1b", want: "esc esc", after: escapeWait},
			{input: "\x1b[200~abc", want: "abc", after: sequenceWait},
			{input: "def\x1b", want: "def", after: sequenceWait}, // Esc ends the paste
			{input: "\x1b", want: "esc esc", after: escapeWait},
			{input: "d", want: "d"},
			{input: "\x1b", want: "esc", after: escapeWait},
			{input: "O", want: "O"},
		} {
			began := time.Now()
			_, _ = io.WriteString(w, c.input)
			if msg := <-got; msg != c.want || time.Since(began) != c.after {
				t.Errorf("%q gave %q after %v", c.input, msg, time.Since(began))
			}
		}
	})
}

func TestFloodsEndTheInput(t *testing.T) {
	endlessPaste := "\x1b[200~" + strings.Repeat("x", 2*byteBurst)
	for _, flood := range []string{strings.Repeat("d", 2*limits.Presses.Burst), endlessPaste} {
		if err := readInput(strings.NewReader(flood), func([]tea.Msg) {}); !errors.Is(err, ErrFlood) {
			t.Errorf("%.12q...: %v", flood, err)
		}
	}
}

func TestTheRestOfALongPasteIsDropped(t *testing.T) {
	for _, size := range []int{300_000, 1 << 20} {
		var got []tea.Msg
		input := "\x1b[200~" + strings.Repeat("x", size) + "\x1b[201~q"
		err := readInput(strings.NewReader(input), func(batch []tea.Msg) { got = append(got, batch...) })
		if !errors.Is(err, io.EOF) {
			t.Fatalf("%d bytes: %v", size, err)
		}
		if want := []string{strings.Repeat("x", maxPaste), "q"}; !slices.Equal(names(got), want) {
			t.Errorf("%d bytes gave %.40q", size, names(got))
		}
	}
}

func FuzzInput(f *testing.F) {
	for input := range inputs {
		f.Add(input, uint(1))
	}
	f.Fuzz(func(t *testing.T, input string, cut uint) {
		cut %= uint(len(input) + 1)
		whole := names(decodeAll(input, "\x03").decoded)
		d := decodeAll(input[:cut], input[cut:])
		if len(d.partial) > maxSequence+1 || len(d.paste) > maxPaste {
			t.Fatalf("holds %d and %d bytes", len(d.partial), len(d.paste))
		}
		d.feed([]byte{3})
		split := names(d.decoded)
		if !slices.Equal(whole, split) || split[len(split)-1] != "ctrl+c" {
			t.Fatalf("whole %q, split %q", whole, split)
		}
	})
}
