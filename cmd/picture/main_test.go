package main

import (
	"encoding/xml"
	"strings"
	"testing"
	"testing/synctest"
)

func TestThePicture(t *testing.T) {
	var out strings.Builder
	synctest.Test(t, func(t *testing.T) {
		if err := run(&out); err != nil {
			t.Fatal(err)
		}
	})
	var picture struct {
		XMLName xml.Name `xml:"svg"`
		Groups  []struct {
			Style string `xml:"style,attr"`
		} `xml:"g>g"`
	}
	err := xml.Unmarshal([]byte(out.String()), &picture)

	t.Run("is well-formed", func(t *testing.T) {
		if err != nil {
			t.Error(err)
		}
	})
	t.Run("has many frames", func(t *testing.T) {
		delays := map[string]bool{}
		for _, g := range picture.Groups {
			delays[g.Style] = true
		}
		if len(delays) < 50 {
			t.Errorf("it has %d", len(delays))
		}
	})
	t.Run("is under 250 KB", func(t *testing.T) {
		if out.Len() > 250_000 {
			t.Errorf("it has %d bytes", out.Len())
		}
	})
	t.Run("leaves no box or block glyph to the font", func(t *testing.T) {
		for _, glyph := range out.String() {
			if glyph >= '─' && glyph <= '▟' {
				t.Fatalf("%c has no shape", glyph)
			}
		}
	})
}
