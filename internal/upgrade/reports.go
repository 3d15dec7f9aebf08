package upgrade

import (
	"play.example/warren/internal/players"
	"play.example/warren/internal/report"
	"play.example/warren/internal/store"
)

// oldEntry is a record of the reports bucket. Its rows differ from today's.
type oldEntry struct {
	report.Entry
	Report struct {
		report.Report
		Standings []oldRow `json:"standings"`
	} `json:"report"`
}

type oldRow struct {
	report.Row
	Player oldID        `json:"player"` // empty for a bot, and for someone removed or deleted
	Name   players.Name `json:"name"`   // with any number that the room gave it
	Bot    bool         `json:"bot"`
}

func (u *upgrade) upgradeReport(_ []byte, old oldEntry) error {
	entry := old.Entry
	entry.Report = old.Report.Report
	entry.Report.Event = 1 // A room had only its latest.
	for _, row := range old.Report.Standings {
		entry.Report.Standings = append(entry.Report.Standings, u.upgradeRow(row))
	}
	u.out.Put(store.Reports, entry.StoreKey(), store.JSON(entry))
	return nil
}

func (u *upgrade) upgradeRow(old oldRow) report.Row {
	row := old.Row
	if old.Bot {
		row.Bot = old.Name.Text
	}
	if old.Player == "" {
		return row
	}

	p := u.personCalled(old.Player, old.Name.String())
	p.shown = true
	row.ID = p.id
	name := p.account.ShownName()
	for n := 2; n <= mostNamesakes; n++ {
		if name.Numbered(n) == old.Name && name != old.Name {
			row.Number = p.account.NumberFor(p.id, n)
		}
	}
	return row
}

// mostNamesakes is above the number that any room gave to a name.
const mostNamesakes = 300
