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
const formatVersion = 1

// Bucket names one kind of record.
type Bucket string

// The buckets. The packages that fill them say what their keys and values are.
const (
	Players   Bucket = "players"
	Runs      Bucket = "runs"
	Moves     Bucket = "moves"
	Sanctions Bucket = "sanctions"
)

// The meta bucket has one record, the format's version in decimal. It has no checksum.
const (
	meta       Bucket = "meta"
	versionKey string = "version"
)

func makeBuckets(tx *bolt.Tx) error {
	for _, name := range []Bucket{meta, Players, Runs, Moves, Sanctions} {
		if _, err := tx.CreateBucket([]byte(name)); err != nil {
			return err
		}
	}
	return tx.Bucket([]byte(meta)).Put([]byte(versionKey), []byte(strconv.Itoa(formatVersion)))
}

// checkFormat refuses a file whose records the readers would not understand.
//
// A migration belongs here. Every start and every restore comes this way, when the file's
// pages have been checked and none of its records has been read. The transaction cannot
// write, so an older file is to be migrated into a draft, which is then installed as a backup is.
func checkFormat(tx *bolt.Tx) error {
	bucket := tx.Bucket([]byte(meta))
	if bucket == nil {
		return Damaged("it has no format version")
	}
	version, err := strconv.Atoi(string(bucket.Get([]byte(versionKey))))
	if err != nil || version < 1 {
		return Damaged("it has no format version")
	}

	if version > formatVersion {
		return fmt.Errorf("it was written by a newer Warren, in format %d, and this one reads format %d. "+
			"Upgrade this server", version, formatVersion)
	}
	return nil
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
