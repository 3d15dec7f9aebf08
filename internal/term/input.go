package term

import (
	"bytes"
	"errors"
	"io"
	"sync"
	"time"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"golang.org/x/time/rate"
)

const (
	escapeWait   = 100 * time.Millisecond // for what may follow a lone ESC
	sequenceWait = 2 * time.Second        // for the rest of a sequence or a paste
	maxSequence  = 256
	maxPaste     = 4096 // the rest of a longer paste is dropped

	keysPerSecond, keyBurst   = 300, 5000
	bytesPerSecond, byteBurst = 8 << 10, 256 << 10
)

// ErrFlood ends a session that sends more than any player could.
var ErrFlood = errors.New("too much input at once: a session takes 300 keys a second, and pastes of up to 4 KiB")

// readInput sends a message for each key, click and paste until the input ends.
func readInput(in io.Reader, send func(tea.Msg)) error {
	keys, volume := rate.NewLimiter(keysPerSecond, keyBurst), rate.NewLimiter(bytesPerSecond, byteBurst)
	var mu sync.Mutex // guards d and flooded against the timer
	flooded := false
	d := decoder{send: func(msg tea.Msg) {
		if flooded = flooded || !keys.Allow(); !flooded {
			send(msg)
		}
	}}
	var deadline time.Time
	timer := time.AfterFunc(time.Hour, func() {
		mu.Lock()
		defer mu.Unlock()
		if !time.Now().Before(deadline) {
			d.giveUp()
		}
	})
	defer timer.Stop()
	buf := make([]byte, 256)
	for {
		timerWanted, over := false, false
		n, err := in.Read(buf)
		func() {
			mu.Lock()
			defer mu.Unlock()
			wait := d.feed(buf[:n])
			deadline, timerWanted, over = time.Now().Add(wait), wait > 0, flooded
		}()
		switch {
		case over || !volume.AllowN(time.Now(), n):
			return ErrFlood
		case err != nil:
			return err
		case timerWanted:
			timer.Reset(time.Until(deadline))
		}
	}
}

// decoder cuts a stream into whole sequences and has ultraviolet name them.
type decoder struct {
	send    func(tea.Msg)
	names   uv.EventDecoder
	partial []byte
	afterCR bool
	pasting bool
	paste   []byte
}

// feed returns how long to wait for more before calling giveUp, or 0.
func (d *decoder) feed(data []byte) time.Duration {
	if len(d.partial) > 0 {
		data = append(d.partial, data...)
	}
	for len(data) > 0 {
		n := sequenceLength(data)
		if n == 0 {
			break
		}
		d.take(data[:n])
		data = data[n:]
	}
	d.partial = append(d.partial[:0], data...)
	switch {
	case d.pasting, len(data) > 1, len(data) == 1 && data[0] != ansi.ESC:
		return sequenceWait
	case len(data) == 1:
		return escapeWait
	}
	return 0
}

// giveUp stops waiting for the rest of a sequence or a paste.
func (d *decoder) giveUp() {
	if string(d.partial) == "\x1b" && !d.pasting {
		d.send(tea.KeyPressMsg{Code: tea.KeyEscape})
	}
	d.partial = d.partial[:0]
	d.endPaste()
}

func (d *decoder) endPaste() {
	if d.pasting {
		d.send(tea.PasteMsg{Content: string(d.paste)})
	}
	d.pasting, d.paste = false, nil
}

func (d *decoder) take(seq []byte) {
	afterCR := d.afterCR
	d.afterCR = seq[0] == '\r'
	switch {
	case seq[0] == ansi.ETX: // Ctrl-C gets out of a paste that never ends
		d.pasting, d.paste = false, nil
		d.send(tea.KeyPressMsg{Code: 'c', Mod: tea.ModCtrl})
	case string(seq) == ansi.BracketedPasteStart:
		d.pasting = true
	case string(seq) == ansi.BracketedPasteEnd:
		d.endPaste()
	case d.pasting:
		if len(d.paste)+len(seq) <= maxPaste {
			d.paste = append(d.paste, seq...)
		}
	case seq[0] == '\n':
		if !afterCR {
			d.send(tea.KeyPressMsg{Code: tea.KeyEnter})
		}
	case seq[0] == ansi.BS:
		d.send(tea.KeyPressMsg{Code: tea.KeyBackspace})
	case !opensString(seq) && utf8.RuneStart(seq[0]):
		d.name(seq)
	}
}

// name passes on keys and the mouse. Replies and reports are dropped: nothing
// here asks for any, and one of them could claim a window size.
func (d *decoder) name(seq []byte) {
	switch _, event := d.names.Decode(seq); e := event.(type) {
	case uv.KeyPressEvent:
		d.send(tea.KeyPressMsg(e))
	case uv.MouseClickEvent:
		d.send(tea.MouseClickMsg(e))
	case uv.MouseWheelEvent:
		d.send(tea.MouseWheelMsg(e))
	}
}

func opensString(seq []byte) bool {
	return len(seq) > 1 && seq[0] == ansi.ESC && bytes.IndexByte([]byte("]P_^X"), seq[1]) >= 0
}

// sequenceLength returns the length of the character or escape sequence that
// data begins with, or 0 if it may not be whole yet. A control character always
// cuts a sequence short, so none can swallow Ctrl-C.
func sequenceLength(data []byte) int {
	if data[0] != ansi.ESC {
		if !utf8.FullRune(data) {
			return 0
		}
		_, n := utf8.DecodeRune(data)
		return n
	}
	for i := 1; i < len(data); i++ {
		b, head := data[i], string(data[1:min(i, 3)])
		switch {
		case opensString(data[:i]) && b == ansi.BEL:
			return i + 1
		case b < ' ', i == maxSequence, i == 1 && b > '~':
			return i // a string's terminator, ESC \, then passes as an unused key
		case i == 1:
			if b != '[' && b != 'O' && !opensString(data) {
				return 2
			}
		case opensString(data):
		case head == "[M": // the old mouse report has three more bytes
			if i == 5 {
				return 6
			}
		case head == "[" && (b == 'M' || b == '['): // that, or a Linux console's F-key
		case b >= '@', b == '$' && i <= 4:
			return i + 1
		}
	}
	return 0
}
