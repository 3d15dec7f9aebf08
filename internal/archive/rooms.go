package archive

import (
	"play.example/warren/internal/report"
	"play.example/warren/internal/saved"
	"play.example/warren/internal/store"
)

// SaveRoom stores an open room together with its events that have changed, so that a restart
// finds them in step. The room is nil if it is of a kind that does not outlast a restart.
func (a *Archive) SaveRoom(room *saved.Room, events ...report.Entry) error {
	var record saved.Record
	if room != nil {
		record = room.Encode()
	}
	hasChanged := room != nil && !a.Rooms.Has(record)
	if !hasChanged && len(events) == 0 {
		return nil
	}

	return a.store.Update(func(tx *store.Tx) error {
		if hasChanged {
			a.Rooms.Put(tx, record)
			a.Leases.Use(tx, room.Code, room.Options)
		}
		for _, event := range events {
			a.Reports.Put(tx, event)
		}
		return nil
	})
}

// CloseRoom forgets a room that has closed, but for its events and, if it is kept, its options.
func (a *Archive) CloseRoom(code string, options saved.Options, events []report.Entry) error {
	return a.store.Update(func(tx *store.Tx) error {
		for _, event := range events {
			a.Reports.Put(tx, event)
		}
		a.Leases.Use(tx, code, options)
		a.Rooms.Delete(tx, code)
		return nil
	})
}
