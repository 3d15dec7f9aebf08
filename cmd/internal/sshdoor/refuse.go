package sshdoor

import (
	"encoding/binary"
	"io"
	"net"
	"slices"
	"time"

	gossh "golang.org/x/crypto/ssh"
)

const (
	softwareName = "Warren"
	greeting     = "SSH-2.0-" + softwareName + "\r\n"

	maxRefusing     = 256 // refused clients that are waited for at once
	maxRefusedInput = 16 << 10
	refusalTimeout  = time.Second
)

// refuse sends SSH's own disconnect message, which clients print even before any
// keys are exchanged. Errors are ignored, since they only mean that the client has gone.
func (d *Door) refuse(socket net.Conn, why error) {
	_ = socket.SetDeadline(time.Now().Add(refusalTimeout))
	_, _ = socket.Write(slices.Concat([]byte(greeting), disconnectPacket(why.Error())))

	// Closing with the client's greeting unread would reset the connection, and lose
	// the message. In a flood that risk is taken, so that sockets do not pile up.
	select {
	case d.refusing <- struct{}{}:
		_, _ = io.CopyN(io.Discard, socket, maxRefusedInput)
		<-d.refusing
	default:
	}
}

// disconnectMessage is SSH_MSG_DISCONNECT (RFC 4253, section 11.1).
type disconnectMessage struct {
	Reason   uint32 `sshtype:"1"`
	Message  string
	Language string
}

// disconnectPacket frames the message as a packet with no encryption (RFC 4253, section 6).
func disconnectPacket(message string) []byte {
	const (
		byApplication = 11
		headerSize    = 5 // the packet's length, and the padding's
		blockSize     = 8
		minPadding    = 4
	)
	payload := gossh.Marshal(disconnectMessage{Reason: byApplication, Message: message})

	padding := minPadding
	for (headerSize+len(payload)+padding)%blockSize != 0 {
		padding++
	}

	body := slices.Concat([]byte{byte(padding)}, payload, make([]byte, padding))
	length := binary.BigEndian.AppendUint32(nil, uint32(len(body)))
	return slices.Concat(length, body)
}
