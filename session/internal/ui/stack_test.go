package ui

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func drawParts(t *rapid.T) Stack {
	return rapid.SliceOfN(rapid.Custom(func(t *rapid.T) *Part {
		least := rapid.IntRange(1, 8).Draw(t, "least")
		return &Part{Least: least, Preferred: least + rapid.IntRange(0, 8).Draw(t, "growth")}
	}), 1, 6).Draw(t, "parts")
}

func TestAPartHasFromItsLeastToItsPreferredOrNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		parts := drawParts(t)
		height := rapid.IntRange(0, 60).Draw(t, "height")

		left := Fit(height, parts...)
		if left < 0 || parts.Height()+left != height {
			t.Fatalf("%d rows are taken and %d left, of %d", parts.Height(), left, height)
		}
		for i, part := range parts {
			switch rows := part.Rows(); {
			case rows == 0 && part.Least <= left:
				t.Errorf("part %d is left out, though it needs %d of the %d left", i, part.Least, left)
			case rows > 0 && (rows < part.Least || rows > part.Preferred):
				t.Errorf("part %d has %d rows, outside %d to %d", i, rows, part.Least, part.Preferred)
			case rows > 0 && rows < part.Preferred && left > 0:
				t.Errorf("part %d could have grown into the %d rows left", i, left)
			}
		}
	})
}

func TestASpacedStackHasItsGapsAndStillFits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		parts := drawParts(t)
		height := rapid.IntRange(0, 60).Draw(t, "height")

		FitSpaced(height, 1, parts...)
		shown := slices.DeleteFunc(slices.Clone(parts), func(part *Part) bool { return part.Rows() == 0 })
		want := parts.Height() + max(0, len(shown)-1)
		if got := parts.Spaced(height).Height(); got != want || got > height {
			t.Errorf("it takes %d rows of %d, want %d", got, height, want)
		}
	})
}

func TestEveryPartHasItsLeastBeforeAnyGrows(t *testing.T) {
	table := &Part{Least: 3, Preferred: 20}
	chat := &Part{Least: 2, Preferred: 20}
	Fit(10, table, chat)
	if table.Rows() != 8 || chat.Rows() != 2 {
		t.Errorf("the table has %d rows and the chat %d", table.Rows(), chat.Rows())
	}
}

func TestFitAllCutsAPartShortWhereFitLeavesItOut(t *testing.T) {
	news, table := Blank(4), Blank(5)
	if Fit(7, news, table); table.Rows() != 0 {
		t.Errorf("Fit gives the table %d rows", table.Rows())
	}
	if FitAll(7, news, table); table.Rows() != 3 {
		t.Errorf("FitAll gives the table %d rows", table.Rows())
	}
}
