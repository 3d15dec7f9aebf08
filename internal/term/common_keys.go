package term

import (
	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"
)

// commonKeys has the messages of the arrows and of printable ASCII, by their bytes. Decoding
// a key makes a sixth of all the garbage of a race, so these are decoded once for everybody.
var commonKeys = decodeCommonKeys()

func decodeCommonKeys() map[string]tea.Msg {
	sequences := []string{"\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"}
	for character := ' '; character <= '~'; character++ {
		sequences = append(sequences, string(character))
	}

	var names uv.EventDecoder
	keys := map[string]tea.Msg{}
	for _, sequence := range sequences {
		_, event := names.Decode([]byte(sequence))
		keys[sequence] = tea.KeyPressMsg(event.(uv.KeyPressEvent))
	}
	return keys
}
