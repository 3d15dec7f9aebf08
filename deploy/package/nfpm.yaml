# The .deb and the .rpm. scripts/release sets the variables and runs nfpm from the repository's root.
name: warren
arch: ${PACKAGE_ARCH}
version: ${PACKAGE_VERSION}
version_schema: none
section: games
priority: optional
maintainer: The Warren authors <warren@play.example>
license: MIT
description: |-
  Multiplayer games over SSH
  Warren serves maze races, minesweeper and a leaderboard to any SSH client.
umask: 0o022
contents:
  - src: ${PACKAGE_FILES}/warren
    dst: /usr/bin/warren
    expand: true
    file_info: {mode: 0o755}
  - src: ${PACKAGE_FILES}/warren.service
    dst: /usr/lib/systemd/system/warren.service
    expand: true
    file_info: {mode: 0o644}
  - dst: /etc/warren
    type: dir
    file_info: {mode: 0o755}
  - src: deploy/env
    dst: /etc/warren/env
    type: config|noreplace
    file_info: {mode: 0o644}
  - dst: /usr/share/doc/warren
    type: dir
    file_info: {mode: 0o755}
  # The manual keeps its layout, so that its links work.
  - src: docs/*
    dst: /usr/share/doc/warren/docs/
    file_info: {mode: 0o644}
  - src: examples/follower.py
    dst: /usr/share/doc/warren/examples/
    file_info: {mode: 0o644}
  - src: examples/explorer/main.go
    dst: /usr/share/doc/warren/examples/explorer/
    file_info: {mode: 0o644}
  - src: "*.md"
    dst: /usr/share/doc/warren/
    file_info: {mode: 0o644}
  - src: LICENSE
    dst: /usr/share/doc/warren/copyright
    file_info: {mode: 0o644}
scripts:
  postinstall: deploy/package/reload-units
  preremove: deploy/package/stop-service
  postremove: deploy/package/reload-units
