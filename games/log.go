package games

import (
	"encoding/binary"
	"errors"
	"math"
	"time"
)

// Log is the moves of a run, in about a fifth of the memory of a slice of them. Each is two varints:
// the milliseconds since the one before, and the move. Runs are stored in that form. The zero Log is empty.
type Log struct {
	packed []byte
	count  int
	last   time.Duration
}

// Add appends a move.
func (l *Log) Add(m TimedMove) {
	l.packed = binary.AppendUvarint(l.packed, uint64((m.At - l.last).Milliseconds()))
	l.packed = binary.AppendUvarint(l.packed, uint64(m.Move))
	l.count++
	l.last = m.At
}

// Len returns the number of moves.
func (l *Log) Len() int { return l.count }

// Last returns the time of the last move, or 0.
func (l *Log) Last() time.Duration { return l.last }

// Moves returns them in a new slice.
func (l *Log) Moves() []TimedMove {
	moves, _ := unpackMoves(make([]TimedMove, 0, l.count), l.packed) // Add has written them whole.
	return moves
}

// PackMoves returns moves as they are stored.
func PackMoves(moves []TimedMove) []byte {
	log := Log{packed: make([]byte, 0, 3*len(moves))}
	for _, m := range moves {
		log.Add(m)
	}
	return log.packed
}

// UnpackMoves reads moves as they are stored.
func UnpackMoves(packed []byte) ([]TimedMove, error) { return unpackMoves(nil, packed) }

func unpackMoves(moves []TimedMove, packed []byte) ([]TimedMove, error) {
	var at time.Duration
	for len(packed) > 0 {
		gap, afterGap, gapOK := cutVarint(packed)
		move, afterMove, moveOK := cutVarint(afterGap)
		if !gapOK || !moveOK {
			return nil, errors.New("the moves of this run are damaged")
		}

		at += time.Duration(gap) * time.Millisecond
		moves = append(moves, TimedMove{At: at, Move: Move(move)})
		packed = afterMove
	}
	return moves, nil
}

func cutVarint(packed []byte) (value uint64, rest []byte, ok bool) {
	value, size := binary.Uvarint(packed)
	if size <= 0 || value > math.MaxUint32 {
		return 0, nil, false
	}
	return value, packed[size:], true
}
