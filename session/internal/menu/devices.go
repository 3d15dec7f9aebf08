package menu

import (
	"fmt"

	"play.example/warren/internal/players"
	"play.example/warren/internal/store"
	"play.example/warren/internal/text"
	"play.example/warren/internal/words"
	"play.example/warren/keys"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// devices is the screen on which a player links and unlinks keys, and claims a guest's results.
type devices struct {
	visit visit.Visit
	form  ui.Form
}

func newDevices(v visit.Visit) ui.Screen {
	if !v.Player.Identity.Guest() {
		return v.NewScreen((&devices{visit: v}).outline)
	}

	paragraphs := []string{
		"You came without one, so the server cannot know you next time. Make one, then connect again:",
		"ssh-keygen -t ed25519",
		"Then you can link devices here, and claim a guest's results with their ticket.",
	}
	if ticket, ok := v.Server.Archive.Ticket(v.Player.Identity); ok {
		paragraphs = append(paragraphs, "Your ticket is "+ticket.String())
	}
	return newDevicesNote(v, "This needs an SSH key.", paragraphs...)
}

func newDevicesNote(v visit.Visit, heading string, paragraphs ...string) ui.Screen {
	return newDialog(v, dialog{title: "Devices", heading: heading, paragraphs: paragraphs})
}

func (d *devices) outline() visit.Outline {
	v := d.visit
	fields := []ui.Field{{
		Label: "Get a code",
		Value: "to add a device",
		Help:  "start here, on the device whose name you want to keep",
		Open:  func() { v.Status.Report(showLinkCode(v)) },
	}, {
		Label: "Enter a code",
		Value: "to join a player",
		Help:  "this device becomes that player; you are asked first",
		Open:  func() { v.Status.Ask("Link code:", "", d.offerLink) },
	}, {
		Label: "Enter a ticket",
		Value: "from a guest",
		Help:  "makes the results that you had as a guest yours",
		Open:  func() { v.Status.Ask("Ticket:", "", d.claim) },
	}}
	for _, login := range v.Player.Identity.Account().Logins {
		fields = append(fields, d.keyField(login))
	}
	outline := v.FormOutline("Devices", &d.form, fields)
	outline.About = "Linked devices are one player, with one name, rating and set of times. " +
		"Get a code on the device whose name you want to keep, and enter it on the other."
	return outline
}

func (d *devices) keyField(login players.Login) ui.Field {
	credential := d.visit.Player.Credential
	which := "Other "
	if login.Key == credential.Key {
		which = "This "
		login.Device = credential.Device
		login.Used = d.visit.Clock.Now.UTC()
	}
	value := words.Device(login)
	if !login.Key.IsBrowser() {
		value = keys.NameIn(login.Name) + ", " + value
	}
	return ui.Field{
		Label: which + kindOf(login),
		Value: value,
		Help:  words.DeviceDates(login) + "; " + d.visit.Display.Wording("Enter unlinks", "tap to unlink"),
		Open:  func() { d.offerUnlink(login) },
	}
}

func kindOf(login players.Login) string {
	if login.Key.IsBrowser() {
		return "browser"
	}
	return "key"
}

func (d *devices) offerLink(typed string) error {
	v := d.visit
	code := players.ParseSecret(typed)
	issuer, err := v.Player.Directory.Codes.IssuerOf(code, v.Player.Origin)
	switch {
	case err != nil:
		return err
	case issuer.Player.Is(v.Player.Identity):
		return players.ErrSamePlayer
	}

	asked := words.AskBeforeLink(v.Player.Name(), issuer.Player.Name())
	link := ui.Key{Name: "y", Does: "link"}.Runs(func() { d.link(code) })
	question := dialog{title: "Link this device", heading: asked[0], paragraphs: asked[1:], action: link}
	v.Screens.Push(newDialog(v, question))
	return nil
}

func (d *devices) link(code players.Secret) {
	v := d.visit
	v.Screens.Back()
	was := v.Player.Name()
	err := v.Server.Archive.Link(v.Player.Identity, v.Player.Credential, code, v.Player.Origin)
	v.Player.Settings = v.Player.Identity.Account().Settings // A link that could not be saved has still been made.
	v.Display.ChooseTheme(v.Player.Settings)
	if err != nil {
		v.Status.Report(err)
		return
	}

	said := words.Linked(was, v.Player.Name())
	v.Screens.Push(newDevicesNote(v, said[0], said[1:]...))
}

func (d *devices) offerUnlink(login players.Login) {
	v := d.visit
	if len(v.Player.Identity.Keys()) == 1 {
		v.Screens.Push(newDevicesNote(v, text.Sentence(players.ErrLastKey.Error()), string(login.Key)))
		return
	}

	heading := "Unlink this other " + kindOf(login) + "?"
	if login.Key == v.Player.Credential.Key {
		heading = "Unlink the " + kindOf(login) + " that you are using now?"
	}
	v.Screens.Push(newDialog(v, dialog{
		title:   "Unlink a key",
		heading: heading,
		paragraphs: []string{
			text.Sentence(words.Device(login) + ", " + words.DeviceDates(login)),
			string(login.Key),
			fmt.Sprintf("It becomes a new player with no results. Your other keys stay %s, and keep every run.",
				v.Player.Name()),
		},
		action: ui.Key{Name: "y", Does: "unlink"}.Runs(func() { d.unlink(login) }),
	}))
}

func (d *devices) unlink(login players.Login) {
	v := d.visit
	v.Screens.Back()
	was := v.Player.Name()
	err := v.Server.Archive.Unlink(v.Player.Identity, login.Key)
	if err != nil {
		v.Status.Report(err)
		return
	}
	v.Screens.Push(newDevicesNote(v, words.Unlinked(was)))
}

func (d *devices) claim(typed string) error {
	v := d.visit
	runs, err := v.Server.Archive.Claim(v.Player.Identity, players.ParseSecret(typed), v.Player.Origin)
	if !store.TookEffect(err) {
		return err
	}

	if err != nil {
		v.Status.Report(err) // The ticket is used up, so the prompt closes.
		return nil
	}
	v.Screens.Push(newDevicesNote(v, words.Claimed(runs, v.Player.Name())))
	return nil
}
