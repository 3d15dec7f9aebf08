package players

import (
	"errors"
	"fmt"
)

// NamesPerKey is how many players one key can be.
const NamesPerKey = 5

// Why a new player cannot be kept.
var (
	ErrTooManyNames = fmt.Errorf("your key already has %d names, so log in under one of those", NamesPerKey)
	ErrFull         = errors.New("the leaderboard has no room for new players")
)
