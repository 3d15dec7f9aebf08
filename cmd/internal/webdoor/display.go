package webdoor

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"slices"
	"sync"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/term"
)

// update is what changed between two frames. protocol.js describes it.
type update struct {
	Size   *[2]int             `json:"size,omitempty"`
	Pens   map[frame.Style]pen `json:"pens,omitempty"`
	Runs   []run               `json:"runs,omitempty"`
	Notes  *notes              `json:"notes,omitempty"`
	Cursor *[2]int             `json:"cursor,omitempty"`
	Layer  *layerUpdate        `json:"layer,omitempty"`
}

// pen is a style in CSS colours. An empty colour stands for the page's default.
type pen struct {
	Fg        string `json:"fg"`
	Bg        string `json:"bg"`
	Bold      bool   `json:"bold,omitempty"`
	Underline bool   `json:"underline,omitempty"`
	Reverse   bool   `json:"reverse,omitempty"`
}

// run is neighbouring cells of one style. Each character of Text is a cell, unless
// Columns is set: then all of Text is one character of a player's, that many columns wide.
type run struct {
	X       int         `json:"x"`
	Y       int         `json:"y"`
	Pen     frame.Style `json:"p"`
	Text    glyphs      `json:"t"`
	Columns int         `json:"c,omitempty"`
}

// glyphs is UTF-8 that is sent as a string.
type glyphs []byte

func (g *glyphs) MarshalText() ([]byte, error) { return *g, nil }

// notes is what the page must know of a screen besides its cells.
type notes struct {
	frame.Place

	Buttons    []frame.Button `json:"buttons"`
	Typing     bool           `json:"typing"`
	List       bool           `json:"list"`
	Prose      bool           `json:"prose"`
	Board      [4]int         `json:"board"`
	Tunnels    bool           `json:"tunnels,omitempty"`
	LargeTiles [4]int         `json:"largeTiles"`
	Links      []link         `json:"links,omitempty"`
	Copying    [][4]int       `json:"copying,omitempty"`
	Typeset    bool           `json:"typeset,omitempty"`
	Marks      []mark         `json:"marks,omitempty"`
}

func notesOf(f *frame.Frame) notes {
	return notes{
		Buttons:    f.Notes.Buttons,
		Typing:     f.Notes.Typing,
		List:       f.Notes.List,
		Prose:      f.Notes.Prose,
		Place:      f.Notes.Place,
		Tunnels:    f.Notes.Tunnels,
		LargeTiles: edgesOf(f.Notes.LargeTiles),
		Links:      lists.Map(f.Links(), linkOf),
		Copying:    lists.Map(f.CopyBounds(), edgesOf),
		Typeset:    f.Notes.Typeset,
		Marks:      lists.Map(f.Notes.Marks, markOf),
		Board:      edgesOf(f.BoardBounds()),
	}
}

// link is cells that lead to another page.
type link struct {
	Edges [4]int `json:"edges"`
	Path  string `json:"path"`
}

func linkOf(l frame.Link) link { return link{Edges: edgesOf(l.Bounds), Path: l.Path} }

// mark is cells that have a role.
type mark struct {
	Edges [4]int     `json:"edges"`
	Role  frame.Role `json:"role"`
}

func markOf(m frame.Mark) mark { return mark{Edges: edgesOf(m.Bounds), Role: m.Role} }

func edgesOf(r image.Rectangle) [4]int { return [4]int{r.Min.X, r.Min.Y, r.Max.X, r.Max.Y} }

func (n notes) equal(other notes) bool {
	sameFacts := n.Typing == other.Typing && n.List == other.List && n.Prose == other.Prose && n.Place == other.Place
	sameBoard := n.Board == other.Board && n.Tunnels == other.Tunnels && n.LargeTiles == other.LargeTiles
	sameRegions := slices.Equal(n.Links, other.Links) && slices.Equal(n.Copying, other.Copying)
	sameMarks := n.Typeset == other.Typeset && slices.Equal(n.Marks, other.Marks)
	return sameFacts && sameBoard && sameRegions && sameMarks && slices.Equal(n.Buttons, other.Buttons)
}

// draft is an update that is being put together. Drafts are shared, so that a frame needs no memory of its own.
type draft struct {
	update  update
	text    []byte // of all the runs
	message bytes.Buffer
}

var drafts = sync.Pool{New: func() any { return new(draft) }}

