package venue

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func openWith(t *testing.T, welcome string) (*Venue, error) {
	path := filepath.Join(t.TempDir(), "welcome")
	if err := os.WriteFile(path, []byte(welcome), 0o600); err != nil {
		t.Fatal(err)
	}
	return New(DefaultName, path)
}

func TestAWelcomeIsReadAsAnyEditorSavedIt(t *testing.T) {
	cases := map[string]struct {
		file string
		want []string
	}{
		"BOM, CRLF and tabs": {file: "\uFEFFHi\tall\r\nNoon\r\n", want: []string{"Hi all", "Noon"}},
		"UTF-16":             {file: "\xFF\xFEH\x00i\x00\r\x00\n\x00", want: []string{"Hi"}},
		"blank lines":        {file: "\n \nHi\n\nNoon\n\n\n\n\n", want: []string{"Hi", "", "Noon"}},
		"escape sequences":   {file: "\x1b[2JHi\a\u009b1m", want: []string{"[2JHi1m"}},
		"nothing":            {file: "", want: nil},
		"the most lines":     {file: "1\n2\n3\n4\n5\n6\n", want: strings.Fields("1 2 3 4 5 6")},
	}
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			v, err := openWith(t, c.file)
			if err != nil {
				t.Fatal(err)
			}
			if got := v.Welcome(); !slices.Equal(got, c.want) {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestAWelcomeInAnotherEncodingIsRefused(t *testing.T) {
	for _, file := range []string{"caf\xe9", "H\x00i\x00"} {
		if _, err := openWith(t, file); err == nil || !strings.Contains(err.Error(), "UTF-8") {
			t.Errorf("%q gave %v", file, err)
		}
	}
}

func TestANameIsMeasuredInColumns(t *testing.T) {
	var name Name
	widest := strings.Repeat("迷", maxNameWidth/2)
	if err := name.UnmarshalText([]byte(widest)); err != nil {
		t.Error(err)
	}
	if err := name.UnmarshalText([]byte(widest + "x")); err == nil {
		t.Error("a name that is one column too wide was taken")
	}
}
