package players

import (
	"strconv"

	"play.example/warren/internal/text"
	"play.example/warren/keys"
)

// IsNumbered reports whether a player is shown as their login name with a number, because another holds that name.
func (d *Directory) IsNumbered(who keys.Player) bool {
	holder := d.AccountNamed(who.Login)
	if who.Guest() || holder == nil || holder.ID == who.ID {
		return false
	}

	// The login name may itself end in digits, so the number may begin anywhere.
	shown := text.Fold(d.Name(who).Text)
	for start := range shown {
		number, err := strconv.Atoi(shown[start:])
		if err == nil && text.Fold(text.Numbered(who.Login, number)) == shown {
			return true
		}
	}
	return false
}
