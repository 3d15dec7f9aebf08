package server

import (
	"bufio"
	"context"
	"fmt"
	"net"
	"strings"
	"time"
)

// Probe reports whether an SSH server answers at a listen address. It is the
// health check of an image that holds nothing but the binary.
func Probe(address string) error {
	const limit = 3 * time.Second
	c, err := (&net.Dialer{Timeout: limit}).DialContext(context.Background(), "tcp", address)
	if err != nil {
		return err
	}
	defer c.Close()
	if err := c.SetDeadline(time.Now().Add(limit)); err != nil {
		return err
	}
	if line, _ := bufio.NewReader(c).ReadString('\n'); !strings.HasPrefix(line, "SSH-") {
		return fmt.Errorf("no SSH greeting from %s", address)
	}
	return nil
}
