package admission

import (
	"net/netip"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

// pupil is an occupant that answers at once, or never.
type pupil struct {
	dead  atomic.Bool
	asked atomic.Int32
}

func (p *pupil) DropIfDead() bool {
	p.asked.Add(1)
	if !p.dead.Load() {
		return false
	}
	<-time.After(3 * time.Second)
	return true
}

var (
	school    = netip.MustParsePrefix("192.0.2.1/32")
	elsewhere = netip.MustParsePrefix("198.51.100.1/32")
)

// fill returns places that hold a class of that many, all at the school's address.
func fill(t *testing.T, count int, limits placeLimits) (*places, []*pupil) {
	p := &places{limits: limits}
	class := make([]*pupil, count)
	for i := range class {
		class[i] = new(pupil)
		if why := p.take(class[i], school); why != nil {
			t.Fatal(why)
		}
	}
	return p, class
}

func TestEachDeadConnectionMakesRoomForOneNewcomer(t *testing.T) {
	for name, test := range map[string]struct {
		limits placeLimits
		from   netip.Prefix
	}{
		"at the address's limit":           {limits: placeLimits{perAddress: 128}, from: school},
		"on a full server":                 {limits: placeLimits{overall: 128}, from: school},
		"on a full server, from elsewhere": {limits: placeLimits{overall: 128}, from: elsewhere},
	} {
		synctest.Test(t, func(t *testing.T) {
			const dying = 100
			p, class := fill(t, 128, test.limits)

			var refused atomic.Int32
			var newcomers sync.WaitGroup
			for i, old := range class {
				old.dead.Store(i < dying) // one by one, so that some die just after they have answered
				newcomers.Go(func() {
					why := p.take(new(pupil), test.from)
					if why == nil {
						return
					}
					refused.Add(1)
					if i < dying {
						t.Errorf("%s: pupil %d was refused", name, i)
					}
				})
				<-time.After(40 * time.Millisecond)
			}
			newcomers.Wait()

			if refused.Load() != 28 {
				t.Errorf("%s: %d were refused; want 28", name, refused.Load())
			}
			<-time.After(time.Minute) // for the last roll call
		})
	}
}

func TestNewcomersCannotMakeRollCallsCostly(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		limits := placeLimits{overall: 5000}
		p, class := fill(t, 5000, limits)

		var newcomers sync.WaitGroup
		for range 1000 {
			newcomers.Go(func() { _ = p.take(new(pupil), elsewhere) })
			<-time.After(10 * time.Millisecond)
		}
		newcomers.Wait()

		if asked := class[0].asked.Load(); asked > 3 {
			t.Errorf("one of 5,000 was asked %d times in 10 s", asked)
		}
	})
}

func TestAnAddressThatHasLeftTakesNoMemory(t *testing.T) {
	p, class := fill(t, 3, placeLimits{})
	for _, o := range class {
		p.leave(o)
	}
	if len(p.addresses) != 0 {
		t.Errorf("%v is left", p.addresses)
	}
}
