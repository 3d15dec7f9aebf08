package term

import (
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// colour is 0 for the terminal's own, or a kind in the top byte over its value.
type colour uint32

const (
	basic   colour = 1 << 24 // its value is the foreground's SGR code
	indexed colour = 2 << 24
	direct  colour = 3 << 24
	value   colour = 1<<24 - 1
)

// pen is the state that SGR sequences set.
type pen struct {
	fg, bg colour
	attrs  uint16 // bit n is SGR n, from 1 (bold) to 9 (struck out)
}

// cell is one column of a line. The text of a character that is not ASCII stays
// in the line's string, and its further columns have size 0.
type cell struct {
	pen
	char byte // 0 unless ASCII
	size uint8
	at   int32
}

var blank = cell{char: ' '}

// parse appends line[from:] to cells, up to width columns. Controls and sequences
// other than SGR are dropped.
func parse(cells []cell, line string, from int, p *pen, width int) []cell {
	for i := from; i < len(line) && len(cells) < width; {
		b := line[i]
		switch {
		case b >= ' ' && b <= '~' && (i+1 == len(line) || line[i+1] <= '~'):
			cells = append(cells, cell{pen: *p, char: b})
			i++
		case b == ansi.ESC:
			i += p.read(line[i:])
		case b < ' ' || b == ansi.DEL:
			i++
		default:
			cluster, w := ansi.FirstGraphemeCluster(line[i:], ansi.GraphemeWidth)
			switch {
			case len(cluster) == 1 && b <= '~':
				cells = append(cells, cell{pen: *p, char: b})
			case len(cells)+w > width:
				return cells
			case w > 0 && len(cluster) > 1 && len(cluster) <= 255:
				cells = append(cells, cell{pen: *p, at: int32(i), size: uint8(len(cluster))})
				for range w - 1 {
					cells = append(cells, cell{pen: *p})
				}
			}
			i += max(1, len(cluster))
		}
	}
	return cells
}

// read applies the escape sequence that s begins with, and returns its length.
func (p *pen) read(s string) int {
	switch { // a maze is mostly these two
	case strings.HasPrefix(s, "\x1b[7m"):
		p.attrs |= 1 << 7
		return 4
	case strings.HasPrefix(s, "\x1b[27m"):
		p.attrs &^= 1 << 7
		return 5
	case strings.HasPrefix(s, "\x1b["):
		var params [24]colour
		n := 0
		for i := 2; i < len(s) && n < len(params); i++ {
			if b := s[i]; b >= '0' && b <= '9' {
				params[n] = params[n]*10 + colour(b-'0')
			} else if n++; b == 'm' {
				p.apply(params[:n])
				return i + 1
			} else if b != ';' {
				break
			}
		}
	}
	_, _, n, _ := ansi.DecodeSequence(s, ansi.NormalState, nil)
	return max(1, n)
}

func (p *pen) apply(params []colour) {
	for i := 0; i < len(params); i++ {
		switch code := params[i]; {
		case code == 38 || code == 48:
			var c colour
			if rest := params[i+1:]; len(rest) >= 2 && rest[0] == 5 {
				c, i = indexed|rest[1]&255, i+2
			} else if len(rest) >= 4 && rest[0] == 2 {
				c, i = direct|(rest[1]<<16|rest[2]<<8|rest[3])&value, i+4
			}
			if code == 38 {
				p.fg = c
			} else {
				p.bg = c
			}
		case code == 0:
			*p = pen{}
		case code <= 9:
			p.attrs |= 1 << code
		case code == 22:
			p.attrs &^= 1<<1 | 1<<2
		case code >= 23 && code <= 29:
			p.attrs &^= 1 << (code - 20)
		case code == 39:
			p.fg = 0
		case code == 49:
			p.bg = 0
		case code >= 30 && code <= 37, code >= 90 && code <= 97:
			p.fg = basic | code
		case code >= 40 && code <= 47, code >= 100 && code <= 107:
			p.bg = basic | (code - 10)
		}
	}
}

// change appends a short SGR sequence that turns p into to.
func (p *pen) change(out []byte, to pen) []byte {
	if *p == to {
		return out
	}
	out = append(out, "\x1b["...)
	if to == (pen{}) || p.attrs&^to.attrs != 0 {
		out, *p = append(out, ';'), pen{} // an empty parameter resets
	}
	for code := range colour(10) {
		if (to.attrs&^p.attrs)>>code&1 != 0 {
			out = appendParams(out, code)
		}
	}
	if p.fg != to.fg {
		out = to.fg.append(out, 0)
	}
	if p.bg != to.bg {
		out = to.bg.append(out, 10)
	}
	*p, out[len(out)-1] = to, 'm'
	return out
}

// append adds c's parameters. layer is 0 for a foreground and 10 for a background.
func (c colour) append(out []byte, layer colour) []byte {
	switch v := c & value; c &^ value {
	case basic:
		return appendParams(out, v+layer)
	case indexed:
		return appendParams(out, 38+layer, 5, v)
	case direct:
		return appendParams(out, 38+layer, 2, v>>16, v>>8&255, v&255)
	default:
		return appendParams(out, 39+layer)
	}
}

func appendParams(out []byte, params ...colour) []byte {
	for _, p := range params {
		out = append(strconv.AppendUint(out, uint64(p), 10), ';')
	}
	return out
}
