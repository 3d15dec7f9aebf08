package play

import "play.example/warren/session/internal/ui"

// menuKey opens the menu of actions. Room handles it for every phase.
var menuKey = ui.Key{Name: "m", Does: "menu"}

// hasMenu reports whether menuKey works now.
func (s *seating) hasMenu() bool { return s.view.Kind.Shared() && !s.running() }
