package store

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"

	bolt "go.etcd.io/bbolt"
)

// formatVersion is raised when an older server could not read a file, or would lose
// part of it. docs/architecture.md describes the format.
const formatVersion = 3

// Bucket names one kind of record.
type Bucket string

// The buckets, each with its key and its value. Numbers and IDs in keys are big-endian.
// Every value ends in a CRC-32 of its key and itself.
const (
	Players   Bucket = "players"   // ID: players.Account, in JSON
	Sanctions Bucket = "sanctions" // penalty and target: players.Sanction, in JSON
	Progress  Bucket = "progress"  // ID: scores.Progress
	Ratings   Bucket = "ratings"   // ID and game: scores.RaceRecord, in JSON
	Tries     Bucket = "tries"     // a key's fingerprint: scores.Tries, in JSON
	Runs      Bucket = "runs"      // sequence number: scores.StoredRun
	Moves     Bucket = "moves"     // the same: two varints a move, for the milliseconds since the last and the move
	Reports   Bucket = "reports"   // a room's code, "/" and the event's number: report.Entry, in JSON
	Rooms     Bucket = "rooms"     // a room's code: saved.Room, in JSON
	Leases    Bucket = "leases"    // a room's code: lease.Lease, in JSON
	News      Bucket = "news"      // sequence number: two IDs and what one has to hear of the other, in JSON
	Rivals    Bucket = "rivals"    // sequence number: two IDs and their tally, in JSON
)

var buckets = []Bucket{Players, Sanctions, Progress, Ratings, Tries, Runs, Moves, Reports, Leases, Rooms, News, Rivals}

// The meta bucket is the store's own.
const (
	meta       Bucket = "meta"
	versionKey string = "version" // has the format in decimal, with no checksum
	scrubKey   string = "scrub"   // is there while a Scrub is due
)

// makeBuckets makes a new file an empty store.
func makeBuckets(tx *bolt.Tx) error {
	for _, name := range append([]Bucket{meta}, buckets...) {
		if _, err := tx.CreateBucket([]byte(name)); err != nil {
			return err
		}
	}
	return tx.Bucket([]byte(meta)).Put([]byte(versionKey), []byte(strconv.Itoa(formatVersion)))
}

func readVersion(tx *bolt.Tx) (int, error) {
	bucket := tx.Bucket([]byte(meta))
	if bucket == nil {
		return 0, Damaged("it has no format version")
	}
	version, err := strconv.Atoi(string(bucket.Get([]byte(versionKey))))
	if err != nil || version < 1 {
		return 0, Damaged("it has no format version")
	}
	if version > formatVersion {
		return 0, fmt.Errorf("it was written by a newer Warren, in format %d, and this one reads format %d. "+
			"Upgrade this server", version, formatVersion)
	}
	return version, nil
}

// checksum covers a record's key and value, since bbolt checks only its own headers.
func checksum(key, value []byte) uint32 {
	return crc32.Update(crc32.ChecksumIEEE(key), crc32.IEEETable, value)
}

// appendWithChecksum appends a value as it is stored.
func appendWithChecksum(to, key, value []byte) []byte {
	to = slices.Grow(to, len(value)+crc32.Size)
	to = append(to, value...)
	return binary.BigEndian.AppendUint32(to, checksum(key, value))
}

// cutChecksum returns a stored value without its checksum, if that is right.
func cutChecksum(key, stored []byte) ([]byte, error) {
	size := len(stored) - crc32.Size
	if size < 0 || binary.BigEndian.Uint32(stored[size:]) != checksum(key, stored[:size]) {
		return nil, Damaged("a checksum is wrong")
	}
	return stored[:size], nil
}
