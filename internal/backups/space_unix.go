//go:build unix

package backups

import "golang.org/x/sys/unix"

// FreeSpace returns how many more bytes a user other than root can put in a directory.
func FreeSpace(dir string) (uint64, error) {
	var disk unix.Statfs_t
	err := unix.Statfs(dir, &disk)
	return uint64(disk.Bavail) * uint64(disk.Bsize), err //nolint:unconvert // the types differ between systems
}
