package visit

import (
	"fmt"

	"play.example/warren/internal/store"
	"play.example/warren/internal/text"
)

// AskName asks for a new name and gives it to the player.
func (s *Status) AskName(p *Player) {
	s.Ask("New name:", "", func(typed string) error { return s.rename(p, typed) })
}

func (s *Status) rename(p *Player, typed string) error {
	name, err := text.ParseName(typed)
	if err != nil {
		return err
	}
	if err := p.Muted(); err != nil {
		return err
	}

	err = p.Directory.ChooseName(p.Identity, name)
	if !store.TookEffect(err) {
		return err
	}
	if p.Name().Text != name {
		s.Notice = fmt.Sprintf("Another player holds %s, so you are %s.", name, p.Name())
	}
	s.Report(err)
	return nil
}
