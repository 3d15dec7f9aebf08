package players

// Penalty is what a Sanction does.
type Penalty string

// The penalties.
const (
	Ban  Penalty = "ban"
	Mute Penalty = "mute"
)

// Sanction is a penalty on a key or on addresses. It is kept here because this
// is what lasts; the server gives it its meaning.
type Sanction struct {
	Penalty Penalty `json:"penalty"`
	Target  string  `json:"target"` // a fingerprint, or addresses in CIDR form
}
