package room

import (
	"time"

	"play.example/warren/internal/room/roster"
)

// announceDelay is how long a host whose connection was lost has to be back before the chat says who stands in.
const announceDelay = 15 * time.Second

// herald decides when the chat says who hosts now. Without that, they would not know why Enter is theirs.
type herald struct {
	announced *roster.Entrant // who was last said to host, or else the first to have done so
	dueAt     time.Time       // when a stand-in is to be announced; zero if none waits
}

// follow reports whether the host, who may be nil, is to be announced now.
func (h *herald) follow(host *roster.Entrant, now time.Time) (isNews bool) {
	hasChanged := host != nil && host.Here() && host != h.announced
	if hasChanged && h.announced != nil && h.announced.Away() && !isDue(h.dueAt, now) {
		h.dueAt = earliest(h.dueAt, now.Add(announceDelay))
		return false
	}

	h.dueAt = time.Time{}
	isNews = hasChanged && h.announced != nil
	if hasChanged {
		h.announced = host
	}
	return isNews
}
