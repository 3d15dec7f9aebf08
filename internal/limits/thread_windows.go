package limits

import (
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

var getThreadTimes = windows.NewLazySystemDLL("kernel32.dll").NewProc("GetThreadTimes")

// threadTime returns how long the calling thread has run on a core. Windows
// counts that in ticks of about 16 ms, so short work is right only on average.
func threadTime() time.Duration {
	const unit = 100 * time.Nanosecond
	var created, exited, kernel, user int64
	// It fails only for a bad handle, and a thread's own is never bad.
	_, _, _ = getThreadTimes.Call(
		uintptr(windows.CurrentThread()),
		uintptr(unsafe.Pointer(&created)),
		uintptr(unsafe.Pointer(&exited)),
		uintptr(unsafe.Pointer(&kernel)),
		uintptr(unsafe.Pointer(&user)),
	)
	return time.Duration(kernel+user) * unit
}
