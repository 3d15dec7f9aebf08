package main

import (
	"context"
	"fmt"
	"os"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

type scenario struct {
	run      func(*test, context.Context) error
	players  int
	duration time.Duration
}

var scenarios = map[string]scenario{
	"mines":  {(*test).mines, 40, 30 * time.Second},
	"race":   {(*test).race, 1000, 30 * time.Second},
	"crowd":  {(*test).crowd, 100, 30 * time.Second},
	"idle":   {(*test).idle, 10_000, 2 * time.Minute}, // so as to hold one of the runtime's periodic collections
	"logins": {(*test).logins, 500, 0},
	"churn":  {(*test).churn, 200, 10 * time.Minute},
}

type starter func(context.Context) (*target, error)

// load brings players into their games.
type load func(*target) ([]player, error)

// inParallel collects what f makes for 0 to n-1, a few at a time.
func inParallel[T any](t *test, n int, f func(i int) ([]T, error)) ([]T, error) {
	var group errgroup.Group
	var done atomic.Int64
	group.SetLimit(8)
	parts := make([][]T, n)
	for i := range n {
		group.Go(func() (err error) {
			if parts[i], err = f(i); done.Add(1)%1000 == 0 {
				t.say("  %d of %d", done.Load(), n)
			}
			return err
		})
	}
	err := group.Wait()
	return slices.Concat(parts...), err
}

func hangUp(players []player) {
	for _, p := range players {
		if p.client != nil {
			p.conn.Close()
		}
	}
}

func (t *test) measure(ctx context.Context, label string, start starter, bring load) (r result, err error) {
	srv, err := start(ctx)
	if err != nil {
		return r, err
	}
	defer srv.stop()
	t.say("%s%s: connecting", srv.name, label)
	empty := srv.read()
	players, err := bring(srv)
	defer hangUp(players)
	if err != nil {
		return r, err
	}
	playing, stop := context.WithCancel(ctx)
	defer stop()
	var keys tally
	for _, p := range players {
		if next := p.next; next != nil && srv.echo {
			p.next = func(i int) stroke { key := next(i).key; return stroke{key, key} }
		}
		if p.next != nil {
			go p.play(playing, t.Rate, p.next, &keys)
		}
	}
	received := func() (n int64) {
		for _, p := range players {
			n += p.received.Load()
		}
		return n
	}
	time.Sleep(min(3*time.Second, t.Duration)) // to warm up
	before, bytesBefore := srv.read(), received()
	keys.take()
	defer t.profile(srv)()
	if !t.sleep(ctx, t.Duration) {
		return r, ctx.Err()
	}
	r = result{name: srv.name + label, keys: keys.take()}
	after, n := srv.read(), float64(len(r.keys.times))
	r.cpuPerKey, r.bytesPerKey = (after.cpu-before.cpu)*1e6/n, float64(received()-bytesBefore)/n
	stop()
	r.residentKiB, r.liveKiB = perPlayer(empty, after, srv.readLive(), len(players))
	return r, nil
}

// profile starts a CPU profile, if one is wanted, and returns a wait for it.
func (t *test) profile(srv *target) (wait func()) {
	var done sync.WaitGroup
	if t.Profile != "" && !srv.echo {
		done.Go(func() {
			if err := os.WriteFile(t.Profile, srv.get(fmt.Sprintf("/debug/pprof/profile?seconds=%.0f", t.Duration.Seconds())), 0o600); err != nil {
				t.say("%v", err)
			}
		})
	}
	return done.Wait
}

func (t *test) besideEcho(ctx context.Context, bring load) error {
	floor, err := t.measure(ctx, "", t.startEcho, bring)
	if err != nil {
		return err
	}
	warren, err := t.measure(ctx, "", t.startWarren, bring)
	if err == nil {
		t.report(floor, warren)
	}
	return err
}

func (t *test) mines(ctx context.Context) error {
	return t.besideEcho(ctx, func(srv *target) ([]player, error) {
		return inParallel(t, t.Players, func(i int) ([]player, error) {
			c, err := srv.connect(fmt.Sprint("p", i), fmt.Sprint("mines --level expert --seed ", i), "flag")
			return []player{{c, sweep(fmt.Sprint(i))}}, err
		})
	})
}

// races fills rooms of the given size, and starts them over a few seconds.
func (t *test) races(rooms, size int) load {
	return func(srv *target) ([]player, error) {
		players, err := inParallel(t, rooms, func(i int) (players []player, err error) {
			room, names := fmt.Sprint("load-", i), make([]string, size)
			for seat := range names {
				names[seat] = fmt.Sprint("p", i*size+seat)
			}
			racers, err := srv.gather(room, "medium", names)
			next := laps(room)
			for _, c := range racers {
				players = append(players, player{c, next})
			}
			return players, err
		})
		if err != nil {
			return players, err
		}
		var starts errgroup.Group
		for room := range slices.Chunk(players, size) {
			racers := make([]*client, size)
			for i, p := range room {
				racers[i] = p.client
			}
			starts.Go(func() error { return srv.startRace(racers) })
			time.Sleep(10 * time.Millisecond)
		}
		return players, starts.Wait()
	}
}

func (t *test) race(ctx context.Context) error {
	return t.besideEcho(ctx, t.races((t.Players+3)/4, 4))
}

func (t *test) crowd(ctx context.Context) error {
	watched := func(srv *target) ([]player, error) {
		racers, err := t.races(1, 16)(srv)
		if err != nil {
			return racers, err
		}
		watchers, err := inParallel(t, t.Players, func(i int) ([]player, error) {
			c, err := srv.connect(fmt.Sprint("w", i), "watch load-0", "[]")
			return []player{{client: c}}, err
		})
		return append(racers, watchers...), err
	}
	var results []result
	for _, run := range []struct {
		label string
		start starter
		bring load
	}{{"", t.startEcho, t.races(1, 16)}, {" alone", t.startWarren, t.races(1, 1)}, {" 16", t.startWarren, t.races(1, 16)}, {" watched", t.startWarren, watched}} {
		r, err := t.measure(ctx, run.label, run.start, run.bring)
		if err != nil {
			return err
		}
		results = append(results, r)
	}
	t.report(results...)
	return nil
}
