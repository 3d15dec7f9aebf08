package term

import (
	"bytes"
	"slices"
	"time"
	"unicode/utf8"

	"play.example/warren/internal/limits"

	tea "charm.land/bubbletea/v2"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
)

const (
	escapeWait   = 100 * time.Millisecond // for what may follow a lone ESC
	sequenceWait = 2 * time.Second        // for the rest of a paste, or of a reply that nobody asked for
	maxPaste     = limits.MessageBytes    // the rest of a longer paste is dropped
)

// stringEnd follows a terminal's longer answers, unless BEL does. It is no key.
const stringEnd = "\x1b\\"

// macOS Terminal sends Option with a sideways arrow as the keys that move by a word in a shell.
const (
	optionLeft  = "\x1bb"
	optionRight = "\x1bf"
)

var backgroundAnswer = []byte("\x1b]11;rgb:")

// NotEscapeMsg says that the last key was not Esc after all, but the start of the key that follows.
type NotEscapeMsg struct{}

// decoder cuts a stream into whole sequences and has ultraviolet name them.
type decoder struct {
	names   uv.EventDecoder
	partial []byte // a sequence that is not whole yet
	afterCR bool
	// afterEscape is set if the last byte was an ESC that was taken for the Esc key.
	// On a slow link, the rest of its sequence may yet come.
	afterEscape bool

	pasting bool
	paste   []byte
	decoded []tea.Msg
	// motion is the mouse's newest position, until it is passed on. Older ones are dropped.
	motion      tea.Mouse
	hasMotion   bool
	motionBytes int // how much of the last feed was reports of motion
	// midAnswers is set between a terminal's first answer and its last, when an ESC is unlikely to be a key.
	midAnswers bool
}

// drain calls send with the messages that have been decoded, if there are any.
// send must not keep the slice.
func (d *decoder) drain(send func([]tea.Msg)) {
	if len(d.decoded) > 0 {
		send(d.decoded)
		d.decoded = emptied(d.decoded)
	}
}

// emptied keeps the memory of a few messages for the next, but not that of a flood.
func emptied(messages []tea.Msg) []tea.Msg {
	if cap(messages) > 8 {
		return nil
	}
	clear(messages)
	return messages[:0]
}

// emit passes on any motion first, so that a key acts where the mouse was when it was pressed.
func (d *decoder) emit(msg tea.Msg) {
	d.emitMotion()
	d.decoded = append(d.decoded, msg)
}

func (d *decoder) emitMotion() {
	if d.hasMotion {
		d.hasMotion = false
		d.decoded = append(d.decoded, tea.MouseMotionMsg(d.motion))
	}
}

// countPresses returns how many of the decoded messages are not motion.
func (d *decoder) countPresses() int {
	count := 0
	for _, msg := range d.decoded {
		if _, isMotion := msg.(tea.MouseMotionMsg); !isMotion {
			count++
		}
	}
	return count
}

// feed returns how long to wait for more before calling giveUp, or 0.
func (d *decoder) feed(data []byte) time.Duration {
	d.motionBytes = 0
	if d.afterEscape && len(data) > 0 {
		d.afterEscape = false
		if isTail(data) {
			d.emit(NotEscapeMsg{})
			d.partial = append(d.partial, ansi.ESC)
		}
	}
	if len(d.partial) > 0 {
		data = append(d.partial, data...)
	}
	for len(data) > 0 {
		n := sequenceLength(data)
		if n == 0 {
			break
		}
		d.decode(data[:n])
		data = data[n:]
	}
	d.partial = append(d.partial[:0], data...)

	switch {
	case d.holdsOnlyEscapes() && !d.midAnswers && !d.pasting:
		return escapeWait
	case d.pasting || len(d.partial) > 0:
		return sequenceWait
	}
	return 0
}

// holdsOnlyEscapes reports whether what is left may be presses of the Esc key.
func (d *decoder) holdsOnlyEscapes() bool {
	return len(d.partial) > 0 && len(bytes.TrimLeft(d.partial, "\x1b")) == 0
}

// giveUp passes on what cannot wait any longer. A sequence or a paste that has begun
// stays open however long the pause, so that the rest of it is never read as keys.
func (d *decoder) giveUp() {
	d.emitPaste()
	switch {
	case d.holdsOnlyEscapes() && d.pasting:
		d.pasting = false // This begins the paste's end, or is Esc in a paste that has none.
	case d.holdsOnlyEscapes():
		d.takeEscapes()
	case opensString(d.partial) && !mayBeBackgroundAnswer(d.partial):
		d.partial = d.partial[:0] // It was a key such as Alt-P, and nothing will end it.
	}
}

