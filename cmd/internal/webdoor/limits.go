package webdoor

import "play.example/warren/internal/limits"

// fullAddresses is how many addresses it takes to use up all the pending connections.
const fullAddresses = 4

// pendingLimits bound the pending connections. Those are the ones that the server has not admitted as
// clients, such as requests for the page's files, and so its own limits do not count them.
type pendingLimits struct {
	overall    int
	perAddress int
}

func pendingLimitsFor(sessionsPerIP int) pendingLimits {
	perAddress := limits.Pending * limits.ClassesIn(sessionsPerIP)
	overall := fullAddresses * perAddress
	if sessionsPerIP == 0 {
		perAddress = overall
	}
	return pendingLimits{overall: overall, perAddress: perAddress}
}

// requestQuotaFor returns nil if limits by address are lifted.
func requestQuotaFor(sessionsPerIP int) *limits.Quota {
	if sessionsPerIP == 0 {
		return nil
	}
	return limits.NewQuota(limits.Requests.Times(limits.ClassesIn(sessionsPerIP)))
}
