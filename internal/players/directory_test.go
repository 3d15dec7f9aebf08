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

	"play.example/warren/internal/limits"
	"play.example/warren/internal/store"
	"play.example/warren/keys"
)

func inMemory(maxIdle int) *Directory { return NewDirectory(store.New(store.Config{}), maxIdle) }

func openIn(t *testing.T, dir string) *Directory {
	t.Helper()
	d := NewDirectory(store.New(store.Config{Dir: dir, Log: log.New(io.Discard)}), 0)
	must(t, d.store.Open(store.Loader{Parts: d.Parts()}))
	t.Cleanup(func() { d.store.Close() })
	return d
}

func meet(d *Directory, key keys.Fingerprint, login string) *Player {
	return d.Meet(keys.Credential{Key: key, Login: login}, keys.NameIn(login))
}

// inTx makes a change that cannot be refused.
func inTx(d *Directory, change func(*store.Tx, ...*Player), p *Player) {
	_ = d.store.Update(func(tx *store.Tx) error {
		change(tx, p)
		return nil
	})
}

func link(d *Directory, owner, joiner *Player) error {
	login := joiner.Account().Logins[0]
	return d.store.Update(func(tx *store.Tx) error {
		return d.Link(tx, joiner, keys.Credential{Key: login.Key, Login: login.Name}, Issuer{Player: owner})
	})
}

func wantName(t *testing.T, p *Player, want string) {
	t.Helper()
	if got := p.Name().String(); got != want {
		t.Errorf("the name is %q; want %q", got, want)
	}
}

// countsModel knows every visit and every Keep that has not been undone.
type countsModel struct {
	d      *Directory
	met    []*Player
	visits []*Player
	leaves []func()
	kept   []*Player
}

func (m *countsModel) anyone(t *rapid.T) *Player {
	if len(m.met) == 0 || rapid.Bool().Draw(t, "meets") {
		key := rapid.SampledFrom([]keys.Fingerprint{"", "k1", "k2", "k3", "BROWSER:b"}).Draw(t, "key")
		m.met = append(m.met, meet(m.d, key, rapid.SampledFrom([]string{"ana", "ben"}).Draw(t, "login")))
		return m.met[len(m.met)-1]
	}
	return m.met[rapid.IntRange(0, len(m.met)-1).Draw(t, "who")]
}

func (m *countsModel) steps() map[string]func(*rapid.T) {
	wishes := rapid.SampledFrom([]string{"ana", "ANA", "ana2", "ben"})
	return map[string]func(*rapid.T){
		"rename":    func(t *rapid.T) { _ = m.d.ImposeName(m.anyone(t), wishes.Draw(t, "wish")) },
		"introduce": func(t *rapid.T) { _ = m.d.Introduce(m.anyone(t)) },
		"set":       func(t *rapid.T) { _ = m.d.Set(m.anyone(t), "run", On) },
		"delete": func(t *rapid.T) {
			inTx(m.d, func(tx *store.Tx, one ...*Player) { m.d.Delete(tx, one[0]) }, m.anyone(t))
		},
		"link": func(t *rapid.T) {
			if owner, joiner := m.anyone(t), m.anyone(t); len(owner.Keys()) > 0 && len(joiner.Keys()) > 0 {
				_ = link(m.d, owner, joiner)
			}
		},
		"come": func(t *rapid.T) {
			p := m.anyone(t)
			m.visits = append(m.visits, p)
			m.leaves = append(m.leaves, m.d.Attend(p))
		},
		"keep": func(t *rapid.T) {
			p := m.anyone(t)
			m.kept = append(m.kept, p)
			inTx(m.d, m.d.Keep, p)
		},
		"leave": func(*rapid.T) {
			if len(m.visits) > 0 {
				m.leaves[0]()
				m.visits, m.leaves = m.visits[1:], m.leaves[1:]
			}
		},
		"release": func(*rapid.T) {
			if len(m.kept) > 0 {
				inTx(m.d, m.d.Release, m.kept[0])
				m.kept = m.kept[1:]
			}
		},
		"": m.check,
	}
}

