package round

import (
	"fmt"
	"runtime/debug"

	"charm.land/log/v2"
)

// LogPanic logs a recovered panic. Call it from the deferred function, while the
// stack still shows where the panic began.
func LogPanic(logger *log.Logger, where string, cause any) {
	logger.Error("panic", "in", where, "cause", fmt.Sprint(cause), "stack", string(debug.Stack()))
}
