package keys

import (
	"crypto/rand"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"
	"golang.org/x/text/encoding/unicode"
)

func utf16(text string) string {
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	return wide
}

// wantReported puts line second in a file, after a good one.
func wantReported(t *testing.T, line, cause string) {
	t.Helper()
	_, good := publicKey(9)
	list, err := parseList([]byte(good + "\n" + line + "\n"))
	if err == nil || !strings.HasPrefix(err.Error(), "line 2 ") || !strings.Contains(err.Error(), cause) {
		t.Errorf("%q gave %d keys and %v; want line 2 and %q", line, len(list), err, cause)
	}
}

func TestHarmlessOptionsPass(t *testing.T) {
	key, line := publicKey(1)
	for _, options := range []string{
		"restrict,pty",
		"no-port-forwarding,no-X11-forwarding,no-agent-forwarding,no-user-rc",
		`environment="GREETING=hello, \"you\"",permitopen="localhost:80"`,
	} {
		list, err := parseList([]byte(options + " " + line + " ana's AAAA laptop"))
		if err != nil || !list[fingerprint(key)] {
			t.Errorf("%s: %v", options, err)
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
