package sshdoor

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"strings"
	"time"
)

// probeTimeout leaves a full server time to check its connections before it answers.
const probeTimeout = 10 * time.Second

// Probe returns nil if an SSH server answers at a listen address. It is the
// health check of an image that holds nothing but the binary.
func Probe(address string) error {
	socket, err := net.DialTimeout("tcp", address, probeTimeout)
	if err != nil {
		return fmt.Errorf("no server answers: %w", err)
	}
	defer socket.Close()
	if err := socket.SetDeadline(time.Now().Add(probeTimeout)); err != nil {
		return err
	}

	// A server that takes this address for a proxy waits for a header. Any other sends its greeting first.
	if _, err := io.WriteString(socket, "PROXY UNKNOWN\r\n"); err != nil {
		return err
	}

	line, _ := bufio.NewReader(socket).ReadString('\n')
	if !strings.HasPrefix(line, "SSH-") {
		return fmt.Errorf("no SSH greeting from %s", address)
	}
	return nil
}
