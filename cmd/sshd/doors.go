package main

import (
	"net"

	"charm.land/log/v2"

	"play.example/warren/cmd/internal/server"
	"play.example/warren/cmd/internal/sshdoor"
	"play.example/warren/cmd/internal/webdoor"
	"play.example/warren/internal/command"
)

// doors are the ways in that the flags ask for.
type doors struct {
	all      []server.Door
	invite   command.Address
	ssh, web net.Listener // web is nil unless there is a page
}

// openDoors listens where the flags say. The config has the host keys and the log, and the flags give the rest.
func openDoors(f *flags, core *server.Server, config sshdoor.Config) (d doors, err error) {
	d.ssh, err = listen(f.Listen, "--listen :2223")
	if err != nil {
		return doors{}, err
	}
	config.Public = command.Address(f.PublicAddress)
	config.Proxies = networksOf(f.ProxyProtocol)

	if f.WebListen != "" {
		d.web, err = listen(f.WebListen, "--web-listen 127.0.0.1:8081")
		if err != nil {
			return doors{}, err
		}
		config.WebPort = d.web.Addr().(*net.TCPAddr).Port
	}
	if f.PublicURL.URL != nil {
		config.Public.Site = f.PublicURL.URL.String()
	}

	sshDoor, err := sshdoor.New(core, d.ssh, config)
	if err != nil {
		return doors{}, err
	}
	d.all = append(d.all, sshDoor)
	d.invite = sshDoor.AddressFor(d.ssh.Addr())

	if d.web != nil {
		d.all = append(d.all, webdoor.New(core, d.web, webdoor.Config{
			Log:              config.Log,
			Title:            string(f.Name),
			PublicURL:        f.PublicURL.URL,
			Proxies:          networksOf(f.WebProxies),
			MaxSessionsPerIP: int(f.MaxSessionsPerIP),
			SSH:              sshDoor.AddressFor,
		}))
	}
	return d, nil
}

func (d doors) logAddresses(logger *log.Logger) {
	if d.web != nil {
		logger.Info("serving the page", "address", d.web.Addr().String(), "play", d.invite.Site)
	}
	logger.Info("listening", "address", d.ssh.Addr().String(), "play", d.invite.Line(""))
}