func (m *countsModel) check(t *rapid.T) {
	count := func(p *Player, among []*Player) int {
		return len(slices.DeleteFunc(slices.Clone(among), func(other *Player) bool { return !p.Is(other) }))
	}
	var idle, names int
	for _, p := range m.d.All() {
		if p.visits != count(p, m.visits) || p.keepers != count(p, m.kept) || p.keepers > 0 && !p.stored {
			t.Fatalf("the counts of %s are wrong: %+v", p.Name(), p)
		}
		for _, login := range p.Account().Logins {
			if m.d.Find(keys.Credential{Key: login.Key, Login: login.Name}) != p {
				t.Fatalf("%+v does not lead to %s", login, p.Name())
			}
		}
		if p.isIdle() {
			idle++
		}
		if p.Account().HoldsName && m.d.Named(p.Name().Text) != p {
			t.Fatalf("another holds the name of %s", p.Name())
		}
		if p.Account().HoldsName {
			names++
		}
	}

	if idle != m.d.index.leavers.idle || names != len(m.d.index.byName) {
		t.Fatalf("%d are idle and %d named; the directory has %d and %d",
			idle, names, m.d.index.leavers.idle, len(m.d.index.byName))
	}
	for _, p := range slices.Concat(m.visits, m.kept) {
		if !p.Deleted() && m.d.WithID(p.Now().ID()) != p.Now() {
			t.Fatalf("%s was forgotten while in use", p.Name())
		}
	}
}

func TestNamesCredentialsAndCountsStayTrueThroughAnyChanges(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := &countsModel{d: inMemory(2)}
		t.Repeat(m.steps())
	})
}

func TestAPlayerIsAKeyAndAWholeLoginInAnyCase(t *testing.T) {
	d := inMemory(0)
	ana := meet(d, "key", `lincoln-highschool\ana`)
	wantName(t, ana, "ana")
	if meet(d, "key", `LINCOLN-HIGHSCHOOL\Ana`) != ana {
		t.Error("the case of a login made another player")
	}

	for _, other := range []*Player{
		meet(d, "key", `lincoln-highschool\ben`),
		meet(d, "key", `other-school\ana`),
		meet(d, "other key", `lincoln-highschool\ana`),
	} {
		if other.Is(ana) {
			t.Errorf("%+v is ana", other.Account().Logins)
		}
	}
}

func TestTwoGuestsWithOneLoginAreTwoPlayers(t *testing.T) {
	d := inMemory(0)
	if meet(d, "", "ana").SamePerson(meet(d, "", "ana")) {
		t.Error("they are one")
	}
}

func TestABrowserIsItsTokenAndKeepsItsFirstName(t *testing.T) {
	dir := t.TempDir()
	d := openIn(t, dir)
	d.Meet(keys.IdentifyBrowser("token"), "Ana")
	must(t, d.store.Close())
	wantName(t, openIn(t, dir).Meet(keys.IdentifyBrowser("token"), "Rude"), "Ana")
}

func TestNamesGoToTheFirstWhoUsesThem(t *testing.T) {
	d := inMemory(0)
	meet(d, "passer-by", "ana")
	for i := 1; i <= 12; i++ {
		must(t, d.Introduce(meet(d, keys.Fingerprint(fmt.Sprint("k", i)), "ana")))
	}
	must(t, d.ChooseName(meet(d, "k1", "ana"), "Zoë"))

	wantName(t, meet(d, "k2", "ana"), "ana2")
	wantName(t, meet(d, "k12", "ana"), "ana12")
	wantName(t, meet(d, "new", "ANA"), "ANA")
	wantName(t, meet(d, "other", "ZOË"), "ZOË2")
	wantName(t, meet(d, "", "Zoë"), "~Zoë")
}

func TestANameIsShownAsTypedAndComparedInNormalForm(t *testing.T) {
	const typed, respelt = "น้ำ", "น้\u0E4D\u0E32"
	d := inMemory(0)
	first := meet(d, "k1", typed)
	must(t, d.Introduce(first))

	wantName(t, first, typed)
	wantName(t, meet(d, "k2", respelt), respelt+"2")
}

