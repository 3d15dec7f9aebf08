package ui

import (
	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/text"
)

// Prompt is a question in the status line. It takes every key until answered.
type Prompt interface {
	Update(Input) (done bool)
	Draw(Page, *Display)
	Keys() []Key
}

// Confirmation is a question that y answers, and any other key dismisses.
type Confirmation struct {
	question string
	yes      func()
}

// NewConfirmation returns a question that calls yes if the player agrees.
func NewConfirmation(question string, yes func()) *Confirmation {
	return &Confirmation{question: question, yes: yes}
}

// Update implements Prompt.
func (c *Confirmation) Update(in Input) bool {
	if in.Key == "y" {
		c.yes()
	}
	return in.Key != ""
}

// Draw implements Prompt.
func (c *Confirmation) Draw(page Page, d *Display) {
	page.StatusRows(1).PlaceCursor(0, 0) // A zoomed page scrolls to the cursor.
	question := Text{Words: c.question, Style: Bold}
	if page.window.IsTypeset() {
		page.drawPopup(question)
		return
	}
	page.Status = question
	page.DrawStatus(d)
}

// Keys implements Prompt.
func (*Confirmation) Keys() []Key { return []Key{{Name: "y", Does: "yes"}, {Name: "n", Does: "no"}} }

// Entry asks for a line of text. If the answer is refused it stays, to be mended.
type Entry struct {
	label   string
	input   textinput.Model
	submit  func(string) error
	refusal error
}

// maxEntry is more than any answer may be, so that a long one is refused with
// its reason rather than cut.
const maxEntry = 200

// NewEntry returns a question whose answer goes to submit.
func NewEntry(label, value string, submit func(string) error) *Entry {
	e := &Entry{label: label, input: textinput.New(), submit: submit}
	e.input.KeyMap.Paste.Unbind() // it would read the server's clipboard
	e.input.CharLimit = maxEntry
	e.input.SetVirtualCursor(false) // which blinks
	e.input.SetValue(value)
	e.input.Focus()
	return e
}

// Value returns what has been typed.
func (e *Entry) Value() string { return e.input.Value() }

// Update implements Prompt.
func (e *Entry) Update(in Input) bool {
	switch in.Key {
	case "esc":
		return true
	case "enter":
		e.refusal = e.submit(e.Value())
		return e.refusal == nil
	}

	msg := in.Typed
	if msg == nil { // A tap on "done" ends with a release, which must not clear the refusal.
		return false
	}
	if paste, ok := msg.(tea.PasteMsg); ok {
		msg = tea.PasteMsg{Content: text.Clean(paste.Content)}
	}
	e.input, _ = e.input.Update(msg)
	e.refusal = nil
	return false
}

// Draw implements Prompt. What was typed is cleaned like any other player's text.
func (e *Entry) Draw(page Page, d *Display) {
	var refusal []Text
	if e.refusal != nil {
		words := text.Sentence(text.Clean(e.refusal.Error()))
		refusal = Text{Words: words, Style: d.Theme.Bad}.Wrap(d.TextWidth())
	}
	rows := page.StatusRows(len(refusal) + 1)
	DrawLines(rows, refusal)

	typed := []rune(e.Value() + " ") // the space is for the cursor at the end
	cursor := e.input.Position()
	first := 0
	for frame.Width(cleanPart(typed[first:cursor])) > d.TextWidth()-len(e.label)-3 {
		first++
	}

	line := rows.Line(len(refusal))
	line.Put(e.label, d.Theme.Accent)
	line.X++
	line.Put(cleanPart(typed[first:cursor]), frame.Normal)
	rows.PlaceCursor(line.X, len(refusal))
	underCursor := Reversed
	if rows.IsTypeset() {
		line.Put("|", d.Theme.Accent)
		underCursor = frame.Normal
	}
	line.Put(cleanPart(typed[cursor:cursor+1]), underCursor)
	line.Clip(cleanPart(typed[cursor+1:]), d.TextWidth()-line.X, frame.Normal)
}

// cleanPart is text.Clean, but keeps the spaces at the ends.
func cleanPart(part []rune) string {
	barred := text.Clean("|" + string(part) + "|")
	return barred[1 : len(barred)-1]
}

// Keys implements Prompt.
func (*Entry) Keys() []Key {
	return []Key{{Name: "enter", Does: "done"}, {Name: "esc", Does: "cancel"}}
}
