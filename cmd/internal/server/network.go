package server

import (
	"fmt"
	"net/netip"
	"regexp"
	"strings"
)

// mappedBits is the length of ::ffff:0:0/96, in which IPv6 spells IPv4 addresses.
const mappedBits = 96

// network is the addresses that count as one: a subscriber gets a whole IPv6 /64.
func network(a netip.Addr) netip.Prefix {
	p, _ := a.Prefix(min(a.BitLen(), 64)) // it fails only for a length that does not fit
	return p
}

// plainAddr is the form in which a client's address is kept and compared.
func plainAddr(a netip.Addr) netip.Addr { return a.Unmap().WithZone("") }

// plainPrefix is the form of p that contains plain addresses.
func plainPrefix(p netip.Prefix) netip.Prefix {
	if p.Addr().Is4In6() && p.Bits() >= mappedBits {
		p = netip.PrefixFrom(p.Addr().Unmap(), p.Bits()-mappedBits)
	}
	return p.Masked()
}

var bracketsAndZone = regexp.MustCompile(`[\[\]]|%[^/\]]*`)

// parseNetwork reads an address or a CIDR as logs and other tools print them: with
// brackets, a zone or a port. It returns the zero Prefix for what is no address at all.
func parseNetwork(typed string) (netip.Prefix, error) {
	if withPort, err := netip.ParseAddrPort(typed); err == nil {
		return network(plainAddr(withPort.Addr())), nil
	}
	bare := bracketsAndZone.ReplaceAllString(typed, "")
	host, _, hasLength := strings.Cut(bare, "/")
	addr, err := netip.ParseAddr(host)
	if err != nil {
		return netip.Prefix{}, nil //nolint:nilerr // it may be a name
	}
	if !hasLength {
		return network(plainAddr(addr)), nil
	}

	prefix, err := netip.ParsePrefix(bare)
	if err != nil {
		return netip.Prefix{}, fmt.Errorf("%q is no CIDR: after the slash, give 0 to %d", typed, addr.BitLen())
	}
	if addr.Is4In6() && prefix.Bits() < mappedBits {
		return netip.Prefix{}, fmt.Errorf("%q mixes IPv6 with IPv4: write it as %s/LENGTH", typed, addr.Unmap())
	}
	return plainPrefix(prefix), nil
}
