package ui

import (
	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"play.example/warren/internal/text"
)

// Prompt is a question in the status line. It takes every key until answered.
type Prompt interface {
	Update(tea.Msg) (done bool)
	View(*Visit) (status []string, keys []Key)
}

// Confirm is a question that y answers, and any other key dismisses.
type Confirm struct {
	Question string
	Yes      func()
}

// Update implements Prompt.
func (c *Confirm) Update(msg tea.Msg) bool {
	if KeyName(msg) == "y" {
		c.Yes()
	}
	return KeyName(msg) != ""
}

// View implements Prompt.
func (c *Confirm) View(v *Visit) ([]string, []Key) {
	return v.Theme.Bold.Wrap(c.Question, v.TextWidth()), []Key{{"y", "yes"}, {"n", "no"}}
}

// Entry asks for a line of text. If the answer is refused it stays, to be mended.
type Entry struct {
	label  string
	input  textinput.Model
	submit func(string) error
	err    error
	column int // of the cursor, when it was last drawn
}

// maxEntry is more than any answer may be, so that a long one is refused with
// its reason rather than cut.
const maxEntry = 200

// Ask puts a question whose answer goes to submit.
func (v *Visit) Ask(label, value string, submit func(string) error) *Entry {
	e := &Entry{label: label, input: textinput.New(), submit: submit}
	e.input.KeyMap.Paste.Unbind() // it would read the server's clipboard
	e.input.CharLimit = maxEntry
	e.input.SetVirtualCursor(false) // which blinks
	e.input.SetValue(value)
	e.input.Focus()
	v.Prompt = e
	return e
}

// Value returns what has been typed.
func (e *Entry) Value() string { return e.input.Value() }

// Column returns where the cursor stands in the line.
func (e *Entry) Column() int { return e.column }

// Update implements Prompt.
func (e *Entry) Update(msg tea.Msg) bool {
	switch KeyName(msg) {
	case "esc":
		return true
	case "enter":
		e.err = e.submit(e.Value())
		return e.err == nil
	}
	if paste, ok := msg.(tea.PasteMsg); ok {
		msg = tea.PasteMsg{Content: text.Clean(paste.Content)}
	}
	e.input, _ = e.input.Update(msg)
	e.err = nil
	return false
}

// View implements Prompt. It draws the text itself, cleaned like any other.
func (e *Entry) View(v *Visit) ([]string, []Key) {
	typed, at := []rune(e.Value()+" "), e.input.Position()
	clean := func(part []rune) string { // the bars keep the spaces at its ends
		s := text.Clean("|" + string(part) + "|")
		return s[1 : len(s)-1]
	}
	room, first := v.TextWidth()-len(e.label)-3, 0
	for Width(clean(typed[first:at])) > room {
		first++
	}
	line := v.Theme.Accent.Paint(e.label) + " " + clean(typed[first:at]) + Style("7").Paint(clean(typed[at:at+1])) + clean(typed[at+1:])
	e.column = len(e.label) + 1 + Width(clean(typed[first:at]))
	var status []string
	if e.err != nil {
		status = v.Theme.Bad.Wrap(Sentence(text.Clean(e.err.Error())), v.TextWidth())
	}
	return append(status, Clip(line, v.TextWidth())), []Key{{"enter", "done"}, {"esc", "cancel"}}
}
