/** @import {Purpose} from "./layout.js" */
/** @import {Ask, Input, Notes, Update} from "../protocol.js" */

import "./safari-15.js";
import { showNews, showState } from "./banner.js";
import { ringBell } from "./bell.js";
import { Board } from "./board.js";
import { showButtons } from "./buttons.js";
import { Clipboard } from "./clipboard.js";
import { Connection } from "./connection.js";
import { SITE_NAME, showDialog } from "./dialog.js";
import { element, touchScreen } from "./dom.js";
import { Keyboard } from "./keyboard.js";
import { layOut } from "./layout.js";
import { showLinks } from "./links.js";
import { learnPens } from "./pens.js";
import { Pointer } from "./pointer.js";
import { Screen } from "./screen.js";
import { Trail } from "./trail.js";
import { keepInSight, roomIn } from "./zoom.js";

const STATUS_ROW = -2;
const ANNOUNCE_AFTER_MS = 400;

const space = element("window", HTMLElement);
const announcer = element("announcer", HTMLElement);
const prefersLight = matchMedia("(prefers-color-scheme: light)");

// The answers go with each connection until one has worked. After that the server remembers them.
/** @type {Map<Ask, string>} */
const answers = new Map();
const nameInLink = new URLSearchParams(location.search).get("name");
if (nameInLink) {
  answers.set("name", nameInLink);
}
const startsWithList = location.pathname === "/" || location.pathname.startsWith("/join/");
let purpose = purposeOf({ list: startsWithList, prose: false });
let hasBoard = false;
let layout = layOut(roomIn(space, hasBoard), purpose);
let uncoveredHeight = 0;
// The present connection has shown a screen.
let hasComeIn = false;
let cursorRow = 0;
let announceTimer = 0;

const screen = new Screen(layout);
const connection = new Connection({
  query,
  code: () => answers.get("code"),
  receive,
  lost: () => showState("Reconnecting…"),
});
const trail = new Trail(() => connection.send({ kind: "back" }));
const keyboard = new Keyboard(send);
const clipboard = new Clipboard();
const board = new Board(send);
new Pointer(screen, send);

/** @param {Input} input */
function send(input) {
  if (connection.send(input)) {
    clipboard.anticipate(input);
  }
}

/**
 * @param {{list: boolean, prose: boolean}} notes
 * @returns {Purpose}
 */
function purposeOf({ list, prose }) {
  if (!touchScreen.matches) {
    return "desktop";
  }
  if (list) {
    return "list";
  }
  return prose ? "prose" : "board";
}

/** @returns {URLSearchParams} */
function query() {
  hasComeIn = false;
  const facts = new URLSearchParams({
    path: trail.path,
    columns: String(layout.columns),
    rows: String(layout.rows),
    ...Object.fromEntries(answers),
  });
  facts.delete("code"); // No secret goes in a URL.
  if (prefersLight.matches) {
    facts.set("light", "");
  }
  if (touchScreen.matches) {
    facts.set("touch", "");
  }
  return facts;
}

/** @param {Update} update */
function receive(update) {
  showState("");
  learnPens(update);
  screen.apply(update);
  if (update.size) {
    begin();
  }
  board.apply(update);
  if (update.notes) {
    takeNotes(update.notes);
  }
  if (update.cursor) {
    followCursor(...update.cursor);
  }
  if (update.runs || update.layer) {
    announceSoon();
  }

  if (update.bell) {
    ringBell();
  }
  if (update.copy) {
    void clipboard.copy(update.copy);
  }
  if (update.ask) {
    void ask(update.ask, update.why ?? "");
  }
  if (update.end !== undefined) {
    void offerAnotherVisit(update);
  }
}

// Is called with each whole screen. The window may have changed while that was on its way.
function begin() {
  answers.clear();
  hasComeIn = true;
  if (!screen.adopt(layout)) {
    send({ kind: "size", x: layout.columns, y: layout.rows });
  }
}

