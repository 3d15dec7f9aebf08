package keys

import (
	"crypto/rand"
	"encoding/hex"
	"fmt"
	"path/filepath"
	"strings"
)

const dailySecretBytes = 32

// DailySecret reads the secret behind the daily seeds from dir, making it on
// the first start.
func DailySecret(dir string) (secret [32]byte, err error) {
	path := filepath.Join(dir, "daily_secret")
	data, err := readOrMake("the daily secret", path, newDailySecret)
	if err != nil {
		return secret, err
	}

	digits := strings.TrimSpace(decodeText(data))
	decoded, err := hex.DecodeString(digits)
	if err != nil || len(decoded) != dailySecretBytes {
		return secret, fmt.Errorf("the daily secret %s is damaged: restore it, or move it away to get a new one", path)
	}
	return [dailySecretBytes]byte(decoded), nil
}

func newDailySecret() ([]byte, error) {
	secret := make([]byte, dailySecretBytes)
	_, _ = rand.Read(secret) // It cannot fail.
	return fmt.Appendf(nil, "%x\n", secret), nil
}
