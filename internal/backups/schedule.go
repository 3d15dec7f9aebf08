package backups

import (
	"context"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"time"

	"charm.land/log/v2"

	"play.example/warren/internal/store"
)

const (
	// settling is how long a server runs before its first backup, so one in a crash loop makes none.
	settling = time.Minute
	// retryGap is the wait after a failure.
	retryGap = 5 * time.Minute
	// growthRoom is the most by which bbolt grows a file in one step.
	growthRoom = 16 << 20
)

// Source is what gets backed up.
type Source interface {
	// BackupTo makes a checked backup, which has the path only once it is whole.
	BackupTo(path string) error
	// Runs counts the runs that a backup would hold.
	Runs() int
}

// Schedule makes backups at intervals. Only the server that has the store open may run one.
type Schedule struct {
	Source  Source
	DataDir string
	Every   time.Duration // above 0
	Keep    int           // above 0
	Log     *log.Logger
	// FreeSpace returns how many more bytes fit in a directory. The function of that name asks the disk.
	FreeSpace func(dir string) (uint64, error)
}

// Run makes backups until the context ends. It finishes one that it has begun.
// It goes by the date only once, so a clock that jumps later changes nothing.
func (s Schedule) Run(ctx context.Context) {
	In(s.DataDir).removeDrafts()
	wait := s.firstWait()
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(wait):
		}

		wait = s.Every
		if err := s.backUp(); err != nil {
			wait = min(retryGap, s.Every)
			s.Log.Error("no backup was made, and the earlier ones stay", "err", err, "retry", wait.String())
		}
	}
}

// firstWait carries on from the backups of earlier starts. One that is dated over
// a period ahead was made by a wrong clock, and must not put off the next.
func (s Schedule) firstWait() time.Duration {
	wait := settling
	for _, backup := range In(s.DataDir).List() {
		if age := time.Since(backup.Made); age.Abs() < s.Every {
			wait = max(wait, s.Every-age)
		}
	}
	return min(wait, s.Every)
}

func (s Schedule) backUp() error {
	folder := In(s.DataDir)
	if err := os.MkdirAll(string(folder), 0o700); err != nil {
		return err
	}
	if err := s.checkRoom(folder); err != nil {
		return err
	}

	backup := folder.next(s.Source.Runs())
	if err := s.Source.BackupTo(backup.Path()); err != nil {
		return err
	}
	s.Log.Info("made a backup", "file", backup.Path(), "took", time.Since(backup.Made).Round(time.Millisecond).String())

	if err := folder.dropAllBut(s.Keep); err != nil {
		s.Log.Warn("cannot remove an old backup", "err", err)
	}
	return nil
}

// checkRoom wants room for the backup, which is about the store's size at most.
// After that the store must still be able to grow, and to be written afresh at a start.
func (s Schedule) checkRoom(folder Folder) error {
	var size uint64 // A store that was removed under the server needs its backup all the more.
	if info, err := os.Stat(filepath.Join(s.DataDir, store.FileName)); err == nil {
		size = uint64(info.Size())
	}
	free, err := s.FreeSpace(string(folder))
	if err != nil {
		return fmt.Errorf("cannot tell how much space %s has: %w", folder, err)
	}

	if needed := 2*size + growthRoom; free < needed {
		return fmt.Errorf("%s has %d MiB free, and a backup needs %d MiB so as to leave the store room: "+
			"free some space, or remove old backups and lower --backup-keep", folder, free>>20, needed>>20)
	}
	return nil
}

// AgeInSeconds is the age of the newest backup, which is infinite if there is none.
func (f Folder) AgeInSeconds() float64 {
	all := f.List()
	if len(all) == 0 {
		return math.Inf(1)
	}
	return max(0, time.Since(all[0].Made).Seconds())
}
