/** @import {Input, Notes, Update} from "./protocol.js" */

import { Connection } from "./connection.js";
import { element, touchScreen } from "./dom.js";
import { copy, ringBell, showButtons, showDialog } from "./extras.js";
import { Keyboard } from "./keyboard.js";
import { layOut } from "./layout.js";
import { Pointer } from "./pointer.js";
import { Screen } from "./screen.js";

const STATUS_ROW = -2;
const ANNOUNCE_AFTER_MS = 400;

const space = element("window", HTMLElement);
const banner = element("banner", HTMLElement);
const announcer = element("announcer", HTMLElement);
const prefersLight = matchMedia("(prefers-color-scheme: light)");

// The answers go with each connection until one has worked. After that the server remembers them.
const answers = { name: new URLSearchParams(location.search).get("name") ?? "", code: "" };
let atMenu = location.pathname === "/";
let layout = layOut(space, { tallRows: wantsTallRows() });
let cursorRow = 0;
let announceTimer = 0;

const screen = new Screen(layout);
const connection = new Connection({ query, receive, lost: () => showBanner("Reconnecting…") });
const keyboard = new Keyboard(send);
const pointer = new Pointer(screen, send);

/** @param {Input} input */
function send(input) {
  connection.send(input);
}

// A finger needs more height to hit a row of the menu than a line of text has.
function wantsTallRows() {
  return atMenu && touchScreen.matches;
}

function query() {
  const facts = new URLSearchParams({
    path: location.pathname,
    columns: String(layout.columns),
    rows: String(layout.rows),
    ...answers,
  });
  if (prefersLight.matches) {
    facts.set("light", "");
  }
  if (touchScreen.matches) {
    facts.set("touch", "");
  }
  return facts;
}

/** @param {string} words */
function showBanner(words) {
  banner.textContent = words;
  banner.hidden = words === "";
}

/** @param {Update} update */
function receive(update) {
  showBanner("");
  screen.apply(update);
  if (update.size) {
    beginAt(...update.size);
  }
  if (update.notes) {
    takeNotes(update.notes);
  }
  cursorRow = update.cursor?.[1] ?? cursorRow;
  announceSoon();

  if (update.bell) {
    ringBell();
  }
  if (update.copy) {
    void copy(update.copy);
  }
  if (update.ask) {
    void ask(update.ask, update.why ?? "");
  }
  if (update.end !== undefined) {
    void offerAnotherVisit(update.end);
  }
}

/**
 * Is called with each whole screen. The window may have changed while the connection was being made.
 * @param {number} columns
 * @param {number} rows
 */
function beginAt(columns, rows) {
  answers.name = "";
  answers.code = "";
  if (columns !== layout.columns || rows !== layout.rows) {
    send({ kind: "size", x: layout.columns, y: layout.rows });
  }
}

/** @param {Notes} notes */
function takeNotes(notes) {
  showButtons(notes.buttons, send);
  keyboard.setTyping(notes.typing);
  pointer.board = notes.board;
  screen.setTunnels(notes.tunnels ? notes.board : undefined);

  const hadTallRows = wantsTallRows();
  atMenu = notes.path === "/";
  if (wantsTallRows() !== hadTallRows) {
    fitWindow();
  }

  // The address bar always has a link to share, without the name of whoever is here.
  const path = notes.path || location.pathname;
  if (path !== location.pathname || location.search) {
    history.replaceState(null, "", path);
  }
}

// A screen reader is told the chosen row and the status line, once they have stopped changing.
function announceSoon() {
  clearTimeout(announceTimer);
  announceTimer = setTimeout(() => {
    const words = `${screen.wordsOf(cursorRow)}. ${screen.wordsOf(STATUS_ROW)}`;
    if (words !== announcer.textContent) {
      announcer.textContent = words;
    }
  }, ANNOUNCE_AFTER_MS);
}

/**
 * @param {"name" | "code"} wanted
 * @param {string} why
 */
async function ask(wanted, why) {
  const question =
    wanted === "name"
      ? { title: "What should we call you?", words: "Other players will see this name.", button: "Play" }
      : { title: "Enter a link code", words: why, button: "Come in" };
  answers[wanted] = await showDialog({ ...question, asksForText: true });
  connection.open();
}

/** @param {string} lastWords */
async function offerAnotherVisit(lastWords) {
  await showDialog({ title: "You have left Warren", words: lastWords, button: "Come back", asksForText: false });
  history.replaceState(null, "", "/");
  connection.open();
}

function fitWindow() {
  layout = layOut(space, { tallRows: wantsTallRows(), keptWidth: keyboard.isOnScreen ? layout.cellWidth : undefined });
  screen.setLayout(layout);
  send({ kind: "size", x: layout.columns, y: layout.rows });
}

// Moving the window to another display changes the density of pixels, and no size.
function watchDensity() {
  const present = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
  present.addEventListener("change", fitWindow, { once: true });
  present.addEventListener("change", watchDensity, { once: true });
}

function sendLook() {
  send({ kind: "look", light: prefersLight.matches, touch: touchScreen.matches });
}

new ResizeObserver(fitWindow).observe(space);
watchDensity();
prefersLight.addEventListener("change", sendLook);
touchScreen.addEventListener("change", sendLook);
connection.open();
