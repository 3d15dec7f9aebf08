package webdoor

import (
	"cmp"
	"crypto/rand"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/mileusna/useragent"

	"play.example/warren/internal/command"
	"play.example/warren/internal/text"
	"play.example/warren/keys"
)

const (
	tokenCookie = "warren-token"
	// nameCookie is no longer set. Where a browser still has it, it says which stored player the token is.
	nameCookie = "warren-name"
	// cookieLife is the longest that browsers allow. Every visit starts it again.
	cookieLife = 400 * 24 * time.Hour
)

// tokenLength is that of rand.Text, which has 128 random bits.
var tokenLength = len(rand.Text())

// tokenIn returns "" if the browser has none.
func tokenIn(r *http.Request) string {
	if cookie, err := r.Cookie(tokenCookie); err == nil && len(cookie.Value) == tokenLength {
		return cookie.Value
	}
	return ""
}

// keepToken returns the browser's token, or a new one, and has the browser keep it.
func (d *Door) keepToken(w http.ResponseWriter, r *http.Request) string {
	token := cmp.Or(tokenIn(r), rand.Text())
	http.SetCookie(w, &http.Cookie{
		Name:     tokenCookie,
		Value:    token,
		Path:     "/",
		MaxAge:   int(cookieLife.Seconds()),
		HttpOnly: true,
		SameSite: http.SameSiteLaxMode, // With Strict, a link from a chat would come without the token and replace it.
		Secure:   d.siteOf(r).Scheme == "https",
	})
	return token
}

// credentialOf returns what a request proves, and has the browser keep its token and nothing else.
func (d *Door) credentialOf(w http.ResponseWriter, r *http.Request) keys.Credential {
	credential := identify(r, d.keepToken(w, r))
	if _, err := r.Cookie(nameCookie); err == nil {
		http.SetCookie(w, &http.Cookie{Name: nameCookie, Path: "/", MaxAge: -1})
	}
	return credential
}

// identify returns what a request with a token proves, which is nothing if that is "".
func identify(r *http.Request, token string) keys.Credential {
	if token == "" {
		return keys.Credential{}
	}
	credential := keys.IdentifyBrowser(token)
	credential.Device = deviceOf(r.UserAgent())
	if cookie, err := r.Cookie(nameCookie); err == nil {
		kept, _ := url.QueryUnescape(cookie.Value) // What cannot be read is no name.
		credential.Login = text.Name(kept)
	}
	return credential
}

// deviceOf returns words such as "Firefox on Android", or "" for a browser that does not say.
func deviceOf(userAgent string) string {
	agent := useragent.Parse(userAgent)
	if agent.Name == "" || agent.OS == "" {
		return ""
	}
	return text.Name(agent.Name) + " on " + text.Name(agent.OS)
}

// siteOf returns the scheme and host at which a request's browser has the page.
func (d *Door) siteOf(r *http.Request) *url.URL {
	if d.config.PublicURL != nil {
		return d.config.PublicURL
	}
	site := &url.URL{Scheme: "http", Host: r.Host}
	if d.config.Proxies.Contains(peerOf(r)) && r.Header.Get("X-Forwarded-Proto") == "https" {
		site.Scheme = "https"
	}
	return site
}

// isFromOwnPage reports whether a request's origin is the door's. A browser always sends one with a WebSocket.
func (d *Door) isFromOwnPage(r *http.Request) bool {
	origin, err := url.Parse(r.Header.Get("Origin"))
	if err != nil {
		return false
	}
	site := d.siteOf(r)
	// Without a public URL, a proxy that is not believed may have taken TLS off.
	sameScheme := origin.Scheme == site.Scheme || d.config.PublicURL == nil
	return sameScheme && origin.Host != "" && strings.EqualFold(hostOf(origin), hostOf(site))
}

// hostOf leaves out a scheme's usual port, as a browser does.
func hostOf(site *url.URL) string {
	if site.Scheme == "https" {
		return strings.TrimSuffix(site.Host, ":443")
	}
	return strings.TrimSuffix(site.Host, ":80")
}

func peerOf(r *http.Request) netip.Addr {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr) // The listener is TCP, so this has an address.
	return peer.Addr()
}

// addressOf returns the browser's address. Each proxy adds the address that it saw to the end of
// X-Forwarded-For. A client can forge the rest, so it is read backwards only while the sender is a listed proxy.
func (d *Door) addressOf(r *http.Request) netip.Addr {
	address := peerOf(r)
	hops := strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")
	for _, hop := range slices.Backward(hops) {
		earlier, err := netip.ParseAddr(strings.TrimSpace(hop))
		if err != nil || !d.config.Proxies.Contains(address) {
			break
		}
		address = earlier
	}
	return address
}

// inviteFor returns the addresses to show to a request's player.
func (d *Door) inviteFor(r *http.Request) command.Address {
	local, _ := r.Context().Value(http.LocalAddrContextKey).(net.Addr)
	invite := d.config.SSH(local)
	invite.Site = d.siteOf(r).String()
	return invite
}
