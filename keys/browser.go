package keys

import (
	"crypto/sha256"
	"encoding/base64"
	"strings"
)

// browserPrefix begins a browser's fingerprint where a key's has "SHA256:", so no list of keys can name a browser.
const browserPrefix = "BROWSER:"

// IsBrowser reports whether the fingerprint is that of a browser's token.
func (f Fingerprint) IsBrowser() bool { return strings.HasPrefix(string(f), browserPrefix) }

// IdentifyBrowser returns the credential of a browser's secret token, which counts as one more kind of key.
func IdentifyBrowser(token string) Credential {
	hash := sha256.Sum256([]byte(token))
	return Credential{Key: Fingerprint(browserPrefix + base64.RawStdEncoding.EncodeToString(hash[:]))}
}
