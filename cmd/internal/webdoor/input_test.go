package webdoor

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestADecoderRemembersFewKeysAndReadsThemAsBefore(t *testing.T) {
	anyKind := rapid.SampledFrom([]inputKind{keyInput, keyInput, textInput, pasteInput, sizeInput})
	anyText := rapid.SampledFrom([]string{"up", "left", "w", "W", "ab", ""})
	rapid.Check(t, func(t *rapid.T) {
		var d decoder
		for range 40 {
			data := fmt.Appendf(nil, `{"kind":%q,"text":%q,"shift":%t}`,
				anyKind.Draw(t, "kind"), anyText.Draw(t, "text"), rapid.Bool().Draw(t, "shift"))
			_, got, err := d.decode(data)
			if _, want, _ := decodeInput(data); err != nil || !slices.Equal(got, want) {
				t.Fatalf("%s gave %v and %v; want %v", data, got, err, want)
			}
		}
		if len(d.recent) > mostKnownKeys {
			t.Fatalf("it remembers %d", len(d.recent))
		}
	})
}