func TestAKeyHasOnlySoManyNames(t *testing.T) {
	d := inMemory(0)
	for i := range limits.PlayersPerKey {
		must(t, d.Introduce(meet(d, "key", fmt.Sprint(i))))
	}
	inResults := meet(d, "key", "racer")
	inTx(d, d.Keep, inResults)

	for _, p := range []*Player{meet(d, "key", "more"), inResults} {
		if err := d.ChooseName(p, "ana"); !errors.Is(err, ErrTooManyNames) {
			t.Errorf("%s got %v", p.Name(), err)
		}
	}
}

func TestAFloodOfFreshKeysPushesOutOnlyThoseWhoAreAwayAndHaveNoResults(t *testing.T) {
	const bound = 5
	d := inMemory(bound)
	for _, name := range []string{"away", "online", "ranked"} {
		must(t, d.Introduce(meet(d, keys.Fingerprint(name), name)))
	}
	defer d.Attend(d.Named("online"))()
	inTx(d, d.Keep, d.Named("ranked"))

	for i := range 50 {
		must(t, d.Set(meet(d, keys.Fingerprint(fmt.Sprint(i)), "fresh"), "run", On))
	}
	if d.index.leavers.idle != bound || d.Named("away") != nil || d.Named("online") == nil || d.Named("ranked") == nil {
		t.Errorf("%d are idle, and the names are %v", d.index.leavers.idle, d.index.byName)
	}
}

func TestANewcomerIsRefusedWhenNobodyCanGiveWay(t *testing.T) {
	d := inMemory(1)
	ana := meet(d, "ana", "ana")
	defer d.Attend(ana)()
	must(t, d.Introduce(ana))

	if err := d.Introduce(meet(d, "ben", "ben")); !errors.Is(err, ErrFull) || len(d.WithKey("ben")) > 0 {
		t.Errorf("got %v", err)
	}
}

func TestChoosingSettingsHoldsNoName(t *testing.T) {
	d := inMemory(0)
	must(t, d.Set(meet(d, "key", "ana"), "run", On))
	if d.Named("ana") != nil {
		t.Error("it is held")
	}
}

func TestSettingsChangedOnTwoDevicesBothHold(t *testing.T) {
	dir := t.TempDir()
	d := openIn(t, dir)
	laptop := meet(d, "laptop", "ana")
	phone := meet(d, "phone", "ana")
	must(t, link(d, laptop, phone))
	must(t, d.Set(laptop, "run", On))
	must(t, d.Set(phone, "colours", "mono"))
	must(t, d.store.Close())

	got := meet(openIn(t, dir), "phone", "ana").Account().Settings
	if got.Get("run") != On || got.Get("colours") != "mono" {
		t.Errorf("got %v", got)
	}
}

func TestAnAccountThatHasBeenReadNeverChanges(t *testing.T) {
	d := inMemory(0)
	ana := meet(d, "key", "ana")
	earlier := ana.Account()
	must(t, d.ChooseName(ana, "zed"))
	if earlier.Name != "ana" {
		t.Errorf("it became %+v", earlier)
	}
}

func TestACodeIsReadHoweverItIsPasted(t *testing.T) {
	for _, typed := range []string{"ABOI-2345", "ab01 2345", "ssh host -p 2222 link ABOI-2345", "link --yes aboi2345"} {
		if got := ParseSecret(typed); got != "ABOI2345" {
			t.Errorf("%q is read as %q", typed, got)
		}
	}
}

func TestARestartKeepsTheSanctionsThatWereNotLifted(t *testing.T) {
	dir := t.TempDir()
	ban := Sanction{Penalty: Ban, Target: "192.0.2.0/24"}
	mute := Sanction{Penalty: Mute, Target: "192.0.2.0/24"}

	d := openIn(t, dir)
	must(t, d.Sanctions.Impose(ban, mute))
	must(t, d.Sanctions.Lift(ban))
	must(t, d.store.Close())

	if got := openIn(t, dir).Sanctions.List(); !slices.Equal(got, []Sanction{mute}) {
		t.Errorf("got %v", got)
	}
}

func must(t rapid.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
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
