package players

// NewOnlooker returns a stand-in for a screen that only shows a room. No directory has it, and no key leads to it.
func NewOnlooker() *Player {
	p := newPlayer(NewID(), &Account{Name: "stage", Guest: true})
	p.onlooker = true
	return p
}

// IsOnlooker reports whether the player is from NewOnlooker.
func (p *Player) IsOnlooker() bool { return p.onlooker }