// display is the term.Display of a page.
type display struct {
	size    image.Point
	painted bool // false until the page has been sent a whole frame at this size

	// These are what the page has been sent.
	shown    frame.Saved
	backdrop frame.Style
	pens     map[frame.Style]bool
	notes    notes
	cursor   [2]int
	layer    sentLayer
}

func (d *display) Resize(size image.Point) {
	d.size = size
	d.Forget()
}

func (d *display) Forget() { d.painted = false }

func (d *display) Shown() *frame.Saved {
	if !d.painted {
		return nil
	}
	return &d.shown
}

func (d *display) AppendFrame(out []byte, f *frame.Frame) []byte {
	next := drafts.Get().(*draft)
	defer drafts.Put(next)
	next.text = next.text[:0]
	u := &next.update
	*u = update{Runs: u.Runs[:0]}
	if !d.painted || f.Backdrop() != d.backdrop {
		*d = display{size: d.size, painted: true, backdrop: f.Backdrop(), layer: d.layer.forgotten()}
		d.pens = map[frame.Style]bool{}
		u.Size = new(pairOf(d.size))
		d.addPen(u, frame.Normal)
	}

	for change := range d.shown.Replace(f) {
		next.addRuns(change, &d.shown, f)
	}
	for _, r := range u.Runs {
		d.addPen(u, r.Pen)
	}
	d.addLayer(u, f)

	if now := notesOf(f); u.Size != nil || !now.equal(d.notes) {
		now.Buttons = append([]frame.Button{}, now.Buttons...) // a copy, since the frame reuses its slice
		d.notes = now
		u.Notes = &d.notes
	}
	if cursor := pairOf(f.Cursor()); cursor != d.cursor {
		d.cursor = cursor
		u.Cursor = &d.cursor
	}

	if len(u.Runs) == 0 && u.Notes == nil && u.Cursor == nil && u.Layer == nil {
		return out
	}
	next.message.Reset()
	_ = json.NewEncoder(&next.message).Encode(u) // All of its fields always marshal.
	*u = update{Runs: u.Runs}                    // or the pool would keep a visit alive
	return append(out, bytes.TrimSuffix(next.message.Bytes(), []byte("\n"))...)
}

// addPen describes a style in an update, unless the page has already been sent it.
func (d *display) addPen(u *update, style frame.Style) {
	if d.pens[style] {
		return
	}
	d.pens[style] = true
	if u.Pens == nil {
		u.Pens = map[frame.Style]pen{}
	}
	p := style.Pen().On(d.backdrop.Pen())
	u.Pens[style] = pen{Fg: css(p.Fg), Bg: css(p.Bg), Bold: p.Bold, Underline: p.Underline, Reverse: p.Reverse}
}

func css(c frame.Colour) string {
	if c.Form == frame.OwnColour {
		return ""
	}
	rgb := c.RGB()
	return fmt.Sprintf("#%02x%02x%02x", rgb[0], rgb[1], rgb[2])
}

// addRuns adds a run for each stretch of a change that differs.
func (d *draft) addRuns(change frame.Change, before *frame.Saved, after *frame.Frame) {
	old, row := change.Old, change.New
	add := func(from, to, columns int) {
		first := len(d.text)
		for _, c := range row[from:to] {
			d.text = after.AppendGlyph(d.text, c.Glyph)
		}
		at := change.Start.Add(image.Pt(from, 0))
		r := run{X: at.X, Y: at.Y, Pen: row[from].Style, Text: d.text[first:], Columns: columns}
		d.update.Runs = append(d.update.Runs, r)
	}

	for x := 0; x < len(row); {
		cell := row[x]
		if cell.Glyph.IsText() {
			text := after.Text(cell.Glyph)
			columns := max(1, frame.Width(text))
			isSame := old[x].Glyph.IsText() && old[x].Style == cell.Style && before.Text(old[x].Glyph) == text
			if !isSame {
				add(x, x+1, columns)
			}
			x += columns
			continue
		}
		if cell == old[x] {
			x++
			continue
		}

		// A run goes on over cells that have not changed, which is shorter than starting another.
		end := x + 1
		for next := end; next < len(row) && row[next].Style == cell.Style && !row[next].Glyph.IsText(); next++ {
			if row[next] != old[next] {
				end = next + 1
			}
		}
		add(x, end, 0)
		x = end
	}
}

func (*display) AppendSignal(out []byte, signal term.Signal) []byte {
	if copied, ok := signal.(term.Copy); ok {
		message, _ := json.Marshal(map[string]string{"copy": copied.Text}) // Strings always marshal.
		return append(out, message...)
	}
	return append(out, `{"bell":true}`...)
}
