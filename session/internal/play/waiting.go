package play

import (
	"fmt"
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"play.example/warren/games"
	"play.example/warren/internal/room"
	"play.example/warren/session/internal/ui"
)

var series = []int{0, 2, 3, 5, 10}

func (r *Room) setupFields() []ui.Field {
	setup := r.view.Setup
	apply := func() { r.Report(r.seat.Configure(setup)) }
	fields := []ui.Field{{
		Label: "Game", Value: string(setup.Rules.Game().Info().Name), Help: "what everyone plays",
		Step: func(by int) { setup.Rules = games.Shared(r.NextGame(setup.Rules, by)); apply() },
	}}
	fields = append(fields, r.RuleFields(setup.Rules, setup.Seed, games.Race, func(rules games.Rules, seed games.Seed) error {
		latest := r.view.Setup // a prompt may have been open for a while
		latest.Rules, latest.Seed = rules, seed
		return r.seat.Configure(latest)
	})...)
	lengths := []string{"off"}
	for _, n := range series[1:] {
		lengths = append(lengths, fmt.Sprint("first to ", n))
	}
	fields = append(fields,
		ui.Choice("Series", "play on until someone has this many wins", lengths, max(0, slices.Index(series, setup.FirstTo)),
			func(i int) { setup.FirstTo = series[i]; apply() }),
		ui.Switch("Room", "a public room is listed in everyone's menu", "private", "public", setup.Public,
			func(on bool) { setup.Public = on; apply() }))
	if setup.Rules.Secret() {
		fields = append(fields, ui.Switch("Watch", "if watchers can see the boards, the round does not rank", "progress", "boards",
			setup.OpenBoards, func(on bool) { setup.OpenBoards = on; apply() }))
	}
	if r.hosting() {
		fields = append(fields, ui.Choice("Bots", "press + to add a bot of this strength, and - to drop one",
			[]string{games.Easy.String(), games.Steady.String(), games.Sharp.String()}, int(r.skill), func(i int) { r.skill = games.Skill(i) }))
	}
	return fields
}

func (r *Room) updateWaiting(msg tea.Msg, key string) {
	switch {
	case r.socialKey(key):
	case key == "t":
		r.openLeaderboard()
	case !r.hosting():
	case key == "enter":
		r.Report(r.seat.Start(room.NewSeed))
	case key == "+" || key == "=":
		r.Report(r.seat.AddBot(r.skill))
	case key == "-":
		for _, m := range slices.Backward(r.view.Members) {
			if m.Bot {
				r.Report(r.seat.Remove(m.ID))
				break
			}
		}
	case r.view.StartsAt.IsZero():
		r.form.Update(msg)
	}
}

func (r *Room) hostName() string {
	if i := slices.IndexFunc(r.view.Members, func(m room.Member) bool { return m.ID == r.view.Host }); i >= 0 {
		return r.view.Members[i].Name
	}
	return "the host"
}

func (r *Room) waitingPage() ui.Page {
	t, view, width := r.Theme, r.view, r.TextWidth()
	height := min(r.Height, ui.StandardHeight-ui.Chrome)
	gathering := !view.StartsAt.IsZero()
	page := ui.Page{Title: "Room " + string(view.Code), Corner: ui.Count(len(view.Members), "racer"), Width: width}
	if view.Watching > 0 {
		page.Corner += fmt.Sprintf(", %d watching", view.Watching)
	}
	page.Status, page.Keys = r.waitingChrome(gathering)

	// The line to send is never wrapped or cut while the terminal could hold it.
	invite := r.Address.Line("join " + string(view.Code))
	if page.Width = min(r.Width, max(width, len(invite))); height > 14 {
		page.Body = []string{"", "Send a friend this line:"}
	}
	if page.Body = append(page.Body, t.Accent.Wrap(invite, page.Width)...); height > 10 {
		page.Body = append(page.Body, "")
	}
	const formWidth = 29
	editable, left := r.hosting() && !gathering, height-len(page.Body)
	if width >= 76 {
		racers := r.racerList(width-formWidth-2, 8)
		page.Cursor.Y = len(page.Body) + r.form.CursorRow(left)
		page.Body = append(page.Body, ui.Tall(ui.Beside(r.form.View(t, formWidth, left, editable), 2, racers), min(left, 10))...)
	} else {
		racers := r.racerList(width, 1)
		racers = racers[:min(len(racers), left-2)]
		formHeight := max(1, left-len(racers)-3)
		form := r.form.View(t, width, formHeight, editable)
		page.Cursor.Y = len(page.Body) + len(racers) + 1 + r.form.CursorRow(formHeight)
		page.Body = slices.Concat(page.Body, racers, []string{""}, form)
	}
	page.Body = ui.Tall(append(page.Body, r.chatLines(width, height-len(page.Body))...), height)
	return page
}

