package ui

import (
	"errors"
	"fmt"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/players"
	"play.example/warren/internal/text"
)

// AskName asks for a new name and gives it to the player. It then calls renamed, unless that is nil.
func (s *Status) AskName(p *Player, renamed func() error) {
	s.Ask("New name:", "", func(typed string) error {
		if err := s.rename(p, typed); err != nil {
			return err
		}
		if renamed == nil {
			return nil
		}
		return renamed()
	})
}

func (s *Status) rename(p *Player, typed string) error {
	name := text.Name(typed)
	width := frame.Width(text.Clean(typed))
	switch {
	case name == "":
		return errors.New("a name needs a letter or two")
	case width > text.NameWidth:
		return fmt.Errorf("that takes %d columns: use at most %d", width, text.NameWidth)
	case p.Muted():
		return errors.New("an admin has muted you")
	case p.Identity.Guest():
		p.Name = players.Name{Text: name, Guest: true}
		return nil
	}

	// An error from here on is not the name's fault, so the prompt closes.
	err := p.Directory.Rename(p.Identity, name)
	p.Name = p.Directory.Name(p.Identity)
	if err == nil && p.Name.Text != name {
		s.Notice = fmt.Sprintf("Another player holds %s, so you are %s.", name, p.Name)
	}
	s.Report(err)
	return nil
}