// takeEscapes reads the bytes that are left as presses of Esc.
func (d *decoder) takeEscapes() {
	for range d.partial {
		d.emit(tea.KeyPressMsg{Code: tea.KeyEscape})
	}
	d.partial = d.partial[:0]
	d.midAnswers = false
	d.afterEscape = true
}

func mayBeBackgroundAnswer(start []byte) bool {
	return bytes.HasPrefix(backgroundAnswer, start) || bytes.HasPrefix(start, backgroundAnswer)
}

// emitPaste passes on as much of a paste as has come.
func (d *decoder) emitPaste() {
	if len(d.paste) > 0 {
		d.emit(tea.PasteMsg{Content: string(d.paste)})
	}
	d.paste = nil
}

func (d *decoder) dropPaste() {
	d.pasting = false
	d.paste = nil
}

func (d *decoder) decode(seq []byte) {
	afterCR := d.afterCR
	d.afterCR = seq[0] == '\r'

	switch {
	case seq[0] == ansi.ETX: // Ctrl-C gets out of a paste that never ends
		d.dropPaste()
		d.emit(tea.KeyPressMsg{Code: 'c', Mod: tea.ModCtrl})
	case string(seq) == ansi.BracketedPasteStart:
		d.pasting = true
	case string(seq) == ansi.BracketedPasteEnd:
		d.emitPaste()
		d.pasting = false
	case startsWithTwoEscapes(seq):
		d.decodeAfterEscape(seq)
	case d.pasting:
		if len(d.paste)+len(seq) <= maxPaste {
			d.paste = append(d.paste, seq...)
		}
	case seq[0] == '\n':
		if !afterCR {
			d.emit(tea.KeyPressMsg{Code: tea.KeyEnter})
		}
	case seq[0] == ansi.BS:
		d.emit(tea.KeyPressMsg{Code: tea.KeyBackspace})
	case string(seq) == optionLeft:
		d.emit(tea.KeyPressMsg{Code: tea.KeyLeft, Mod: tea.ModAlt})
	case string(seq) == optionRight:
		d.emit(tea.KeyPressMsg{Code: tea.KeyRight, Mod: tea.ModAlt})
	case bytes.HasPrefix(seq, backgroundAnswer):
		d.name(slices.Concat(bytes.TrimSuffix(seq, []byte{ansi.BEL}), []byte{ansi.BEL}))
	case !opensString(seq) && string(seq) != stringEnd && utf8.RuneStart(seq[0]):
		d.name(seq)
	}
}

// decodeAfterEscape takes ESC and a whole sequence. If that is a key, this is how
// PuTTY and macOS Terminal send it with Alt. Otherwise the two are unrelated.
func (d *decoder) decodeAfterEscape(seq []byte) {
	_, event := d.names.Decode(seq[1:])
	if _, isKey := event.(uv.KeyPressEvent); isKey && !d.pasting {
		d.name(seq)
		return
	}
	d.decode(seq[:1])
	d.decode(seq[1:])
}

// name passes on keys, the mouse and the answers to our questions. Other reports
// are dropped, since one of them could claim a window size.
func (d *decoder) name(seq []byte) {
	if key, ok := commonKeys[string(seq)]; ok {
		d.emit(key)
		return
	}

	_, event := d.names.Decode(seq)
	switch e := event.(type) {
	case uv.KeyPressEvent:
		d.emit(tea.KeyPressMsg(e))
	case uv.MouseClickEvent:
		d.emit(tea.MouseClickMsg(e))
	case uv.MouseReleaseEvent:
		d.emit(tea.MouseReleaseMsg(e))
	case uv.MouseMotionEvent:
		d.motion = tea.Mouse(e)
		d.hasMotion = true
		d.motionBytes += len(seq)
	case uv.MouseWheelEvent:
		d.emit(tea.MouseWheelMsg(e))
	case uv.CursorPositionEvent:
		d.midAnswers = false
		d.emit(tea.CursorPositionMsg(e))
	case uv.BackgroundColorEvent:
		d.midAnswers = true
		d.emit(tea.BackgroundColorMsg(e))
	}
}
