package main

import (
	"net/netip"
	"slices"
	"testing"
)

func TestAProxyIsAnAddressOrANetwork(t *testing.T) {
	var f flags
	_, err := newParser(&f).Parse([]string{"--proxy-protocol", "192.0.2.1, 10.0.0.0/8,2001:db8::1"})
	if err != nil {
		t.Fatal(err)
	}

	want := []netip.Prefix{
		netip.MustParsePrefix("192.0.2.1/32"),
		netip.MustParsePrefix("10.0.0.0/8"),
		netip.MustParsePrefix("2001:db8::1/128"),
	}
	if got := networksOf(f.ProxyProtocol); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestOnlyAVariableThatNothingReadsIsUnknown(t *testing.T) {
	environment := []string{"HOME=/", "WARREN_ALLOW_KEYS=a", "WARREN_ALLOW_KEY=a", "WARREN_GLYPHS=ascii"}
	if got := unknownVariables(environment); !slices.Equal(got, []string{"WARREN_ALLOW_KEY"}) {
		t.Errorf("got %q", got)
	}
}

func TestAPublicURLIsSpeltAsABrowserSpellsItsOrigin(t *testing.T) {
	for typed, want := range map[string]string{
		"HTTPS://Play.Example:443/":   "https://play.example",
		"https://Bücher.example:8443": "https://xn--bcher-kva.example:8443",
		"http://[::1]:8080":           "http://[::1]:8080",
	} {
		var got publicURL
		if err := got.UnmarshalText([]byte(typed)); err != nil || got.URL.String() != want {
			t.Errorf("%s: got %v and %v; want %s", typed, got.URL, err, want)
		}
	}
}
