package store

import (
	"encoding/binary"
	"encoding/json"
	"maps"
	"slices"
)

// Part is the way between one bucket and whoever has its records in memory.
type Part struct {
	Bucket Bucket
	// Expect, if it is set, is first told how many records there are.
	Expect func(records int)
	// Read takes the records in the order of their keys, before anything else uses that memory.
	// It must copy any bytes that it keeps. An error from it refuses the whole file.
	Read func(key, value []byte) error
	// Snapshot is called during a change. It returns what writes the records as they are then, at any later time.
	// It is nil if there is nothing to write.
	Snapshot func() (write func(Writer))
}

// JSON returns a record as it is stored. A record has nothing that JSON cannot hold.
func JSON[R any](record R) []byte {
	encoded, _ := json.Marshal(record)
	return encoded
}

// ReadJSON returns a Part.Read for records in JSON.
func ReadJSON[R any](read func(key []byte, record R) error) func(key, value []byte) error {
	return func(key, value []byte) error {
		var record R
		if err := json.Unmarshal(value, &record); err != nil {
			return Damaged("%w", err)
		}
		return read(key, record)
	}
}

// PutAll writes records as JSON, in the order of their keys.
func PutAll[K ~string, R any](w Writer, bucket Bucket, records map[K]R) {
	for _, key := range slices.Sorted(maps.Keys(records)) {
		w.Put(bucket, string(key), JSON(records[key]))
	}
}

// NumberKey is a number as a key. Such keys sort as their numbers do.
func NumberKey(n uint64) string { return string(binary.BigEndian.AppendUint64(make([]byte, 0, 8), n)) }

// NumberOfKey reads what NumberKey wrote. It returns 0 for anything else.
func NumberOfKey(key []byte) uint64 {
	if len(key) != 8 {
		return 0
	}
	return binary.BigEndian.Uint64(key)
}
