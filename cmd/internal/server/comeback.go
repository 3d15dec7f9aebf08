package server

import (
	"slices"
	"sync"
	"time"
)

// dropDeadScreens ends the screens that v's player left behind on connections
// that have died silently, so that their seats are free to take back.
func (s *Server) dropDeadScreens(v *visit) {
	s.mu.Lock()
	earlier := slices.Clone(s.byPlayer[v.conn.player.ID])
	s.mu.Unlock()

	var checks sync.WaitGroup
	for _, old := range earlier {
		if old.conn == v.conn || old.model.Load() == nil {
			continue
		}
		checks.Go(func() {
			if !old.conn.dropIfDead() {
				return
			}
			select {
			case <-old.finished:
			case <-time.After(s.wait.answer):
			}
		})
	}
	checks.Wait()
}
