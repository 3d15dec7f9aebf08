package admission

import (
	"fmt"
	"net/netip"
	"regexp"
	"slices"
	"strings"
)

// mappedBits is the length of ::ffff:0:0/96, in which IPv6 spells IPv4 addresses.
const mappedBits = 96

// Networks is a list of networks, such as the proxies that a door believes.
type Networks []netip.Prefix

// Contains reports whether addr is in one of the networks, in whichever way either spells IPv4.
func (networks Networks) Contains(addr netip.Addr) bool {
	addr = PlainAddr(addr)
	return slices.ContainsFunc(networks, func(network netip.Prefix) bool { return PlainPrefix(network).Contains(addr) })
}

// NetworkOf returns the addresses that count as one with addr. An IPv6 subscriber gets a whole /64.
func NetworkOf(addr netip.Addr) netip.Prefix {
	addr = PlainAddr(addr)
	network, _ := addr.Prefix(min(addr.BitLen(), 64)) // it fails only for a length that does not fit
	return network
}

// PlainAddr is the form in which a client's address is kept and compared.
func PlainAddr(a netip.Addr) netip.Addr { return a.Unmap().WithZone("") }

// PlainPrefix is the form of p that contains plain addresses.
func PlainPrefix(p netip.Prefix) netip.Prefix {
	if p.Addr().Is4In6() && p.Bits() >= mappedBits {
		p = netip.PrefixFrom(p.Addr().Unmap(), p.Bits()-mappedBits)
	}
	return p.Masked()
}

var bracketsAndZone = regexp.MustCompile(`[\[\]]|%[^/\]]*`)

// ParseNetwork reads an address or a CIDR as logs and other tools print them: with
// brackets, a zone or a port. It returns the zero Prefix for what is no address at all.
func ParseNetwork(typed string) (netip.Prefix, error) {
	if withPort, err := netip.ParseAddrPort(typed); err == nil {
		return NetworkOf(withPort.Addr()), nil
	}

	bare := bracketsAndZone.ReplaceAllString(typed, "")
	host, _, hasLength := strings.Cut(bare, "/")
	addr, err := netip.ParseAddr(host)
	if err != nil {
		return netip.Prefix{}, nil //nolint:nilerr // it may be a name
	}
	if !hasLength {
		return NetworkOf(addr), nil
	}

	prefix, err := netip.ParsePrefix(bare)
	if err != nil {
		return netip.Prefix{}, fmt.Errorf("%q is no CIDR: after the slash, give 0 to %d", typed, addr.BitLen())
	}
	if addr.Is4In6() && prefix.Bits() < mappedBits {
		return netip.Prefix{}, fmt.Errorf("%q mixes IPv6 with IPv4: write it as %s/LENGTH", typed, addr.Unmap())
	}
	return PlainPrefix(prefix), nil
}
