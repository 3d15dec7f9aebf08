package server

import (
	"fmt"
	"strings"
)

// Reload reads the key files and the welcome again, and sends away whoever may no longer stay.
// It returns what it read. If any file is bad, nothing changes. It logs either outcome.
func (s *Server) Reload() (read string, err error) {
	s.reloading.Lock()
	defer s.reloading.Unlock()
	if err := s.config.Venue.ReloadWith(s.gate.Reload); err != nil {
		s.config.Log.Error("the reload changed nothing", "err", err)
		return "", fmt.Errorf("nothing was changed: %w", err)
	}
	s.config.Log.Info("reloaded")
	s.warnOfEmptyKeyFiles()
	s.visits.Enforce(s.gate)
	s.lobby.Changed.Publish() // Every menu follows the lobby, and so shows the new welcome.

	var out strings.Builder
	note := func(file, what string, count int) {
		if file != "" {
			fmt.Fprintf(&out, "read %s (%s: %d)\n", file, what, count)
		}
	}
	admins, allowed := s.gate.CountKeys()
	note(s.config.Admission.AdminKeys, "admins' keys", admins)
	note(s.config.Admission.AllowKeys, "allowed keys", allowed)
	note(s.config.Venue.WelcomeFile(), "lines of welcome", len(s.config.Venue.Welcome()))
	return out.String(), nil
}

// warnOfEmptyKeyFiles only warns, since emptying a file is how its last key is revoked.
func (s *Server) warnOfEmptyKeyFiles() {
	files := s.config.Admission
	admins, allowed := s.gate.CountKeys()
	if files.AdminKeys != "" && admins == 0 {
		s.config.Log.Warn("--admin-keys holds no keys, so nobody is an admin", "file", files.AdminKeys)
	}
	if files.AllowKeys != "" && allowed == 0 {
		s.config.Log.Warn("--allow-keys holds no keys, so only admins can get in", "file", files.AllowKeys)
	}
}
