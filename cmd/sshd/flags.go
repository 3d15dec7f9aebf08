package main

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"regexp"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/alecthomas/kong"
	"golang.org/x/net/idna"

	"play.example/warren/cmd/internal/server"
	"play.example/warren/cmd/internal/server/admission"
	"play.example/warren/internal/command"
	"play.example/warren/internal/limits"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/term"
	"play.example/warren/internal/venue"
)

// version is set by scripts/release.
var version string

// variablePrefix, with an underscore, begins the name of each flag's environment variable.
const variablePrefix = "WARREN"

// flags is the command line. Kong reads its tags, which cannot be broken across lines.
type flags struct {
	Listen string `default:":2222" placeholder:"ADDR" help:"Where to accept SSH (default ${default})."`

	Data string `default:"./data" placeholder:"DIR" help:"Holds the host key, the daily secret and the store (default ${default})."`

	Persist bool `default:"true" negatable:"" help:"Keep results, players and bans across restarts (the default), or only in memory."`

	BackupEvery time.Duration `default:"24h" help:"How often to back up into backups/ in the data directory; 0 for never."`

	BackupKeep uint `default:"7" help:"How many of those backups to keep; 0 makes none."`

	PublicAddress publicAddress `placeholder:"HOST[:PORT]" help:"The address in invite lines (default: the socket's own)."`

	Name venue.Name `default:"${name}" help:"The server's name, on the menu and the stage."`

	Welcome string `placeholder:"FILE" help:"A few lines of text for the menu. SIGHUP reloads them."`

	Drain time.Duration `default:"${drain}" help:"How long running rounds get to end at shutdown."`

	MaxSessions uint `default:"12000" help:"Connections at once; 0 for no limit."`

	MaxSessionsPerIP uint `default:"${class}" name:"max-sessions-per-ip" help:"Connections at once from one address; 0 lifts every limit by address."`

	ConnectRate float64 `default:"${rate}" help:"New connections a second from one address, after a burst of 512; 0 for no limit."`

	IdleTimeout time.Duration `default:"30m" help:"Disconnect after this long without a key; 0 for never."`

	MaxPlayers uint `default:"${players}" help:"Players with a key that the leaderboard keeps; 0 for no limit."`

	AdminKeys string `placeholder:"FILE" help:"Keys that may run admin commands, in authorized_keys format."`

	AllowKeys string `placeholder:"FILE" help:"Let in only these keys, and the admins'."`

	ProxyProtocol []proxyNetwork `placeholder:"CIDR" help:"Require and believe a PROXY header from these addresses."`

	WebListen string `placeholder:"ADDR" help:"Also serve a page for browsers here (default: off)."`

	PublicURL publicURL `name:"public-url" placeholder:"URL" help:"The page's address in links, and the one origin that may use it (default: the request's own)."`

	WebProxies []proxyNetwork `placeholder:"CIDR" help:"Believe X-Forwarded-For from these addresses."`

	MetricsListen string `placeholder:"ADDR" help:"Serve /metrics, /healthz and /debug/pprof/ here. Keep it private."`

	LogLevel string `default:"info" enum:"debug,info,warn,error" help:"One of ${enum}."`

	LogFormat string `default:"text" enum:"text,json" help:"One of ${enum}."`

	HealthCheck bool `env:"-" help:"Exit 0 if a server answers at --listen, and 1 if not."`

	Restore string `env:"-" placeholder:"FILE" help:"Install a backup as the store, and exit; - is standard input."`

	Version kong.VersionFlag `env:"-" help:"Print the version."`
}

func newParser(f *flags) *kong.Kong {
	shown := version
	if info, ok := debug.ReadBuildInfo(); ok && shown == "" {
		shown = info.Main.Version
	}

	return kong.Must(f,
		kong.Name("warren"),
		kong.Description("A game server that you reach with ssh."),
		kong.DefaultEnvars(variablePrefix),
		kong.Vars{
			"version": "warren " + shown,
			"players": strconv.Itoa(scores.DefaultBounds.Players),
			"class":   strconv.Itoa(limits.Class),
			"rate":    fmt.Sprint(limits.Connections.PerSecond),
			"name":    venue.DefaultName,
			"drain":   server.DefaultDrain.String(),
		},
	)
}