/** @param {Notes} notes */
function takeNotes(notes) {
  showButtons(notes.buttons, send);
  clipboard.learn(notes);
  keyboard.setTyping(notes.typing);
  showLinks(notes);
  screen.takeNotes(notes);
  const showsBoard = notes.board.some(Boolean);
  document.body.classList.toggle("playing", showsBoard);

  if (purposeOf(notes) !== purpose || showsBoard !== hasBoard) {
    purpose = purposeOf(notes);
    hasBoard = showsBoard;
    fitWindow();
  }

  trail.follow(notes);
  if (notes.title !== document.title) {
    document.title = notes.title;
    showNews(""); // It was about the last screen.
  }
}

/**
 * @param {number} column
 * @param {number} row
 */
function followCursor(column, row) {
  cursorRow = row;
  keepInSight(space, {
    x: (column * layout.cellWidth) / layout.density,
    y: (row * layout.cellHeight) / layout.density,
  });
}

// A screen reader is told the chosen row and the status line, once they have stopped changing.
function announceSoon() {
  clearTimeout(announceTimer);
  announceTimer = setTimeout(() => {
    const words = `${board.words ?? screen.wordsOf(cursorRow)}. ${screen.wordsOf(STATUS_ROW)}`;
    if (words !== announcer.textContent) {
      announcer.textContent = words;
    }
  }, ANNOUNCE_AFTER_MS);
}

/** @param {string} words */
function capitalised(words) {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** @param {string} error */
function sentence(error) {
  return capitalised(error).replace(/[^.?!]$/, "$&.");
}

/**
 * @param {Ask} wanted
 * @param {string} why
 */
async function ask(wanted, why) {
  const enter = /^\/(stage|watch|replay)\//.test(trail.path) ? "Watch" : "Play";
  const reason = sentence(why);
  const questions = {
    name: { title: "What should we call you?", words: reason || "Other players will see this name.", button: enter },
    code: { title: "Enter a link code", words: reason, button: "Come in" },
    agreed: { title: "Link this browser?", words: why, button: "Link" },
  };

  answers.delete("agreed"); // A yes is for one code only.
  const draft = wanted === "agreed" ? undefined : (answers.get(wanted) ?? "").trim();
  const typed = await showDialog({ ...questions[wanted], draft });
  answers.set(wanted, draft === undefined ? "yes" : typed);
  connection.open();
}

/** @param {Update} farewell */
async function offerAnotherVisit({ end = "", title, final, gone }) {
  if (gone && trail.isInside) {
    startAgainAt("/");
    document.title = SITE_NAME;
    showNews("Your room has closed.");
    return;
  }

  const said = end.replace(/^warren: /, "").trim(); // The dialog already says who is speaking.
  const words = hasComeIn ? capitalised(said) : sentence(said);
  const button = hasComeIn ? "Come back" : "Go to the menu";
  title ??= hasComeIn ? "See you soon" : "That did not work";
  await showDialog({ title, words, button: final ? "" : button });
  startAgainAt(hasComeIn ? trail.path : "/");
}

/** @param {string} path */
function startAgainAt(path) {
  trail.follow({ path, inside: false });
  connection.open();
}

function fitWindow() {
  const isCovered = keyboard.isOnScreen && space.clientHeight < uncoveredHeight;
  if (isCovered) {
    layout = layOut(space, "prose", layout.cellWidth);
  } else {
    layout = layOut(roomIn(space, hasBoard), purpose);
    uncoveredHeight = space.clientHeight;
  }
  screen.adopt(layout);
  send({ kind: "size", x: layout.columns, y: layout.rows });
}

// Safari lays its keyboard over the page, where other browsers make the page shorter.
function keepAboveKeyboard() {
  const visible = visualViewport?.scale === 1 ? visualViewport : undefined;
  document.body.style.top = visible ? `${visible.offsetTop}px` : "";
  document.body.style.height = visible ? `${visible.height}px` : "";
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
visualViewport?.addEventListener("resize", keepAboveKeyboard);
visualViewport?.addEventListener("scroll", keepAboveKeyboard);
prefersLight.addEventListener("change", sendLook);
touchScreen.addEventListener("change", sendLook);
connection.open();
