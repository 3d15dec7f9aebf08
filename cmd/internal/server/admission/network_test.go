package admission

import (
	"strings"
	"testing"
)

func TestAnAddressIsReadInEverySpelling(t *testing.T) {
	for typed, want := range map[string]string{
		"192.0.2.7":            "192.0.2.7/32",
		"192.0.2.7:2222":       "192.0.2.7/32",
		"192.0.2.7/24":         "192.0.2.0/24",
		"::ffff:192.0.2.7":     "192.0.2.7/32",
		"[::ffff:c000:207]:22": "192.0.2.7/32",
		"::ffff:127.1.0.0/112": "127.1.0.0/16",
		"[2001:db8::1]":        "2001:db8::/64",
		"[2001:db8::]/32":      "2001:db8::/32",
		"fe80::1%eth0":         "fe80::/64",
		"[fe80::1%eth0]/10":    "fe80::/10",
	} {
		got, err := ParseNetwork(typed)
		if err != nil || got.String() != want {
			t.Errorf("%s became %s, %v; want %s", typed, got, err, want)
		}
	}
}

func TestABadCIDRIsToldWhatWouldWork(t *testing.T) {
	for typed, want := range map[string]string{
		"::ffff:192.0.2.0/24": "write it as 192.0.2.0/LENGTH",
		"192.0.2.0/33":        "give 0 to 32",
	} {
		_, err := ParseNetwork(typed)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v; want %q", typed, err, want)
		}
	}
}
