package main

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"time"

	"play.example/warren/internal/frame"
)

// margin is the pixels around the screen.
const margin = 12

// headStart, in seconds, makes frames change between a display's refreshes.
// On the very instant of one, rounding could show two frames at once.
const headStart = 0.0037

// film is a series of frames, one for each tick. It keeps an element once for as long as it stays on the screen.
type film struct {
	frames   int
	backdrop frame.Colour
	showings []showing
	onScreen map[element]int // where its latest showing is in showings
}

// showing is an element with the frames in which it is seen.
type showing struct {
	element
	first, count int
}

func (f *film) add(screen *frame.Frame) {
	onScreen := map[element]int{}
	for _, e := range elementsOf(screen) {
		at, stays := f.onScreen[e]
		if !stays {
			at = len(f.showings)
			f.showings = append(f.showings, showing{element: e, first: f.frames})
		}
		f.showings[at].count++
		onScreen[e] = at
	}
	f.onScreen = onScreen
	f.backdrop = screen.Backdrop().Pen().Bg
	f.frames++
}

// group is the elements of one layer that come and go together.
type group struct {
	layer        layer
	first, count int
}

func compareGroups(a, b group) int {
	return cmp.Or(cmp.Compare(a.layer, b.layer), cmp.Compare(a.first, b.first), cmp.Compare(a.count, b.count))
}

// svg returns the film as a loop. Groups that last equally long share an animation, and differ in its delay.
// A reader who has asked for less motion gets one frame from the middle of the race.
func (f *film) svg() string {
	markup := map[group]string{}
	counts := map[int]bool{}
	for _, s := range f.showings {
		markup[group{layer: s.layer, first: s.first, count: s.count}] += s.markup
		counts[s.count] = true
	}

	var out strings.Builder
	width := window.X*cellWidth + 2*margin
	height := window.Y*cellHeight + 2*margin
	fmt.Fprintf(&out, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d">`,
		width, height)
	f.writeStyle(&out, slices.Sorted(maps.Keys(counts)))
	fmt.Fprintf(&out, `<rect width="%d" height="%d" rx="10" fill="%s"/>`, width, height, hex(f.backdrop))
	fmt.Fprintf(&out, `<g transform="translate(%d %[1]d)" shape-rendering="crispEdges">`+"\n", margin)

	still := f.frames * 2 / 5
	for _, g := range slices.SortedFunc(maps.Keys(markup), compareGroups) {
		class := fmt.Sprint("f", g.count)
		if g.first <= still && still < g.first+g.count {
			class += " still"
		}
		delay := seconds(g.first) - headStart
		fmt.Fprintf(&out, `<g class="%s" style="animation-delay:%.4fs">%s</g>`+"\n", class, delay, markup[g])
	}
	out.WriteString("</g></svg>\n")
	return out.String()
}

// writeStyle writes an animation for each count of frames that some group lasts.
func (f *film) writeStyle(out io.Writer, counts []int) {
	fmt.Fprintln(out, `<style>text{font:16px "DejaVu Sans Mono",Menlo,Consolas,monospace;text-anchor:middle}`)
	fmt.Fprintln(out, ".b{font-weight:bold}g g{visibility:hidden}.still{visibility:visible}")
	fmt.Fprintln(out, "@media (prefers-reduced-motion:no-preference){.still{visibility:hidden}")
	for _, count := range counts {
		fmt.Fprintf(out, ".f%d{animation:f%[1]d %.1fs step-end infinite}", count, seconds(f.frames))
		fmt.Fprintf(out, "@keyframes f%d{0%%{visibility:visible}%.7f%%{visibility:hidden}}\n",
			count, 100*float64(count)/float64(f.frames))
	}
	fmt.Fprintln(out, "}</style>")
}

func seconds(frames int) float64 { return (time.Duration(frames) * tick).Seconds() }
