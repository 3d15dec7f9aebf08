package play

import (
	"fmt"
	"slices"
	"strconv"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/internal/text"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

const (
	popupWidth = 36
	// boxBorders is the rows that a box takes besides what is in it.
	boxBorders = 2
)

// action is one row of a popup.
type action struct {
	label, help string
	// member is whom the action is done to, in a list of people. The row shows them before the label.
	member *room.Member
	do     func()
	// link is a path that a click in a browser opens instead.
	link string
}

// actions are the rows of a popup.
type actions []action

// offer adds a row if it applies now.
func (rows *actions) offer(applies bool, label, help string, do func()) {
	if applies {
		*rows = append(*rows, action{label: label, help: help, do: do})
	}
}

// tries returns a deed that shows its error, or else any words that say it is done.
func tries(status *visit.Status, do func() error, done string) func() {
	return func() { status.Tell(do(), done) }
}

// triesWith is tries, for what takes an argument.
func triesWith[T any](status *visit.Status, do func(T) error, argument T, done string) func() {
	return tries(status, func() error { return do(argument) }, done)
}

// asks returns a deed that waits for a yes.
func asks(status *visit.Status, question string, do func()) func() {
	return func() { status.Confirm(question, do) }
}

// popup is a list of actions in a box over the room's screen. It takes every key while it is open.
type popup struct {
	display *ui.Display
	player  *visit.Player
	close   func()

	title    string
	numbered bool // a digit does a row's action
	list     func() actions

	listedFor *room.Snapshot
	actions   actions
	at        int
}

// refresh lists the actions anew if the room has changed, and closes the popup if none is left.
func (p *popup) refresh(now *room.Snapshot) {
	if p.listedFor == now {
		return
	}
	p.listedFor = now

	listed := p.list()
	if len(listed) == 0 {
		p.close()
		return
	}

	// The cursor stays on its row while people come and go around it.
	if len(p.actions) > 0 {
		if i := slices.IndexFunc(listed, p.actions[p.at].sameAs); i >= 0 {
			p.at = i
		}
	}
	p.actions = listed
	p.at = min(p.at, len(listed)-1)
}

func (a action) sameAs(other action) bool {
	if a.member != nil && other.member != nil {
		if a.member.ID == 0 { // They are not in the room.
			return a.member.Name == other.member.Name
		}
		return a.member.ID == other.member.ID
	}
	return a.label == other.label
}

// rows returns how many actions show at once.
func (p *popup) rows() int { return min(len(p.actions), p.display.TextHeight()-boxBorders) }

func (p *popup) update(in ui.Input) {
	p.at = in.MoveCursor(p.at, len(p.actions))
	number, err := strconv.Atoi(p.player.Digit(in))
	switch {
	case p.numbered && err == nil && number >= 1 && number <= len(p.actions):
		p.run(p.actions[number-1])
	case in.Key == "enter" || in.Key == "space":
		p.run(p.actions[p.at])
	case in.IsBack() || in.Key == menuKey.Name:
		p.close()
	case in.Key == "pgdown" || in.Step.X > 0:
		p.at = min(p.at+p.rows(), len(p.actions)-1)
	case in.Key == "pgup" || in.Step.X < 0:
		p.at = max(p.at-p.rows(), 0)
	}
}

// run closes the popup first, since the action may open another.
func (p *popup) run(a action) {
	p.close()
	a.do()
}

// draw covers the middle of a page that has been drawn. A click beside the box closes it.
func (p *popup) draw(window frame.Area, page *ui.Page) {
	display := p.display
	rows := p.rows()
	body := window.Rows(1, display.BodySize().Y)
	size := body.Size()
	body.OnClick(ui.Presses("esc"))

	// The margin parts the box from the words behind it.
	const margin = 1
	height := rows + boxBorders
	cleared := body.Part((size.X-popupWidth)/2-margin, (size.Y-height)/2, popupWidth+2*margin, height)
	cleared.Fill(frame.Normal)
	cleared.Mark(frame.Popup)
	cleared.OnClick(ui.Chooses(p.at, ""))

	title := p.title
	if rows < len(p.actions) {
		title += fmt.Sprintf(" (%d of %d)", p.at+1, len(p.actions))
	}
	inside := display.Theme.DrawBox(cleared.Part(margin, 0, popupWidth, height), title)
	first := ui.FirstShown(len(p.actions), p.at, rows)
	ui.DrawList(inside, len(p.actions), first, p.at, p.drawRow)

	page.StatusRows(1)
	page.Status = ui.Text{Words: text.Sentence(p.actions[p.at].help), Style: display.Theme.Dim}
}

func (p *popup) drawRow(row frame.Area, i int) {
	theme := p.display.Theme
	styles := theme.BeginRow(row, i == p.at)
	a := p.actions[i]
	row.OnClick(ui.OrOpens(ui.Chooses(i, "enter"), a.link))
	if a.link != "" && i != p.at && !row.IsTypeset() {
		styles.Main = theme.Link
	}

	line := row.Line(0)
	line.X = 2
	if p.numbered && !row.IsTypeset() {
		digit := ""
		if i < 9 { // No key has a higher number.
			digit = strconv.Itoa(i + 1)
		}
		line.Fit(digit, 2, styles.Key)
	}
	if a.member != nil {
		line.Clip(words.Member(*a.member), line.Left(), styles.Main)
		line.X += 2
	}
	line.Clip(a.label, line.Left(), styles.Main)
}

func (p *popup) keys() []ui.Key {
	keys := []ui.Key{{Name: "enter", Does: "choose"}, {Name: "arrows", Does: "move"}}
	if p.rows() < len(p.actions) {
		keys = append(keys, ui.Key{Name: "left/right", Does: "page"})
	}
	return append(keys, ui.HelpKey, ui.Key{Name: "q", Does: "close"})
}