func (r *Room) waitingChrome(gathering bool) (status []string, keys []ui.Key) {
	words := "Waiting for " + r.hostName() + " to start."
	keys = []ui.Key{{Name: "c", Does: "chat"}, {Name: "t", Does: "times"}}
	switch {
	case gathering:
		words = fmt.Sprintf("Starting in %d", (r.view.StartsAt.Sub(r.Now)+time.Second-1)/time.Second)
		if !slices.ContainsFunc(r.view.Members, func(m room.Member) bool { return m.ID != r.view.Me && !m.Away }) {
			words += ", with bots if nobody comes"
		}
		if words += "."; r.hosting() {
			keys = slices.Insert(keys, 0, ui.Key{Name: "enter", Does: "start now"})
		}
	case r.hosting():
		words = ui.Sentence(r.form.Current().Help)
		if r.canRemove() {
			keys = slices.Insert(keys, 1, ui.Key{Name: "x", Does: "remove"})
		}
		keys = slices.Concat([]ui.Key{{Name: "enter", Does: "start"}}, r.form.Keys(), []ui.Key{{Name: "+", Does: "bot"}}, keys)
	}
	return []string{ui.Clip(words, r.TextWidth())}, append(keys, ui.HelpKey, ui.BackKey)
}

// racerList takes a second column once there are more racers than oneColumn.
func (r *Room) racerList(width, oneColumn int) []string {
	members, rows := r.view.Members, len(r.view.Members)
	if rows > oneColumn {
		rows, width = max(oneColumn, (rows+1)/2), width/2
	}
	lines := make([]string, rows)
	for i, m := range members {
		var tags []string
		switch {
		case m.Away:
			tags = append(tags, "away")
		case m.ID == r.view.Host:
			tags = append(tags, "host")
		}
		if m.Wins > 0 {
			tags = append(tags, fmt.Sprint(m.Wins, "W"))
		}
		tag := strings.Join(tags, " ")
		name := ui.FitName(m.Name, min(ui.Width(m.Name), width-3-min(len(tag), 1)-len(tag)))
		lines[i%rows] += ui.Fit(r.chip(m)+" "+name+" "+r.Theme.Dim.Paint(tag), width)
	}
	return lines
}

// chip is the marker that the member has on the viewer's board.
func (r *Room) chip(m room.Member) string {
	if m.ID == r.view.Me {
		return r.Theme.Selected.Paint("@")
	}
	return r.Theme.Chip(m.Letter, m.Hue)
}

// chatLines returns the end of the chat. A wrapped line is indented, so that it
// cannot pass for someone else's.
func (r *Room) chatLines(width, height int) []string {
	if height <= 0 {
		return nil
	}
	var lines []string
	for _, line := range r.view.Chat[max(0, len(r.view.Chat)-height):] {
		if line.Name == "" {
			lines = append(lines, r.Theme.Dim.Paint(ui.Clip("- "+line.Text, width)))
			continue
		}
		parts := ui.Normal.Wrap(line.Name+": "+line.Text, width-2)
		for i, part := range parts[:min(len(parts), height)] { // its start says who spoke
			if words, found := strings.CutPrefix(part, line.Name+":"); i == 0 && found {
				part = r.Theme.Bold.Paint(line.Name+":") + words
			} else if i > 0 {
				part = "  " + part
			}
			lines = append(lines, part)
		}
	}
	if len(lines) < height && !slices.ContainsFunc(r.view.Chat, func(l room.Line) bool { return l.Name != "" }) {
		lines = append(lines, r.Theme.Dim.Paint("Press c to say something."))
	}
	return lines[max(0, len(lines)-height):]
}

func (r *Room) countdownPage() ui.Page {
	left := min(max((r.view.Round.Start.Sub(r.Now)+time.Second-1)/time.Second, 1), 3)
	cry := [...]string{1: "Get set...", 2: "On your marks...", 3: "Ears up..."}[left]
	page := ui.Page{
		Title: r.title, Corner: ui.Count(len(r.view.Round.Racers), "racer"), Width: 12 + 4 + 9,
		Body:  ui.Beside(r.Theme.Banner(fmt.Sprint(int(left)), 4), 4, append([]string{"", ""}, ui.Rabbit(ui.Ready)...)),
		Below: []string{"", r.Theme.Bold.Paint(cry)}, Keys: []ui.Key{ui.HelpKey, ui.BackKey},
	}
	if r.view.Own() == nil {
		page.Status = []string{r.watcherNote()}
	} else {
		page.Keys = append(r.own.Keys(ui.Scene{Race: true}), page.Keys...)
		page.Status = r.standingsLine()
	}
	return page
}

func (r *Room) watcherNote() string {
	if slices.ContainsFunc(r.view.Members, func(m room.Member) bool { return m.ID == r.view.Me }) {
		return "You race in the next round."
	}
	return "You are watching."
}
