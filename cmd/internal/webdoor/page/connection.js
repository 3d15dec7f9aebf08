// The WebSocket, which comes back by itself unless the server has said that the visit is over.

/** @import {Input, Update} from "../protocol.js" */

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5000;
// A socket that has slept with a phone can look open. It is given this long to show that it is.
const CHECK_MS = 2500;
// The socket is checked when nothing has come for this long, so that a dead network shows before a tap is lost.
const SILENCE_MS = 2500;
const CONNECT_MS = 10000;
const PROBE_PATH = "/page/icon.svg";

/**
 * @typedef {object} Listener
 * @property {() => URLSearchParams} query Returns what the server must know to begin a visit.
 * @property {() => string | undefined} code Returns the link code that the player has entered.
 * @property {(update: Update) => void} receive
 * @property {() => void} lost Is called when the connection has failed and will be tried again.
 */

/**
 * A link code travels in a header, since proxies log URLs. A subprotocol can hold few characters, so it is in hex.
 * @param {string | undefined} code
 */
function subprotocolsFor(code) {
  if (!code) {
    return [];
  }
  const digits = Array.from(new TextEncoder().encode(code), (byte) => byte.toString(16).padStart(2, "0"));
  return ["warren", `code.${digits.join("")}`];
}

export class Connection {
  #listener;
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {AbortController | undefined} */
  #probing;
  #wanted = false;
  #retryMs = FIRST_RETRY_MS;
  #timer = 0;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    addEventListener("online", () => this.#check());
    addEventListener("offline", () => this.#check());
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) {
        this.#check();
      }
    });
  }

  open() {
    this.#drop();
    this.#wanted = true;

    const address = new URL(`/socket?${this.#listener.query()}`, location.href);
    address.protocol = location.protocol === "https:" ? "wss:" : "ws:";
    this.#socket = new WebSocket(address, subprotocolsFor(this.#listener.code()));
    this.#socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    this.#socket.onclose = () => this.#retry();
    this.#after(CONNECT_MS, () => this.#retry());
  }

  /**
   * Drops an input while there is no connection, since a late key would be a wrong one. Reports whether it went.
   * @param {Input} input
   */
  send(input) {
    if (this.#socket?.readyState !== WebSocket.OPEN) {
      return false;
    }
    this.#socket.send(JSON.stringify(input));
    return true;
  }

  /**
   * Sets the one timer, which any message from the server sets anew.
   * @param {number} milliseconds
   * @param {() => void} act
   */
  #after(milliseconds, act) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, milliseconds);
  }

  /** @param {Update} update */
  #receive(update) {
    if (update.passing) {
      this.#retry();
      return;
    }
    this.#after(SILENCE_MS, () => this.#check());
    this.#retryMs = FIRST_RETRY_MS;
    if (update.end !== undefined || update.ask) {
      this.#wanted = false;
      this.#drop();
    }
    this.#listener.receive(update);
  }

  #drop() {
    clearTimeout(this.#timer);
    this.#probing?.abort();
    if (this.#socket) {
      this.#socket.onmessage = null;
      this.#socket.onclose = null;
      this.#socket.close();
      this.#socket = undefined;
    }
  }

  // The wait varies, so that a class does not come back all in one instant.
  #retry() {
    this.#drop();
    this.#listener.lost();
    this.#after(this.#retryMs * (0.5 + Math.random()), () => this.#probe());
    this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
  }

  // Firefox delays a WebSocket by up to a minute after others have failed, so none is tried until the server answers.
  async #probe() {
    this.#drop();
    this.#probing = new AbortController();
    const { signal } = this.#probing;
    this.#after(LONGEST_RETRY_MS, () => this.#retry());

    const answer = await fetch(PROBE_PATH, { method: "HEAD", cache: "no-store", signal }).catch(() => undefined);
    if (signal.aborted) {
      return;
    }
    if (answer?.ok) {
      this.open();
    } else {
      this.#retry();
    }
  }

  #check() {
    if (!this.#wanted) {
      return;
    }
    if (!this.#socket) {
      void this.#probe();
    } else if (this.send({ kind: "check" })) {
      this.#after(CHECK_MS, () => this.#retry());
    }
  }
}
