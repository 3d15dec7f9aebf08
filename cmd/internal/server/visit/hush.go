package visit

import "play.example/warren/internal/players"

// NoteSanctions tells the directory whether the connection or its address is muted or banned.
// The directory knows neither, and yet must keep such a player out of others' news.
func (c *Connection) NoteSanctions(directory *players.Directory, p *players.Player) {
	sanctions := directory.Sanctions
	isCovered := sanctions.CoverAddress(players.Mute, c.Addr) || sanctions.CoverAddress(players.Ban, c.Addr)
	directory.SetHushed(p, isCovered || c.MutedAsGuest.Load())
}
