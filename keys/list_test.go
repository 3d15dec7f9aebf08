package keys

import (
	"bytes"
	"crypto/rand"
	"maps"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"
)

// wantReported puts line second in a file, after a good one.
func wantReported(t *testing.T, line, cause string) {
	t.Helper()
	_, good := publicKey(9)
	_, err := parseList([]byte(good + "\n" + line + "\n"))
	if err == nil {
		t.Errorf("%q was accepted", line)
		return
	}

	if !strings.HasPrefix(err.Error(), "line 2 ") {
		t.Errorf("%q: the error %q does not begin with line 2", line, err)
	}
	wantError(t, err, cause)
}

func TestHarmlessOptionsPass(t *testing.T) {
	key, line := publicKey(1)
	for _, options := range []string{
		"restrict,pty",
		"no-port-forwarding,no-X11-forwarding,no-agent-forwarding,no-user-rc",
		`environment="GREETING=hello, \"you\"",permitopen="localhost:80"`,
	} {
		list, err := parseList([]byte(options + " " + line + " ana's AAAA laptop"))
		must(t, err)
		if !list[fingerprint(key)] {
			t.Errorf("the key after %s is not listed", options)
		}
	}
}

func TestAnyOtherFirstWordIsReportedByLine(t *testing.T) {
	_, line := publicKey(1)
	for word, cause := range map[string]string{
		"@revoked":                         "@revoked",
		"@revoked *":                       "@revoked",
		"@cert-authority":                  "@cert-authority",
		`form="10.0.0.1"`:                  "form=",
		"play.example":                     "play.example",
		"//":                               "//",
		",":                                "not a public key",
		"no-pty,revoked":                   "revoked",
		"restrict=no":                      "restrict=no",
		`environment="A=b"from="10.0.0.1"`: "no option",
	} {
		wantReported(t, word+" "+line, cause)
	}
}

func TestOptionsThatDecideWhoGetsInAreReported(t *testing.T) {
	_, line := publicKey(1)
	for _, option := range []string{
		"verify-required", "no-touch-required", "cert-authority", `restrict,FROM="10.0.0.1"`,
		`expiry-time="20200101"`, `command="true"`, `principals="ana"`,
	} {
		wantReported(t, option+" "+line, "cannot enforce")
	}
}

func TestTwoKeysOnOneLineAreReported(t *testing.T) {
	_, first := publicKey(1)
	_, second := publicKey(2)
	for _, between := range []string{"", " ", " ana@laptop", " ana@laptop" + bom, `\n`, " ana\u2028"} {
		wantReported(t, first+between+second+" ben", "more than one key")
	}
}

func TestAKeyAddedInAnotherEncodingIsReported(t *testing.T) {
	_, first := publicKey(1)
	_, second := publicKey(2)
	wantReported(t, first+" ana"+utf16(second), "UTF-16")
}

func TestACertificateIsReported(t *testing.T) {
	key, _ := publicKey(1)
	authority, err := HostKey(t.TempDir())
	must(t, err)
	expired := &ssh.Certificate{Key: key, CertType: ssh.UserCert, ValidPrincipals: []string{"ana"}, ValidBefore: 1}
	must(t, expired.SignCert(rand.Reader, authority))

	wantReported(t, string(ssh.MarshalAuthorizedKey(expired)), "certificate")
}

func TestKeyFilesAreReadAsPeopleSaveThem(t *testing.T) {
	anaKey, anaLine := publicKey(1)
	benKey, benLine := publicKey(2)
	plain := "# friends\n\n" + anaLine + " ana@laptop\n  no-pty " + benLine
	want := List{fingerprint(anaKey): true, fingerprint(benKey): true}

	for name, file := range map[string]string{
		"plain":           plain,
		"with a BOM":      bom + plain,
		"in UTF-16":       utf16(plain),
		"with CRLF":       strings.ReplaceAll(plain, "\n", "\r\n"),
		"with CR":         strings.ReplaceAll(plain, "\n", "\r"),
		"with tabs":       strings.ReplaceAll(plain, " ", "\t"),
		"joined with cat": bom + anaLine + "\n" + bom + benLine,
	} {
		t.Run(name, func(t *testing.T) {
			got, err := parseList([]byte(file))
			must(t, err)
			if !maps.Equal(got, want) {
				t.Errorf("got %v; want %v", got, want)
			}
		})
	}
}

func TestLineNumbersCountBlankLinesAndCRLF(t *testing.T) {
	_, line := publicKey(1)
	for _, bad := range []string{line[:30], `from="10.0.0.1" ` + line} {
		_, err := parseList([]byte(line + "\r\n\r\n" + bad))
		if err == nil || !strings.HasPrefix(err.Error(), "line 3 ") {
			t.Errorf("%q: got %v; want an error about line 3", bad, err)
		}
	}
}

func FuzzList(f *testing.F) {
	_, line := publicKey(1)
	f.Add([]byte(bom + "# x\r\n" + line + " c\n\nno-pty " + line))

	f.Fuzz(func(t *testing.T, data []byte) {
		list, err := parseList(data)
		if (list == nil) == (err == nil) {
			t.Fatalf("got %v and %v; want either a list or an error", list, err)
		}
		if list[""] {
			t.Fatal("the list admits guests, whose fingerprint is empty")
		}

		mostLines := bytes.Count(data, []byte("\n")) + bytes.Count(data, []byte("\r")) + 1
		if len(list) > mostLines {
			t.Fatalf("%d keys came from at most %d lines", len(list), mostLines)
		}
	})
}
