package visit

import "play.example/warren/internal/players"

// GuestMute returns the term of the mute on a guest's connection.
func (c *Connection) GuestMute() players.Term { return players.Term(c.guestMute.Load()) }

// MuteGuest sets that term. 0 lifts the mute.
func (c *Connection) MuteGuest(term players.Term) { c.guestMute.Store(int64(term)) }

// NoteSanctions tells the directory for how long the connection or its address is muted or banned.
// The directory knows neither, and yet must keep such a player out of others' news.
func (c *Connection) NoteSanctions(directory *players.Directory, p *players.Player) {
	sanctions := directory.Sanctions
	term := max(sanctions.OnAddress(players.Mute, c.Addr), sanctions.OnAddress(players.Ban, c.Addr), c.GuestMute())
	directory.SetHushed(p, term)
}
