package play

import (
	"play.example/warren/internal/frame"
	"play.example/warren/session/internal/raceview"
	"play.example/warren/session/internal/ui"
)

// panels are what the recap of a race has besides who won.
type panels struct {
	review    raceview.Review
	chat      *chatBox
	leastChat int // its rows, which are none in a room that nobody else can enter
}

// newPanels are about the racer at an index.
func newPanels(s *seating, chosen int) panels {
	p := panels{review: s.round.Review(s.view.Round.Recap.Review(s.Player.Budget, chosen), chosen), chat: s.chat}
	if s.view.Kind.Shared {
		p.leastChat = leastChatRows
	}
	return p
}

// part takes any rows that it is offered.
func (p panels) part(height int) *ui.Part {
	return &ui.Part{Least: max(1, p.leastChat), Preferred: height, Draw: p.draw}
}

// draw stacks the review, if it fits, and the chat.
func (p panels) draw(area frame.Area) {
	review := p.review.Part(area.Size().X)
	ui.Fit(area.Size().Y-p.leastChat, review)
	ui.Stack{review}.Draw(area)
	p.chat.draw(area.Below(review.Rows()))
}

// drawBeside has a table on the left, and the chat under it if there is room.
func (p panels) drawBeside(area frame.Area, table raceview.Table) {
	size := area.Size()
	leftWidth := max(table.LeastWidth(), size.X*2/5)
	left := area.Part(0, 0, leftWidth, size.Y)
	right := area.Part(leftWidth+columnGap, 0, size.X-leftWidth-columnGap, size.Y)
	table.Draw(left)

	if table.Rows()+leastChatRows+2 > size.Y {
		p.draw(right)
		return
	}

	review := p.review.Part(right.Size().X)
	ui.FitAll(size.Y, review)
	ui.Stack{review}.Draw(right)
	p.chat.draw(left.Below(table.Rows()))
}
