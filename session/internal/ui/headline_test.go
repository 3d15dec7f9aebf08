package ui

import (
	"fmt"
	"image"
	"testing"

	"github.com/charmbracelet/colorprofile"
	"pgregory.net/rapid"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/players"
	"play.example/warren/internal/term"
)

func TestEveryFontTellsAllOfASCIIApart(t *testing.T) {
	for _, f := range fonts() {
		shapes := map[string]rune{}
		for character := ' '; character <= '~'; character++ {
			shape := fmt.Sprint(f.letters[character].dots)
			if other, taken := shapes[shape]; taken {
				t.Errorf("%q looks like %q in the font of height %d", character, other, f.capital)
			}
			shapes[shape] = character
		}
	}
}

func TestALargeHeadlineKeepsToItsSpace(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		abilities := term.Abilities{Unicode: rapid.Bool().Draw(t, "unicode")}
		theme := ThemeFor(colorprofile.ASCII, abilities, players.Settings{})
		space := image.Pt(rapid.IntRange(30, 320).Draw(t, "width"), rapid.IntRange(1, 60).Draw(t, "height"))
		headline := theme.FitHeadline(rapid.StringMatching(`[ -~]{1,30}`).Draw(t, "text"), space)

		const margin = 5
		f := frame.Get(space.Add(image.Pt(2*margin, margin)))
		defer f.Release()
		headline.Draw(f.Area(), theme.headlineInk(theme.Colours.Text))
		for y := range f.Size().Y {
			from, to := frame.Drawn(f.Row(y))
			if from < to && (y >= space.Y || from < margin || to > margin+space.X) {
				t.Fatalf("row %d is drawn from %d to %d", y, from, to)
			}
		}
	})
}
