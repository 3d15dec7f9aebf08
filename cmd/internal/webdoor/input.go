package webdoor

import (
	"encoding/json"
	"fmt"
	"image"
	"slices"
	"unicode"
	"unicode/utf8"

	"play.example/warren/internal/limits"

	tea "charm.land/bubbletea/v2"

	"play.example/warren/internal/term"
)

var errTooLong = fmt.Errorf("the page sent a message of over %d bytes", limits.MessageBytes)

// inputKind says what an input is. protocol.js describes each.
type inputKind string

const (
	keyInput   inputKind = "key"
	textInput  inputKind = "text"
	pasteInput inputKind = "paste"
	downInput  inputKind = "down"
	upInput    inputKind = "up"
	moveInput  inputKind = "move"
	wheelInput inputKind = "wheel"
	tapInput   inputKind = "tap"
	swipeInput inputKind = "swipe"
	backInput  inputKind = "back"
	sizeInput  inputKind = "size"
	lookInput  inputKind = "look"
	checkInput inputKind = "check"
)

// input is one message from the page.
type input struct {
	Kind   inputKind `json:"kind"`
	Text   string    `json:"text"`
	X      int16     `json:"x"`
	Y      int16     `json:"y"`
	Button string    `json:"button"`
	Shift  bool      `json:"shift"`
	Repeat bool      `json:"repeat"`
	Light  bool      `json:"light"`
	Touch  bool      `json:"touch"`
}

// decoder remembers a few keys, since a racer presses the same four and reading JSON makes most of their garbage.
// The zero value is ready.
type decoder struct{ recent []knownKey }

type knownKey struct {
	data     string
	messages []tea.Msg
}

const (
	mostKnownKeys   = 8
	longestKnownKey = 2 * bytesPerKey
)

// decode is decodeInput, but of a key that it remembers it gives only the kind. The messages must not be changed.
func (d *decoder) decode(data []byte) (input, []tea.Msg, error) {
	for _, known := range d.recent {
		if known.data == string(data) {
			return input{Kind: keyInput}, known.messages, nil
		}
	}

	in, messages, err := decodeInput(data)
	isKey := in.Kind == keyInput || in.Kind == textInput
	if isKey && len(messages) == 1 && len(data) <= longestKnownKey {
		if len(d.recent) == mostKnownKeys {
			d.recent = slices.Delete(d.recent, 0, 1)
		}
		d.recent = append(d.recent, knownKey{data: string(data), messages: messages})
	}
	return in, messages, err
}

// decodeInput reads a message, and returns what a model is to be told of it.
func decodeInput(data []byte) (input, []tea.Msg, error) {
	var in input
	if err := json.Unmarshal(data, &in); err != nil {
		return input{}, nil, fmt.Errorf("the page sent a message that makes no sense, so reload it: %w", err)
	}
	if in.Kind == textInput {
		return in, typed(in.Text, in.Repeat), nil
	}
	if msg := in.message(); msg != nil {
		return in, []tea.Msg{msg}, nil
	}
	return in, nil, nil
}

var (
	namedKeys = map[string]rune{
		"up": tea.KeyUp, "down": tea.KeyDown, "left": tea.KeyLeft, "right": tea.KeyRight,
		"enter": tea.KeyEnter, "tab": tea.KeyTab, "esc": tea.KeyEscape, "backspace": tea.KeyBackspace,
		"home": tea.KeyHome, "end": tea.KeyEnd, "pgup": tea.KeyPgUp, "pgdown": tea.KeyPgDown,
		"delete": tea.KeyDelete, "f2": tea.KeyF2,
	}
	buttons = map[string]tea.MouseButton{"left": tea.MouseLeft, "middle": tea.MouseMiddle, "right": tea.MouseRight}
)

// message returns nil for an input that means nothing to a model.
func (in input) message() tea.Msg {
	mouse := tea.Mouse{X: int(in.X), Y: int(in.Y), Button: buttons[in.Button]}
	if in.Shift {
		mouse.Mod = tea.ModShift
	}

	switch in.Kind {
	case keyInput:
		return in.key()
	case pasteInput:
		return tea.PasteMsg{Content: in.Text}
	case downInput:
		return tea.MouseClickMsg(mouse)
	case upInput:
		return tea.MouseReleaseMsg(mouse)
	case moveInput:
		return tea.MouseMotionMsg(mouse)
	case wheelInput:
		if in.Y < 0 {
			return tea.MouseWheelMsg{Button: tea.MouseWheelUp}
		}
		return tea.MouseWheelMsg{Button: tea.MouseWheelDown}
	case tapInput:
		return term.TapMsg{Tile: image.Pt(mouse.X, mouse.Y), Button: mouse.Button}
	case swipeInput:
		return term.SwipeMsg{Towards: image.Pt(min(max(mouse.X, -1), 1), min(max(mouse.Y, -1), 1))}
	case backInput:
		return term.BackMsg{}
	case lookInput:
		return abilitiesOfPage(in.Light, in.Touch)
	default:
		return nil
	}
}

// key takes the name of a key, as a footer gives it.
func (in input) key() tea.Msg {
	if in.Text == "space" {
		return keyFor(' ', in.Repeat)
	}
	if r, size := utf8.DecodeRuneInString(in.Text); size == len(in.Text) && size > 0 && unicode.IsPrint(r) {
		return keyFor(r, in.Repeat)
	}
	code, known := namedKeys[in.Text]
	if !known {
		return nil
	}

	key := tea.KeyPressMsg{Code: code, IsRepeat: in.Repeat}
	if in.Shift {
		key.Mod = tea.ModShift
	}
	return key
}

// typed returns a key for each character but the controls.
func typed(text string, isRepeat bool) []tea.Msg {
	var keys []tea.Msg
	for _, r := range text {
		if !unicode.IsControl(r) {
			keys = append(keys, keyFor(r, isRepeat))
		}
	}
	return keys
}

func keyFor(r rune, isRepeat bool) tea.KeyPressMsg {
	key := tea.KeyPressMsg{Code: r, Text: string(r), IsRepeat: isRepeat}
	if unicode.IsUpper(r) {
		key.Code = unicode.ToLower(r)
		key.ShiftedCode = r
		key.Mod = tea.ModShift
	}
	return key
}
