package round

import (
	"fmt"
	"runtime/debug"

	"charm.land/log/v2"
)

// Recover is to be deferred. It logs a panic with its stack, and then has it mended.
func Recover(logger *log.Logger, where string, mend func()) {
	if cause := recover(); cause != nil {
		logger.Error("panic", "in", where, "cause", fmt.Sprint(cause), "stack", string(debug.Stack()))
		mend()
	}
}
