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
const formatVersion = 2

// Bucket names one kind of record.
type Bucket string

// The buckets. The packages that fill them say what their keys and values are.
const (
	Players   Bucket = "players"
	Runs      Bucket = "runs"
	Moves     Bucket = "moves"
	Sanctions Bucket = "sanctions"
	Reports   Bucket = "reports"
)

var (
	// firstBuckets are those of format 1. A file that lacks one is damaged.
	firstBuckets = []Bucket{meta, Players, Runs, Moves, Sanctions}
	// addedBuckets came with format 2. A file that lacks one has no such records, and is given it when opened.
	addedBuckets = []Bucket{Reports}
)

// The meta bucket has one record, the format's version in decimal. It has no checksum.
const (
	meta       Bucket = "meta"
	versionKey string = "version"
)

// makeBuckets makes those that are missing, and marks the file as being in this format.
func makeBuckets(tx *bolt.Tx) error {
	for _, name := range slices.Concat(firstBuckets, addedBuckets) {
		if _, err := tx.CreateBucketIfNotExists([]byte(name)); err != nil {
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
	return version, nil
}

// checkFormat refuses a file whose records the readers would not understand. They
// understand those of every earlier format, so a file is read before it is migrated.
func checkFormat(tx *bolt.Tx) error {
	version, err := readVersion(tx)
	if err != nil {
		return err
	}
	if version > formatVersion {
		return fmt.Errorf("it was written by a newer Warren, in format %d, and this one reads format %d. "+
			"Upgrade this server", version, formatVersion)
	}

	// No checksum covers a bucket's name, and a spoilt one must not pass for a bucket that is missing.
	return tx.ForEach(func(name []byte, _ *bolt.Bucket) error {
		if !slices.Contains(firstBuckets, Bucket(name)) && !slices.Contains(addedBuckets, Bucket(name)) {
			return Damaged("it has a bucket %.40q, which its format does not", name)
		}
		return nil
	})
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
