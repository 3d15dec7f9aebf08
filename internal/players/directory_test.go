package players

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"testing"

	"charm.land/log/v2"
	"pgregory.net/rapid"

	"play.example/warren/internal/store"
	"play.example/warren/keys"
)

// noResults keeps nothing, and admits everyone unless it is full.
type noResults struct{ full bool }

func (r noResults) Admit(keys.Player) (since uint64, ok bool) { return 0, !r.full }
func (noResults) QueueAccount(Account)                        {}
func (noResults) AccountChanged(*Account)                     {}

func inMemory(results Results) *Directory {
	return NewDirectory(store.New("", log.New(io.Discard)), results)
}

func player(key keys.Fingerprint, login string) keys.Player {
	return keys.Player{ID: keys.PlayerID(string(key) + " " + login), Key: key, Login: login}
}

func must(t rapid.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestEveryNameHasOneHolderThroughRenamesAndRemovals(t *testing.T) {
	everyone := rapid.SampledFrom([]keys.Player{player("k1", "a"), player("k1", "b"), player("k2", "a")})
	wishes := rapid.SampledFrom([]string{"ana", "ANA", "ana2", "ben"})

	rapid.Check(t, func(t *rapid.T) {
		d := inMemory(noResults{})
		named := map[keys.Player]bool{}
		t.Repeat(map[string]func(*rapid.T){
			"rename": func(t *rapid.T) {
				who := everyone.Draw(t, "who")
				must(t, d.Rename(who, wishes.Draw(t, "wish")))
				named[who] = true
			},
			"remove": func(t *rapid.T) {
				who := everyone.Draw(t, "who")
				if named[who] {
					d.Remove(who.ID)
					delete(named, who)
				}
			},
			"": func(t *rapid.T) {
				if len(d.byName) != len(named) {
					t.Fatalf("%d players hold %d names", len(named), len(d.byName))
				}
				for who := range named {
					holder := d.AccountNamed(d.Name(who).Text)
					if holder.ID != who.ID || !slices.Contains(d.AccountsOf(who.Key), holder) {
						t.Fatalf("the name of %s is held by %+v", who.ID, holder)
					}
				}
			},
		})
	})
}

func TestAKeyHasOnlySoManyNames(t *testing.T) {
	d := inMemory(noResults{})
	for i := range namesPerKey {
		must(t, d.Rename(player("key", fmt.Sprint(i)), "ana"))
	}

	if err := d.Rename(player("key", "more"), "ana"); !errors.Is(err, ErrTooManyNames) {
		t.Errorf("got %v", err)
	}
}

func TestAPlayerWhoIsNotAdmittedGetsNoAccount(t *testing.T) {
	d := inMemory(noResults{full: true})
	if err := d.Rename(player("key", "ana"), "ana"); !errors.Is(err, ErrFull) {
		t.Errorf("got %v", err)
	}
	if accounts := d.AccountsOf("key"); len(accounts) > 0 {
		t.Errorf("the key has %v", accounts)
	}
}

func TestChoosingSettingsHoldsNoName(t *testing.T) {
	d := inMemory(noResults{})
	must(t, d.SetSettings(player("key", "ana"), Settings{}.With("run", On)))

	if holder := d.AccountNamed("ana"); holder != nil {
		t.Errorf("%s holds it", holder.Key)
	}
}

func TestAnInstalledAccountNeverChanges(t *testing.T) {
	d := inMemory(noResults{})
	ana := player("key", "ana")
	must(t, d.Rename(ana, "ana"))
	earlier := d.AccountsOf("key")

	must(t, d.Rename(ana, "zed"))
	if earlier[0].Name != "ana" {
		t.Errorf("it became %+v", earlier[0])
	}
}

func TestSettingsKeepTheirStoredForm(t *testing.T) {
	const stored = `{"colours":"high contrast","run":true}`
	var settings Settings
	must(t, json.Unmarshal([]byte(stored), &settings))

	again, err := json.Marshal(settings)
	must(t, err)
	if string(again) != stored {
		t.Errorf("got %s", again)
	}
}

func TestARestartKeepsTheSanctionsThatWereNotLifted(t *testing.T) {
	dir := t.TempDir()
	open := func() *Directory {
		d := NewDirectory(store.New(dir, log.New(io.Discard)), noResults{})
		must(t, d.store.Open([]store.Reader{d.SanctionReader()}))
		return d
	}
	ban := Sanction{Penalty: Ban, Target: "192.0.2.0/24"}
	mute := Sanction{Penalty: Mute, Target: "192.0.2.0/24"}

	d := open()
	must(t, d.SetSanction(ban, true))
	must(t, d.SetSanction(mute, true))
	must(t, d.SetSanction(ban, false))
	must(t, d.store.Close())

	d = open()
	defer d.store.Close()
	if got := d.Sanctions(); !slices.Equal(got, []Sanction{mute}) {
		t.Errorf("got %v", got)
	}
}