// Validate is called by kong.
func (f *flags) Validate(parsed *kong.Context) error {
	if f.ConnectRate < 0 || f.IdleTimeout < 0 {
		return errors.New("--connect-rate and --idle-timeout cannot be negative: use 0 for no limit")
	}
	if f.BackupEvery != 0 && f.BackupEvery < time.Second {
		return errors.New("--backup-every must be at least 1s, such as 24h: use 0 for no backups")
	}
	if f.Drain < 0 {
		return errors.New("--drain cannot be negative: use 0 to stop without waiting for rounds")
	}

	// A script's unset variable must not start a server on the old store.
	for _, given := range parsed.Path {
		if given.Flag != nil && given.Flag.Name == "restore" && f.Restore == "" {
			return errors.New("--restore needs a backup file, or - for standard input")
		}
	}
	if f.Restore != "" && f.HealthCheck {
		return errors.New("--restore and --health-check cannot go together: run one and then the other")
	}
	if f.WebListen == "" && (f.PublicURL.URL != nil || len(f.WebProxies) > 0) {
		return errors.New("--public-url and --web-proxies are for the browser's page: turn it on with --web-listen")
	}
	return nil
}

// unknownVariables returns the names in an environment that look like Warren's, but set nothing.
func unknownVariables(environment []string) []string {
	known := []string{term.GlyphsVariable} // A host who also plays may have this set for ssh to send.
	for _, flag := range newParser(new(flags)).Model.Flags {
		known = append(known, flag.Envs...)
	}

	var unknown []string
	for _, variable := range environment {
		name, _, _ := strings.Cut(variable, "=")
		if strings.HasPrefix(name, variablePrefix+"_") && !slices.Contains(known, name) {
			unknown = append(unknown, name)
		}
	}
	return unknown
}

// proxyNetwork is one entry of --proxy-protocol or --web-proxies: a CIDR, or a single address.
type proxyNetwork netip.Prefix

// UnmarshalText is called by kong.
func (n *proxyNetwork) UnmarshalText(text []byte) error {
	typed := strings.TrimSpace(string(text))
	if typed == "" {
		return nil
	}
	if address, err := netip.ParseAddr(typed); err == nil {
		*n = proxyNetwork(netip.PrefixFrom(address, address.BitLen()))
		return nil
	}

	prefix, err := netip.ParsePrefix(typed)
	if err != nil {
		return fmt.Errorf("%q is not an IP address or a network, such as 127.0.0.1 or 10.0.0.0/8", typed)
	}
	*n = proxyNetwork(prefix)
	return nil
}

func networksOf(entries []proxyNetwork) admission.Networks {
	var networks admission.Networks
	for _, entry := range entries {
		networks = append(networks, netip.Prefix(entry))
	}
	return networks
}

// publicURL is the value of --public-url. It is spelt as a browser spells an origin.
type publicURL struct{ URL *url.URL }

// UnmarshalText is called by kong.
func (p *publicURL) UnmarshalText(text []byte) error {
	typed := strings.TrimSpace(string(text))
	if typed == "" {
		return nil
	}

	parsed, err := url.Parse(strings.ToLower(strings.TrimSuffix(typed, "/")))
	if err != nil {
		parsed = new(url.URL)
	}
	defaultPort := map[string]string{"http": ":80", "https": ":443"}[parsed.Scheme]
	site := url.URL{Scheme: parsed.Scheme, Host: parsed.Host}
	if defaultPort == "" || site.Host == "" || site.String() != parsed.String() {
		return fmt.Errorf("%q is not a scheme and a host with no path, such as https://play.example", typed)
	}
	site.Host = strings.TrimSuffix(site.Host, defaultPort)
	if name := site.Hostname(); strings.ContainsFunc(name, func(r rune) bool { return r > unicode.MaxASCII }) {
		spelt, err := idna.Lookup.ToASCII(name)
		if err != nil {
			return fmt.Errorf("%q has no host name that a browser can use: %w", typed, err)
		}
		site.Host = strings.Replace(site.Host, name, spelt, 1)
	}
	p.URL = &site
	return nil
}

// publicAddress is the value of --public-address.
type publicAddress command.Address

var hostName = regexp.MustCompile(`^[\pL\pN:][\pL\pN._:-]*$`)

// UnmarshalText is called by kong.
func (a *publicAddress) UnmarshalText(text []byte) error {
	typed := strings.TrimSpace(string(text))
	host, port, err := net.SplitHostPort(typed)
	if err != nil {
		host = strings.Trim(typed, "[]")
		port = "0" // which stands for the socket's own
	}

	number, err := strconv.ParseUint(port, 10, 16)
	goodHost := typed == "" || hostName.MatchString(host)
	if err != nil || !goodHost {
		return fmt.Errorf("%q is not HOST or HOST:PORT, such as play.example:2222", typed)
	}

	a.Host = host
	a.Port = int(number)
	return nil
}
