package maze

// Thread is the steps from the start to where a racer stands, without any that they have come back from.
// It never changes, so Plays can share it. Each step copies it, so it packs four to a byte.
type Thread struct {
	packed string
	length int
}

const (
	dirsPerByte = 4
	bitsPerDir  = 2
)

// Len returns the number of steps.
func (t Thread) Len() int { return t.length }

// At returns the step at an index.
func (t Thread) At(i int) Dir { return Dir(t.packed[i/dirsPerByte]>>shiftOf(i)) % dirCount }

// Steps returns them all, in a new slice.
func (t Thread) Steps() []Dir {
	steps := make([]Dir, t.length)
	for i := range steps {
		steps[i] = t.At(i)
	}
	return steps
}

// first returns the thread cut to a length.
func (t Thread) first(length int) Thread { return Thread{packed: t.packed, length: length} }

// with returns the thread with one more step.
func (t Thread) with(d Dir) Thread {
	whole := t.length / dirsPerByte
	last := byte(d) << shiftOf(t.length)
	for i := whole * dirsPerByte; i < t.length; i++ {
		last |= byte(t.At(i)) << shiftOf(i)
	}
	return Thread{packed: t.packed[:whole] + string([]byte{last}), length: t.length + 1}
}

func shiftOf(index int) int { return index % dirsPerByte * bitsPerDir }
