package server

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net"
	"strings"
	"time"
)

// Probe reports whether an SSH server answers at a listen address. It is the
// health check of an image that holds nothing but the binary.
func Probe(address string) error {
	const limit = 10 * time.Second // a full server checks its connections before it answers
	c, err := (&net.Dialer{Timeout: limit}).DialContext(context.Background(), "tcp", address)
	if err != nil {
		return err
	}
	defer c.Close()
	if err := c.SetDeadline(time.Now().Add(limit)); err != nil {
		return err
	}
	// A server that takes this address for a proxy waits for a header. Any other greets us first.
	if _, err := io.WriteString(c, "PROXY UNKNOWN\r\n"); err != nil {
		return err
	}
	if line, _ := bufio.NewReader(c).ReadString('\n'); !strings.HasPrefix(line, "SSH-") {
		return fmt.Errorf("no SSH greeting from %s", address)
	}
	return nil
}
