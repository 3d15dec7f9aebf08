package webdoor

import "play.example/warren/internal/limits"

// The limits on HTTP are set for one class behind an address. They grow with each class that the operator lets in.
const (
	classSize = 128

	// A browser loads the page over six connections and then opens its socket, so a class needs 896.
	pendingPerAddress = 1024
	pendingOverall    = 4 * pendingPerAddress

	// The page loads in about 15 requests, so a class can load it twice at once.
	requestBurst      = 4096
	requestsPerSecond = 200
)

// pendingLimits bound the pending connections. Those are the ones that the server has not admitted as
// clients, such as requests for the page's files, and so its own limits do not count them.
type pendingLimits struct {
	overall    int
	perAddress int
}

func pendingLimitsFor(sessionsPerIP int) pendingLimits {
	if sessionsPerIP == 0 {
		return pendingLimits{overall: pendingOverall, perAddress: pendingOverall}
	}
	classes := classesIn(sessionsPerIP)
	return pendingLimits{overall: classes * pendingOverall, perAddress: classes * pendingPerAddress}
}

// requestQuotaFor returns nil if limits by address are lifted.
func requestQuotaFor(sessionsPerIP int) *limits.Quota {
	if sessionsPerIP == 0 {
		return nil
	}
	classes := classesIn(sessionsPerIP)
	return limits.NewQuota(float64(classes*requestsPerSecond), classes*requestBurst)
}

// classesIn rounds up.
func classesIn(sessions int) int {
	const most = 1000 // so that no value of the flag can make a limit overflow
	return min(1+(sessions-1)/classSize, most)
}
