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

// IdentifyBrowser returns the player for a browser's secret token and a login name. The
// token counts as one more kind of key. The Login is empty if the name has nothing to show.
func IdentifyBrowser(token, login string) Player {
	hash := sha256.Sum256([]byte(token))
	return playerOf(Fingerprint(browserPrefix+base64.RawStdEncoding.EncodeToString(hash[:])), cleanLogin(login))
}
